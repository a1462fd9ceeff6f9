"""Runs one task through the simulator, the gate and the agent, and plays the operator who approves.

Exits with 0 if the task ends as done, 2 if a node refuses its input, and 1 otherwise.
"""

import argparse
import ctypes
import json
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import rclpy
from bt_agent.action import RunTask
from bt_agent.msg import Approval, ApprovalRequest, GateState
from rclpy.action.client import ActionClient
from rclpy.qos import DurabilityPolicy, QoSProfile
from rclpy.signals import SignalHandlerOptions

ROOT = Path(__file__).resolve().parents[1]
DEFAULT_TASK = (
    "Find the screwdriver near the workbench and photograph it, "
    "then press the floor panel and tell me what the sign says."
)
START_LIMIT_S = 120.0
LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
PR_SET_PDEATHSIG = 1

Nodes = dict[str, "subprocess.Popen[bytes]"]


class DemoError(Exception):
    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status


@contextmanager
def running(
    executable: str, parameters: dict[str, Path | str], folder: Path
) -> Iterator["subprocess.Popen[bytes]"]:
    """Runs a node that logs into `folder` and cannot outlive this process, however that ends."""
    command = [executable, "--ros-args"]
    for name, value in parameters.items():
        command += ["-p", f"{name}:={json.dumps(str(value), ensure_ascii=False)}"]
    prctl = ctypes.CDLL(None).prctl
    with (folder / f"{executable}.log").open("wb") as log:
        process = subprocess.Popen(
            command,
            stdout=log,
            stderr=log,
            start_new_session=True,
            preexec_fn=lambda: prctl(PR_SET_PDEATHSIG, signal.SIGTERM),
        )
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(timeout=5)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


class Operator:
    """Sends the task, prints what happens, and approves every motion as a person would have to."""

    def __init__(self, nodes: Nodes, folder: Path) -> None:
        self.nodes = nodes
        self.folder = folder
        self.gate: GateState | None = None
        self.started = time.monotonic()
        self.node = rclpy.create_node("simulated_operator")
        self.tasks = ActionClient(self.node, RunTask, "agent/run_task")
        self.approvals = self.node.create_publisher(Approval, "agent/approval", 10)
        self.node.create_subscription(ApprovalRequest, "agent/approval_request", self.approve, LATCHED)
        self.node.create_subscription(GateState, "gate/state", self.note_gate, LATCHED)

    def say(self, speaker: str, text: str) -> None:
        # A model's words must not steer the terminal.
        text = "".join(character if character.isprintable() else " " for character in text)
        print(f"{time.monotonic() - self.started:6.1f} s  {speaker:<9} {text}", flush=True)

    def approve(self, request: ApprovalRequest) -> None:
        if request.id:
            self.say("operator", f"(simulated) approves: {request.summary}")
            self.approvals.publish(Approval(id=request.id, approved=True))

    def note_gate(self, state: GateState) -> None:
        self.gate = state

    def show(self, message: RunTask.Impl.FeedbackMessage) -> None:
        event = message.feedback.event
        self.say(event.kind, event.detail)

    def is_ready(self) -> bool:
        gate_is_open = self.gate is not None and not self.gate.held
        return gate_is_open and self.tasks.server_is_ready() and self.approvals.get_subscription_count() > 0

    def wait(self, done: Callable[[], bool], limit_s: float = float("inf")) -> None:
        deadline = time.monotonic() + limit_s
        while not done():
            rclpy.spin_once(self.node, timeout_sec=0.1)
            for name, process in self.nodes.items():
                if process.poll() is not None:
                    log = (self.folder / f"{name}.log").read_text(errors="replace")
                    raise DemoError(f"{name} ended early:\n{log}", 2 if process.returncode == 2 else 1)
            if time.monotonic() > deadline:
                hold = f" (the gate says: {self.gate.reason})" if self.gate and self.gate.held else ""
                raise DemoError(f"the nodes were not ready after {limit_s:.0f} s{hold}; see {self.folder}")

    def run(self, instruction: str) -> str:
        self.wait(self.is_ready, START_LIMIT_S)
        self.started = time.monotonic()
        answer = self.tasks.send_goal_async(RunTask.Goal(instruction=instruction), self.show)
        self.wait(answer.done, START_LIMIT_S)
        if not answer.result().accepted:
            raise DemoError(f"the agent rejected the task; see {self.folder / 'agent.log'}")
        ending = answer.result().get_result_async()
        self.wait(ending.done)
        result = ending.result().result
        for report in result.reports:
            self.say("report", report)
        self.say("outcome", f"{result.outcome} {result.error}".strip())
        return str(result.outcome)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", nargs="?", default="", help=f"default: {DEFAULT_TASK}")
    parser.add_argument("--model", default="tiny")
    parser.add_argument("--scene", type=Path, default=ROOT / "sim/scenes/workshop.yaml")
    arguments = parser.parse_args()

    runs = ROOT / "build/demo"
    runs.mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix=time.strftime("%Y%m%d-%H%M%S-"), dir=runs))
    print(f"Starting sim, motion_gate and agent. Logs and captures: {folder}", flush=True)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    shared: dict[str, Path | str] = {"scene": arguments.scene, "state_dir": folder}
    parameters = {
        "sim": shared,
        "motion_gate": shared,
        "agent": shared | {"model": arguments.model, "perception": "topic"},
    }
    try:
        # The stack ends them in reverse: the agent first, the robot last.
        with ExitStack() as stack:
            nodes = {
                name: stack.enter_context(running(name, own, folder)) for name, own in parameters.items()
            }
            rclpy.init(args=[], signal_handler_options=SignalHandlerOptions.NO)
            stack.callback(rclpy.shutdown)
            outcome = Operator(nodes, folder).run(arguments.task.strip() or DEFAULT_TASK)
    except DemoError as error:
        print(f"error: {error}", file=sys.stderr)
        return error.status
    except KeyboardInterrupt:
        print("Interrupted: the task is cancelled.", file=sys.stderr)
        return 1
    return 0 if outcome == "done" else 1


if __name__ == "__main__":
    sys.exit(main())
