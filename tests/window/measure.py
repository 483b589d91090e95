"""Times the lab in a real window and on the command line. Run it through benches/window."""

import math
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
from pathlib import Path

from driver import Window, xdotool

BUILD = Path(sys.argv[1]).resolve()
LAB = BUILD / "overfit-lab"
VIEWS = ["fit", "models", "bias-variance", "cross-validation", "learning-curve", "early-stopping", "double-descent"]
FAMILIES = ["spline", "neighbours", "tree", "forest", "boosting"]
MODELS = ["--penalty=ridge", "--penalty=lasso", *(f"--family={family}" for family in FAMILIES)]
TAB_X = [200, 270, 390, 550, 700, 830, 970]
# Keys take the same way through the lab as a slider or a dragged point, one step a frame.
GESTURES = {
    "degree": ["Left"] * 3 + ["Right"] * 9 + ["Left"] * 3,
    "lambda": ["Up"] * 14,
    "point": ["p"] + ["Up", "Right", "Down", "Left"] * 3 + ["Escape"],
    "new data": ["n"] * 4,
}


def summary(times: list[float]) -> str:
    times = sorted(times)
    return f"median {statistics.median(times):5.2f}  p99 {times[int(0.99 * len(times))]:5.2f}  max {times[-1]:5.2f} ms"


def frames(name: str, *args: str) -> None:
    times: dict[str, list[float]] = {}
    with Window(LAB, *args) as lab:
        lab.rest(0.3)
        for view, x in zip(VIEWS, TAB_X, strict=True):
            for gesture, keys in {"switch": [], **GESTURES}.items():
                first = len(lab.frames)
                xdotool(*(["key", "--delay", 50, *keys] if keys else ["mousemove", x, 38, "click", 1]))
                time.sleep(0.4 if keys else 1)
                for label in view, gesture, "all":
                    times.setdefault(label, []).extend(frame.work_ms for frame in lab.frames[first:])
    for label in [*VIEWS, "switch", *GESTURES, "all"]:
        print(f"{name:24} {label:17} {summary(times[label])}", flush=True)


def lesson() -> None:
    with Window(LAB, "--lesson", "overfitting") as lab:
        lab.rest(0.3)
        first = len(lab.frames)
        xdotool("key", "--delay", 600, *["Next"] * 36)
        print(f"{'lesson steps':42} {summary([frame.work_ms for frame in lab.frames[first:]])}")


def rate(window: Window) -> float:
    first = len(window.frames)
    time.sleep(4)
    return (len(window.frames) - first) / 4


def against_an_empty_window() -> None:
    with Window(BUILD / "examples" / "empty_window") as empty:
        empty_rate, empty_memory = rate(empty), empty.memory_mb()
    with Window(LAB) as lab:
        for view, x in zip([*VIEWS, "play"], [*TAB_X, 1070], strict=True):
            xdotool("mousemove", x, 38, "click", 1)
            if view in ("bias-variance", "early-stopping"):
                print(f"{view} playing: {rate(lab):.0f} frames/s; empty window {empty_rate:.0f}")
            time.sleep(1.5)
        lab.rest()
        count, used = len(lab.frames), lab.cpu_seconds()
        time.sleep(10)
        print(f"at rest for 10 s: {len(lab.frames) - count} frames, {10 * (lab.cpu_seconds() - used):.1f}% of a core")
        print(f"memory after every view: {lab.memory_mb():.0f} MB; empty window {empty_memory:.0f} MB")


def commands(table: Path) -> None:
    jobs = [["report", "--json", "--view", view] for view in VIEWS]
    jobs += [["report", "--json", "--family", family, "--view", view] for family in FAMILIES for view in VIEWS[:5]]
    jobs += [["export", "-o", f"out.{kind}"] for kind in ["svg", "png", "pdf", "gif", "csv", "py", "html"]]
    for job in jobs:
        seconds = []
        for data in [], ["--data", str(table)]:
            start = time.perf_counter()
            subprocess.run([LAB, *job, *data], cwd=table.parent, check=True, capture_output=True)
            seconds.append(time.perf_counter() - start)
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1e3
        print(f"{' '.join(job):40} 14 points {seconds[0]:.3f} s, 200,000 rows {seconds[1]:.3f} s; peak {peak:.0f} MB")


def against_pandas(table: Path) -> None:
    import numpy as np
    import pandas as pd  # type: ignore[import-untyped]

    def peer() -> None:
        rows = np.random.default_rng(0).permutation(pd.read_csv(table).to_numpy())
        rows[:, 0] = np.interp(rows[:, 0], (rows[:, 0].min(), rows[:, 0].max()), (-1, 1))
        (u, y), (new_u, new_y) = rows[:120_000].T, rows[120_000:160_000].T
        for terms in range(1, 14):
            design = np.vander(u, terms)
            weights = np.linalg.solve(design.T @ design, design.T @ y)
            np.sqrt(np.mean((design @ weights - y) ** 2))
            np.sqrt(np.mean((np.vander(new_u, terms) @ weights - new_y) ** 2))

    def report() -> None:
        subprocess.run([LAB, "report", "--json", "--data", table], check=True, capture_output=True)

    ours, theirs = (min(timeit.repeat(job, number=1, repeat=15)) for job in (report, peer))
    print(f"200,000 rows: report {ours:.3f} s; pandas and the NumPy loop {theirs:.3f} s; ratio {theirs / ours:.1f}")


def soak(minutes: int) -> None:
    with Window(LAB, "--kiosk", "--idle", "5") as lab:
        for minute in range(minutes + 1):
            print(f"minute {minute}: {lab.memory_mb():.1f} MB, {len(lab.frames)} frames", flush=True)
            xdotool("mousemove", 300, 300, "click", 1, "sleep", 1, "key", "--delay", 200, *["Right", "n", "a"] * 5)
            time.sleep(56 if minute < minutes else 0)


def main(parts: list[str]) -> None:
    if parts[0] == "soak":
        return soak(int(parts[1]))
    with tempfile.TemporaryDirectory() as folder:
        table, draw = Path(folder) / "large.csv", random.Random(1)
        with table.open("w") as file:
            file.write("x,y\n")
            for x in (draw.gauss(50, 12) for _ in range(200_000)):
                file.write(f"{x:.4f},{math.sin(x / 9) + draw.gauss(0, 0.3):.4f}\n")
        if "commands" in parts:
            commands(table)
        if "pandas" in parts:
            against_pandas(table)
        sizes = {"14": "--points=14", "140": "--points=140", "10000": "--points=10000", "200000": f"--data={table}"}
        for size, flag in sizes.items():
            for model in MODELS if {"frames", size} & set(parts) else []:
                frames(f"{size}, {model.partition('=')[2]}", flag, model)
    if "lesson" in parts:
        lesson()
    if "empty" in parts:
        against_an_empty_window()


if __name__ == "__main__":
    main(sys.argv[2:] or ["commands", "pandas", "frames", "lesson", "empty"])
