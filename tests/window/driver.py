"""Runs a program in an X window, sends it real input, and reads its trace and its picture."""

import os
import subprocess
import threading
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, Self


class Frame(NamedTuple):
    at: float
    work_ms: float
    status: str


def wait_for(condition: Callable[[], object], what: str, seconds: float = 60) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(what)
        time.sleep(0.05)


def xdotool(*args: object) -> str:
    return subprocess.check_output(["xdotool", *map(str, args)], text=True, timeout=60)


class Window:
    def __init__(self, program: Path, *args: str, home: TemporaryDirectory[str] | None = None) -> None:
        self.home = home or TemporaryDirectory()
        self.frames: list[Frame] = []
        self.said: list[str] = []
        environment = {**os.environ, "OVERFIT_LAB_TRACE": "1", "XDG_CONFIG_HOME": self.home.name}
        self.process = subprocess.Popen([program, *args], env=environment, stderr=subprocess.PIPE, text=True, cwd="/")
        threading.Thread(target=self._read, daemon=True).start()
        wait_for(lambda: len(self.frames) > 4 or self.process.poll() is not None, "no frame")
        if self.process.poll() is not None:
            raise RuntimeError("".join(self.said))
        self.id = xdotool("search", "--sync", "--class", "overfit-lab").split()[-1]
        xdotool("windowmove", self.id, 0, 0, "windowfocus", self.id, "mousemove", 2, 2)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        self.home.cleanup()

    def _read(self) -> None:
        assert self.process.stderr
        with self.process.stderr as lines:
            for line in lines:
                if line.startswith("frame ") and line.endswith("\n"):
                    _, work, status = line.split(" ", 2)
                    self.frames.append(Frame(time.monotonic(), float(work), status))
                else:
                    self.said.append(line)

    def rest(self, quiet: float = 1.0) -> None:
        """Waits until no frame has come for `quiet` seconds."""
        start = time.monotonic()
        wait_for(lambda: time.monotonic() - max(start, self.frames[-1].at) > quiet, "never at rest")

    def expect(self, words: str) -> None:
        wait_for(lambda: words in self.frames[-1].status, f"{words!r} never showed")

    def picture(self, crop: str = "100%") -> bytes:
        """Three bytes a pixel."""
        return subprocess.check_output(["import", "-window", self.id, "-crop", crop, "-depth", "8", "rgb:-"])

    def memory_mb(self) -> float:
        return int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")
