"""Child processes that log to a file and cannot outlive this one."""

import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WORKSHOP = ROOT / "sim/scenes/workshop.yaml"


def check_isolation():
    """These programs publish velocity and clear e-stops, which no real robot may hear."""
    environment = os.environ.get
    is_local = environment("ROS_AUTOMATIC_DISCOVERY_RANGE") == "LOCALHOST"
    if not (is_local or environment("ROS_LOCALHOST_ONLY") == "1") or environment("ROS_DOMAIN_ID", "0") == "0":
        raise SystemExit("error: run this as `scripts/env scripts/isolate COMMAND`")


def ros_arguments(namespace, parameters, remappings=None):
    words = ["--ros-args", "-r", f"__ns:={namespace}"]
    for name, value in parameters.items():
        words += ["-p", f"{name}:={json.dumps(value, default=str)}"]
    for name, target in (remappings or {}).items():
        words += ["-r", f"{name}:={target}"]
    return words


class Process(subprocess.Popen):
    """Linux shares the processor among sessions first, so `nice` counts only within one."""

    def __init__(self, command, log_file, own_session):
        self.log_file = log_file
        with log_file.open("wb") as log:
            super().__init__(
                ["setpriv", "--pdeathsig", "KILL", *command],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=own_session,
            )

    @property
    def log(self):
        return self.log_file.read_text(errors="replace")

    def has_ended(self):
        return self.poll() is not None
