"""One robot's real nodes in a namespace of their own, with the operator's console."""

import itertools
import json
import signal

import rclpy

from harness.console import Console
from harness.loop import Loop
from harness.processes import Process, ros_arguments

# So far away that the robot never stops because it has arrived.
OPEN_FLOOR = {
    "format": 1,
    "name": "open floor",
    "objects": [
        {"id": "far", "label": "mast", "position": [300.0, 0.0, 1.0]},
        {"id": "near", "label": "crate", "position": [1.9, 0.0, 0.5]},
    ],
}
# The agent's parameters for an Actor that nothing but a cancel can stop.
TIRELESS = {"watchdog": False, "max_calls": 1_000_000}
TRIES = 50_000

_numbers = itertools.count(1)


def call(skill, **arguments):
    return {"skill": skill, "args": arguments}


class Rig:
    """`shared` are the parameters of every node. As a context manager it ends all that it started."""

    own_sessions = False

    def __init__(self, folder, namespace=None, loop=None, **shared):
        # DDS remembers a killed node for many seconds, so no namespace is used twice.
        self.namespace = namespace or f"/robot_{next(_numbers)}"
        self.folder = folder / self.namespace.strip("/")
        self.folder.mkdir(parents=True, exist_ok=True)
        self.state_dir = self.folder / "state"
        self.shared = {"state_dir": self.state_dir, **shared}
        self.processes = []
        self.loop = loop or Loop()
        self.until = self.loop.until
        self.node = rclpy.create_node(
            "tester", namespace=self.namespace, start_parameter_services=False, enable_rosout=False
        )
        self.loop.executor.add_node(self.node)
        self.console = Console(self.node, self.loop, shared.get("stamped_cmd_vel", False))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        # A killed process leaves its shared memory behind, so that is the last resort.
        for process in self.processes:
            process.send_signal(signal.SIGCONT)
            process.terminate()
        self.loop.reaches(lambda: all(process.has_ended() for process in self.processes), 10)
        for process in self.processes:
            process.kill()
            process.wait()
        self.loop.executor.remove_node(self.node)
        self.console.action.destroy()
        self.node.destroy_node()

    def write(self, name, text):
        file = self.folder / name
        file.write_text(text)
        return file

    def scene(self, name="scene.yaml", **changes):
        return self.write(name, json.dumps(OPEN_FLOOR | changes))

    def script(self, calls):
        file = self.write("script.jsonl", "\n".join(map(json.dumps, calls)))
        return f"script:{file}"

    def run(self, name, command):
        log_file = self.folder / f"{len(self.processes)}_{name}.log"
        self.processes.append(Process(command, log_file, self.own_sessions))
        return self.processes[-1]

    def launch(self, executable, remappings=None, **parameters):
        arguments = ros_arguments(self.namespace, self.shared | parameters, remappings)
        return self.run(executable, [executable, *arguments])

    def start_gate(self, **parameters):
        self.console.states.clear()
        self.gate = self.launch("motion_gate", **parameters)

    def start_agent(self, calls=None, **parameters):
        """Without `calls`, the Actor sets off for the far mast and retries forever."""
        if calls is None:
            calls, parameters = [call("navigate", target="far")] * TRIES, TIRELESS | parameters
        defaults = {"model": self.script(calls), "perception": "topic"}
        if "scene" not in self.shared:
            defaults["scene"] = self.scene()
        self.agent = self.launch("agent", **defaults | parameters)

    def await_gate(self, source=""):
        """Until the gate can be reached and names `source`; an empty one is all clear."""
        __tracebackhide__ = True
        console = self.console
        self.until(lambda: console.source == source and console.reaches_gate(), f"the gate to say {source!r}")

    def await_agent(self):
        self.until(lambda: "ready for a task" in self.agent.log and self.console.reaches_agent(), "the agent")

    def logs(self, lines=40):
        tails = ([process.log_file.name, *process.log.splitlines()[-lines:]] for process in self.processes)
        return "\n\n".join("\n".join(tail) for tail in tails)
