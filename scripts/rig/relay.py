"""Stands between a terminal and a command, as ssh does, and lies about the window's size in pixels."""

import argparse
import fcntl
import os
import pty
import select
import signal
import struct
import termios
import time
import tty

WINDOW_SIZE = struct.Struct("HHHH")


def pass_size(inner: int, outer: int, pixels: list[int]) -> None:
    rows, columns, _, _ = WINDOW_SIZE.unpack(fcntl.ioctl(outer, termios.TIOCGWINSZ, bytes(WINDOW_SIZE.size)))
    fcntl.ioctl(inner, termios.TIOCSWINSZ, WINDOW_SIZE.pack(rows, columns, *pixels))


def copy_until_closed(inner: int, outer: int) -> None:
    while True:
        for source in select.select([inner, outer], [], [])[0]:
            try:
                data = os.read(source, 65536)
            except OSError:  # How Linux says that the other end has closed.
                return
            if not data:
                return
            while data:
                data = data[os.write(outer if source == inner else inner, data) :]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pixels", type=int, nargs=2, help="the width and height to claim")
    parser.add_argument("command", nargs=argparse.REMAINDER)
    arguments = parser.parse_args()
    outer = os.dup(0)
    time.sleep(0.7)  # A new window takes a moment to get its size.
    child, inner = pty.fork()
    if child == 0:
        pass_size(0, outer, arguments.pixels)
        os.execvp(arguments.command[0], arguments.command)
    signal.signal(signal.SIGWINCH, lambda *_: pass_size(inner, outer, arguments.pixels))
    tty.setraw(outer)
    copy_until_closed(inner, outer)


if __name__ == "__main__":
    main()
