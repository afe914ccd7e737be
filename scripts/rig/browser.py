"""A terminal made of xterm.js and its image addon, as in VS Code: runs a command and shows it in Chromium."""

import argparse
import json
import os
import pty
import secrets
import subprocess
import sys
import termios
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

HERE = Path(__file__).resolve().parent
PACKAGES = HERE.parent.parent / "node_modules/@xterm"
FILES = {
    "": (HERE / "browser.html", "text/html"),
    "xterm.css": (PACKAGES / "xterm/css/xterm.css", "text/css"),
    "xterm.mjs": (PACKAGES / "xterm/lib/xterm.mjs", "text/javascript"),
    "addon-image.mjs": (PACKAGES / "addon-image/lib/addon-image.mjs", "text/javascript"),
}


class Server(ThreadingHTTPServer):
    def __init__(self, columns: int, rows: int, command: list[str]) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.columns, self.rows, self.command = columns, rows, command
        # Whoever knows the path can type into the command.
        self.prefix = f"/{secrets.token_hex()}/"
        self.outer, self.inner = pty.openpty()
        termios.tcsetwinsize(self.outer, (rows, columns))  # No size in pixels, as in VS Code.
        self.finished = threading.Event()

    def start_command(self) -> None:
        environment = {**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
        command = ["setsid", "--ctty", *self.command]
        subprocess.Popen(command, stdin=self.inner, stdout=self.inner, stderr=self.inner, env=environment)
        os.close(self.inner)


class Handler(BaseHTTPRequestHandler):
    server: Server

    def answer(self, kind: str, body: bytes = b"") -> None:
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self) -> None:
        name = self.path.removeprefix(self.server.prefix)
        if name in FILES:
            path, kind = FILES[name]
            self.answer(kind, path.read_bytes())
        elif name == "size":
            self.answer("application/json", json.dumps({"columns": self.server.columns, "rows": self.server.rows}).encode())
        elif name == "output":
            self.answer("application/octet-stream")
            # Only now is there a terminal to answer the command's questions.
            self.server.start_command()
            with suppress(OSError):
                while data := os.read(self.server.outer, 65536):
                    self.wfile.write(data)
            self.server.finished.set()
        else:
            self.send_error(404)

    def do_POST(self) -> None:
        if self.path == self.server.prefix + "input":
            os.write(self.server.outer, self.rfile.read(int(self.headers["Content-Length"])))
            self.answer("text/plain")
        else:
            self.send_error(404)


def chromium(address: str) -> list[str]:
    offline = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    window = ["--window-position=0,0", "--window-size=1500,950", f"--app={address}"]
    # --test-type hides the warning bar, which would move the page.
    plain = ["--no-first-run", "--disable-gpu", "--test-type", f"--user-data-dir={Path.home() / 'chromium'}"]
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    return [os.environ.get("CHROMIUM", "chromium"), *offline, *window, *plain, *as_root]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("columns", type=int)
    parser.add_argument("rows", type=int)
    parser.add_argument("command", nargs=argparse.REMAINDER)
    arguments = parser.parse_args()
    if not PACKAGES.exists():
        sys.exit("xterm.js is missing: run `npm ci`")
    server = Server(arguments.columns, arguments.rows, arguments.command)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with subprocess.Popen(chromium(f"http://127.0.0.1:{server.server_port}{server.prefix}")) as browser:
        server.finished.wait()
        browser.terminate()


if __name__ == "__main__":
    main()
