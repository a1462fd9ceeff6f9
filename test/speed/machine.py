"""What a process costs, and the inference that competes with it."""

import os
import re
import time
from pathlib import Path

from harness.processes import ROOT

CORES = len(os.sched_getaffinity(0))


def hardware():
    name = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return f"{name[1] if name else os.uname().machine}, {CORES} cores"


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(process):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) * 1024 / 1e6


class CoreMeter:
    """How many cores a process keeps busy, over all the `with` blocks together."""

    def __init__(self, process):
        self.process = process
        self.cpu_s = self.wall_s = 0.0

    def __enter__(self):
        self.cpu_s -= cpu_seconds(self.process)
        self.wall_s -= time.monotonic()
        return self

    def __exit__(self, *_):
        self.cpu_s += cpu_seconds(self.process)
        self.wall_s += time.monotonic()

    @property
    def cores(self):
        return self.cpu_s / self.wall_s


def start_inference(rig, niceness=0):
    """The in-process model decides task after task, on every core. Returns once it is at work."""
    bench = [
        "bt-agent",
        "bench",
        "--suite",
        ROOT / "sim/suites/primary",
        "--model",
        "tiny",
        "--seeds",
        "1000",
    ]
    process = rig.run("inference", ["nice", "-n", str(niceness), *bench, "--threads", str(CORES)])
    rig.until(lambda: process.has_ended() or cpu_seconds(process) > 3, "the model to be at work", 300)
    check_running(process)
    return process


def check_running(*processes):
    for process in processes:
        if process.has_ended():
            raise SystemExit(f"error: a process ended early; see {process.log_file}")
