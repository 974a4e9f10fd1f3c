"""QEMU's Pi 3 A+ with the Zero 2 W's device tree, on which the kernel's own drivers run.

Nothing is added to the card. The kernel's command line asks for traces on the serial port.
"""

import re
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from card import TARGET, Card, run

QEMU = TARGET / "card/qemu"
TREE = "bcm2837-rpi-zero-2-w.dtb"
PATIENCE_SECONDS = 900

# The power driver needs the firmware, and no emulator runs that.
EMULATED = (
    "console=ttyS1 8250.nr_uarts=2 initcall_blacklist=bcm2835_power_driver_init"
    # The emulated watchdog resets the board as soon as it is started.
    " systemd.watchdog_device=/dev/no-watchdog"
)
SPI_TRACE = (
    "loglevel=5 tp_printk trace_event=spi:spi_transfer_stop,spi:spi_message_done"
)
JOURNAL = (
    "loglevel=7 printk.devkmsg=on"
    " systemd.journald.forward_to_kmsg=1 systemd.journald.max_level_kmsg=info"
)
# The guest's time goes by its instructions, so that a busy host trips none of its timeouts.
OWN_TIME = ("-icount", "shift=1")

GPIO_SET, GPIO_CLEAR, GPIO_LEVELS = 0x3F20001C, 0x3F200028, 0x3F200034
POWER_BUTTON, LOW_BATTERY, PANEL_SUPPLY, POWER_OFF = 3, 17, 25, 27
BUTTONS = (5, 6, 16, 26, 23, 24, 22)


class Board:
    """Switches on when it is made. Leaving its `with` block cuts the power."""

    def __init__(
        self, card: Card, name: str, *options: str, kernel: str = JOURNAL
    ) -> None:
        self.console = card.folder / f"{name}.log"
        self._sockets = tempfile.TemporaryDirectory()
        sockets = Path(self._sockets.name)
        for file in ("kernel8.img", "initrd.gz", TREE):
            (card.folder / file).write_bytes(card.read(file))
        # The emulated DMA controller freezes on SPI.
        run(
            "fdtput", "-d", card.folder / TREE, "/soc/spi@7e204000", "dmas", "dma-names"
        )
        line = f"{card.text('cmdline.txt').strip()} {EMULATED} {SPI_TRACE} {kernel}"
        libraries = QEMU / "usr/lib/x86_64-linux-gnu"
        command = [
            *(f"{libraries}/ld-linux-x86-64.so.2", "--library-path", str(libraries)),
            *(f"{QEMU}/usr/bin/qemu-system-aarch64", "-M", "raspi3ap", "-accel", "tcg"),
            *("-display", "none", "-nic", "none", "-device", "usb-kbd"),
            *(
                "-kernel",
                "kernel8.img",
                "-initrd",
                "initrd.gz",
                "-dtb",
                TREE,
                "-append",
                line,
            ),
            *("-drive", f"file={card.image},if=sd,format=raw"),
            *("-serial", "null", "-serial", f"file:{self.console}"),
            *("-monitor", f"unix:{sockets}/monitor,server=on,wait=off"),
            *("-qtest", f"unix:{sockets}/bus,server=on,wait=off", "-qtest-log", "none"),
            *("-S", "-no-reboot", "-no-shutdown", *OWN_TIME, *options),
        ]
        modules = {"QEMU_MODULE_DIR": f"{libraries}/qemu"}
        self.console.write_text("")
        self._qemu = subprocess.Popen(command, cwd=card.folder, env=modules)
        self._monitor = self._connect(sockets / "monitor")
        self._bus = self._connect(sockets / "bus")
        self._read_until(self._monitor, "(qemu) ")
        # The emulator has no pull-ups.
        for pin in (*BUTTONS, POWER_BUTTON, LOW_BATTERY):
            self._on_bus(f"writel {GPIO_SET} {1 << pin}")
        self._tell("cont")

    def __enter__(self) -> "Board":
        return self

    def __exit__(self, *failure: object) -> None:
        self._qemu.kill()
        self._qemu.wait()
        self._monitor.close()
        self._bus.close()
        self._sockets.cleanup()

    def log(self) -> str:
        return self.console.read_text(errors="replace")

    def wait(
        self, what: str, has_happened: Callable[[], object], pause: float = 0.5
    ) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not has_happened():
            if time.monotonic() > deadline or self._qemu.poll() is not None:
                said = [line for line in self.log().splitlines() if "spi_" not in line]
                raise AssertionError(
                    "\n".join([f"Gave up waiting for {what}:", *said[-40:]])
                )
            time.sleep(pause)

    def wait_for_line(self, pattern: str) -> None:
        self.wait(pattern, lambda: re.search(pattern, self.log()))

    def press(self, key: str) -> None:
        self._tell(f"sendkey {key} 100")

    def pull_low(self, pin: int) -> None:
        self._on_bus(f"writel {GPIO_CLEAR} {1 << pin}")

    def is_high(self, pin: int) -> bool:
        return bool(int(self._on_bus(f"readl {GPIO_LEVELS}").split()[1], 16) >> pin & 1)

    def _connect(self, path: Path) -> socket.socket:
        connection = socket.socket(socket.AF_UNIX)
        self.wait("QEMU", lambda: connection.connect_ex(str(path)) == 0, pause=0.1)
        connection.settimeout(PATIENCE_SECONDS)
        return connection

    def _tell(self, command: str) -> None:
        self._monitor.sendall(f"{command}\n".encode())
        self._read_until(self._monitor, "(qemu) ")

    def _on_bus(self, command: str) -> str:
        self._bus.sendall(f"{command}\n".encode())
        return self._read_until(self._bus, "\n")

    @staticmethod
    def _read_until(connection: socket.socket, ending: str) -> str:
        answer = ""
        while not answer.endswith(ending):
            more = connection.recv(4096)
            assert more, "QEMU has ended."
            answer += more.decode()
        return answer
