"""The terminals, and how each is started."""

import sys
from dataclasses import dataclass, field, replace
from pathlib import Path

HERE = Path(__file__).resolve().parent
SCREEN = (1500, 950)
FONT = "DejaVu Sans Mono"
COLUMNS, ROWS = 160, 45


@dataclass(frozen=True)
class Setup:
    name: str
    command: list[str]
    """What to run in the terminal is added to its end."""
    medium: str | None
    """Whether the board must be "pixels" or "text". None allows both."""
    modifiers: tuple[str, ...] = ("alt", "ctrl")
    """Those that the terminal passes on with a click."""
    graphics: str = "auto"
    compositor: list[str] = field(default_factory=list)


def kitty(name: str, padding: int = 0, columns: int = COLUMNS, rows: int = ROWS) -> Setup:
    options = [
        f"font_family={FONT}",
        "font_size=11",
        "remember_window_size=no",
        f"initial_window_width={columns}c",
        f"initial_window_height={rows}c",
        f"window_padding_width={padding}",
    ]
    return Setup(name, ["kitty", "--config", "NONE", *(f"--override={option}" for option in options)], "pixels")


def xterm(name: str, border: int = 2, columns: int = COLUMNS, rows: int = ROWS) -> Setup:
    looks = ["-fa", FONT, "-fs", "11", "-bg", "black", "-fg", "white", "-b", str(border)]
    command = ["xterm", "-ti", "vt340", *looks, "-geometry", f"{columns}x{rows}+0+0", "-e"]
    return Setup(name, command, "pixels", modifiers=("alt",))  # Ctrl-click opens xterm's menu.


def konsole() -> Setup:
    options = [f"Font={FONT},11", f"TerminalColumns={COLUMNS}", f"TerminalRows={ROWS}"]
    profile = [word for option in options for word in ("-p", option)]
    return Setup("konsole", ["konsole", "--nofork", *profile, "-e"], "pixels")


def foot() -> Setup:
    size = [f"--width={SCREEN[0]}", f"--height={SCREEN[1]}"]
    weston = ["weston", "--backend=x11-backend.so", "--shell=kiosk-shell.so", "--use-pixman", "--no-config", *size]
    return Setup("foot", ["foot", f"--font={FONT}:size=11"], "pixels", compositor=weston)


def alacritty() -> Setup:
    options = [f"font.normal.family={FONT}", f"window.dimensions.columns={COLUMNS}", f"window.dimensions.lines={ROWS}"]
    return Setup("alacritty", ["alacritty", *(f"--option={option}" for option in options), "-e"], "text")


def xfce4_terminal(columns: int = COLUMNS, rows: int = ROWS) -> Setup:
    """It is built on VTE, as GNOME Terminal is."""
    looks = ["--hide-menubar", "--hide-toolbar", "--hide-scrollbar", f"--font={FONT} 11", f"--geometry={columns}x{rows}+0+0"]
    return Setup("xfce4-terminal", ["dbus-run-session", "--", "xfce4-terminal", "--disable-server", *looks, "-x"], "text")


def tmux() -> Setup:
    outer = xterm("tmux")
    # The server is no child of the terminal, so it is told to end when the terminal does.
    server = ["tmux", "-S", "tmux-socket", "-f", "/dev/null", "set", "-g", "exit-unattached", "on", ";", "new-session"]
    return replace(outer, command=[*outer.command, *server], medium="text")


def xterm_js() -> Setup:
    return Setup("xterm.js", [sys.executable, str(HERE / "browser.py"), str(COLUMNS), str(ROWS)], "pixels")


def with_false_size(setup: Setup, width: int, height: int) -> Setup:
    relay = [sys.executable, str(HERE / "relay.py"), str(width), str(height)]
    return replace(setup, name=f"{setup.name}-claims-{width}x{height}", command=[*setup.command, *relay], medium=None)


def in_text(setup: Setup) -> Setup:
    return replace(setup, graphics="off", medium="text")


# ssh from Windows always claims the first. The second divides evenly into characters, and so looks true.
FALSE_SIZES = [(640, 480), (1920, 1080)]

SETUPS = [
    kitty("kitty"),
    kitty("kitty-padded", padding=10),
    xterm("xterm"),
    xterm("xterm-bordered", border=12),
    xterm("xterm-bordered-100x30", border=12, columns=100, rows=30),
    *(with_false_size(setup, *size) for setup in (kitty("kitty"), xterm("xterm")) for size in FALSE_SIZES),
    konsole(),
    foot(),
    alacritty(),
    xfce4_terminal(),
    tmux(),
    xterm_js(),
    in_text(kitty("kitty-text-80x24", padding=10, columns=80, rows=24)),
    in_text(kitty("kitty-text-120x36", padding=10, columns=120, rows=36)),
]
