"""A private Xvfb whose pixels can be read, and whose keyboard and mouse can be worked."""

import ctypes
import mmap
import os
import struct
import subprocess
import time

from game import wait_for

WIDTH, HEIGHT = 1400, 900

Bounds = tuple[int, int, int, int]


class ClientMessage(ctypes.Structure):
    _fields_ = [
        ("type", ctypes.c_int),
        ("serial", ctypes.c_ulong),
        ("send_event", ctypes.c_int),
        ("display", ctypes.c_void_p),
        ("window", ctypes.c_ulong),
        ("message_type", ctypes.c_ulong),
        ("format", ctypes.c_int),
        ("data", ctypes.c_long * 24),
    ]


class XServer:
    def __init__(self, folder: str, manager: str = "openbox") -> None:
        self.process = subprocess.Popen(
            [
                "Xvfb",
                "-displayfd",
                "1",
                "-screen",
                "0",
                f"{WIDTH}x{HEIGHT}x24",
                "-fbdir",
                folder,
                "-nolisten",
                "tcp",
                "-nocursor",
                "-noreset",
            ],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        assert self.process.stdout
        self.name = ":" + self.process.stdout.readline().strip()
        self.environment = {**os.environ, "DISPLAY": self.name}
        with open(os.path.join(folder, "Xvfb_screen0"), "rb") as screen:
            self.memory = mmap.mmap(screen.fileno(), 0, access=mmap.ACCESS_READ)
        xwd_header = struct.unpack_from(">25I", self.memory)
        self.first_pixel = xwd_header[0] + 12 * xwd_header[19]

        # Full screen and dropping files both need a window manager.
        self.manager = subprocess.Popen(
            [manager, "--sm-disable"] if manager == "openbox" else [manager],
            env={
                **self.environment,
                "HOME": folder,
                "BSPWM_SOCKET": os.path.join(folder, "bspwm"),
            },
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        wait_for("the window manager start", self.is_managed)

    def is_managed(self) -> bool:
        root = subprocess.check_output(["xprop", "-root"], env=self.environment)
        return b"_NET_SUPPORTING_WM_CHECK" in root

    def close(self) -> None:
        self.manager.kill()
        self.manager.wait()
        self.process.terminate()
        self.process.communicate()

    def xdotool(self, *words: str | int) -> str:
        return subprocess.run(
            ["xdotool", *map(str, words)],
            env=self.environment,
            check=True,
            text=True,
            stdout=subprocess.PIPE,
        ).stdout.strip()

    def use_layout(self, layout: str) -> None:
        subprocess.run(["setxkbmap", layout], env=self.environment, check=True)

    def drag(self, start: tuple[int, int], end: tuple[int, int]) -> None:
        """Drags out of one program and drops on the window of another."""
        self.xdotool("mousemove", *start, "mousedown", 1)
        steps = [(start[0] + 10, start[1]), (start[0] + 20, start[1])]
        for x, y in steps + [(end[0] + nudge, end[1]) for nudge in range(8)]:
            # The two programs must agree on the drop before it happens, and show no sign of it.
            time.sleep(0.5)
            self.xdotool("mousemove", x, y)
        self.xdotool("mouseup", 1)

    def pixels(self) -> bytes:
        """Blue, green, red and a spare byte for each pixel."""
        return self.memory[self.first_pixel : self.first_pixel + 4 * WIDTH * HEIGHT]

    def bounds(self, colour: int) -> Bounds | None:
        """Left, top, right and bottom of the patches of an 0xRRGGBB colour, or None."""
        run = (colour.to_bytes(3, "little") + b"\0") * 4
        pixels = bytearray(self.pixels())
        pixels[3::4] = bytes(WIDTH * HEIGHT)
        rows = [
            (y, row)
            for y in range(HEIGHT)
            if run in (row := pixels[4 * WIDTH * y : 4 * WIDTH * (y + 1)])
        ]
        if not rows:
            return None
        return (
            min(row.find(run) for _, row in rows) // 4,
            rows[0][0],
            max(row.rfind(run) + len(run) for _, row in rows) // 4,
            rows[-1][0] + 1,
        )

    def ask_to_close(self, window: str) -> None:
        """Asks as a window manager's close button does; xdotool only destroys windows."""
        xlib = ctypes.CDLL("libX11.so.6")
        xlib.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(xlib.XOpenDisplay(self.name.encode()))
        message = ClientMessage(
            type=33,
            window=int(window),
            format=32,
            message_type=xlib.XInternAtom(display, b"WM_PROTOCOLS", 0),
        )
        message.data[0] = xlib.XInternAtom(display, b"WM_DELETE_WINDOW", 0)
        xlib.XSendEvent(
            display,
            ctypes.c_ulong(int(window)),
            0,
            ctypes.c_long(0),
            ctypes.byref(message),
        )
        xlib.XCloseDisplay(display)
