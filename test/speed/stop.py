"""From a stop input to a zero at an outside subscriber: the gate, a bare r2r echo, and the paper's design."""

import json
import os
import random
import signal
import sys
from collections import defaultdict
from contextlib import ExitStack, closing
from pathlib import Path

from harness.processes import ros_arguments
from harness.rig import Rig
from machine import CoreMeter, check_running, peak_megabytes, start_inference
from nav_msgs.msg import Odometry
from rclpy.qos import QoSProfile, ReliabilityPolicy
from stopwatch import PHASE_S, Stopwatch, summary

# Idle and loaded take turns in blocks of this many trials, so that drift hits both.
BLOCK = 50
# For each block: cancels and teleops. Each kill needs a new agent, so there is one.
SLOWER_TRIALS = 5
REST_S = 15.0
BACKWARDS = (-0.1, 0.0, 0.0)


class Ours:
    """The real gate and agent on the simulated robot."""

    def __init__(self, rig, watch):
        self.rig, self.watch, self.console = rig, watch, rig.console
        self.speed = 0.0
        newest = QoSProfile(depth=1, reliability=ReliabilityPolicy.BEST_EFFORT)
        rig.node.create_subscription(Odometry, "odom", self._hear, newest)
        self.console.approves = True

    def _hear(self, odometry):
        self.speed = odometry.twist.twist.linear.x

    def await_motion(self):
        self.rig.until(lambda: self.speed > 0 and self.watch.is_driving_now(), "the robot to move")

    def start_task(self):
        self.console.events.clear()
        while not self.console.details("task"):
            self.console.send_task("Go to the mast.")
            self.rig.loop.reaches(lambda: self.console.details("task"), 1.0)

    def interrupted(self, intervene):
        return self.watch.time(intervene, self.await_motion)

    def resume(self):
        """After any intervention, until the Actor's next try has been approved."""
        asked, self.speed = len(self.console.requests), 0.0
        self.watch.clear_estop()
        self.rig.until(lambda: self.console.release().success, "the release")
        self.rig.until(lambda: len(self.console.requests) > asked, "the next request")

    def time_estop(self):
        milliseconds = self.interrupted(self.watch.press_estop)
        self.resume()
        return milliseconds

    def time_cancel(self):
        milliseconds = self.interrupted(self.console.send_cancel)
        self.rig.until(lambda: self.console.details("finished"), "the end of the task")
        self.start_task()
        return milliseconds

    def time_teleop(self):
        milliseconds = self.interrupted(lambda: self.console.send_teleop(BACKWARDS))
        self.console.send_teleop((0.0, 0.0, 0.0))
        self.resume()
        return milliseconds

    def time_kill(self):
        milliseconds = self.interrupted(self.rig.agent.kill)
        self.rig.start_agent()
        self.rig.await_agent()
        self.start_task()
        return milliseconds


def time_block(ours, peers, trials, samples):
    for _ in range(trials):
        # At a moment that has nothing to do with their last command.
        ours.rig.loop.spin(random.uniform(0, PHASE_S))
        for watch in peers.values():
            watch.clear_estop()
        ours.await_motion()
        for name, watch in random.sample(list(peers.items()), len(peers)):
            samples[name].append(watch.time(watch.press_estop, watch.await_motion))
        # Last, because its Actor retries at once, which would slow the others.
        samples["estop"].append(ours.time_estop())
    for _ in range(SLOWER_TRIALS):
        samples["cancel"].append(ours.time_cancel())
        samples["teleop"].append(ours.time_teleop())


def at_rest(rig):
    with CoreMeter(rig.gate) as gate:
        rig.loop.spin(REST_S)
    return {"percent_of_a_core": 100 * gate.cores, "peak_mb": peak_megabytes(rig.gate)}


def start_peers(rig, stack):
    echo = Path(os.environ["CARGO_TARGET_DIR"]) / "release/examples/bare_echo"
    commands = {"echo": [echo], "paper": [sys.executable, Path(__file__).with_name("paper_design.py")]}
    peers = {}
    for name, command in commands.items():
        rig.run(name, [*command, *ros_arguments(f"/{name}", {})])
        peers[name] = stack.enter_context(closing(Stopwatch(f"/{name}")))
    for watch in peers.values():
        while not watch.loop.reaches(watch.is_driving, 0.2):
            check_running(*rig.processes)
            watch.clear_estop()
    return peers


def collect(rig, stack, trials):
    peers = start_peers(rig, stack)
    ours = Ours(rig, stack.enter_context(closing(Stopwatch(rig.namespace))))
    inference = start_inference(rig)
    meter = CoreMeter(inference)
    samples = {"idle": defaultdict(list), "loaded": defaultdict(list)}
    ours.start_task()
    blocks = [min(BLOCK, trials - done) for done in range(0, trials, BLOCK)]
    for block in blocks:
        with meter:
            time_block(ours, peers, block, samples["loaded"])
        inference.send_signal(signal.SIGSTOP)
        time_block(ours, peers, block, samples["idle"])
        inference.send_signal(signal.SIGCONT)
        check_running(*rig.processes)
        print(f"stop: {len(samples['idle']['estop'])} of {trials} trials", flush=True)
    # After the rest, because DDS goes on writing to a killed node for many seconds.
    for number in range(len(blocks)):
        condition, wake = [("idle", signal.SIGSTOP), ("loaded", signal.SIGCONT)][number % 2]
        inference.send_signal(wake)
        samples[condition]["killed_agent"].append(ours.time_kill())
    return samples, meter.cores


def measure(folder, options):
    with Rig(folder, namespace="/ours") as rig, ExitStack() as stack:
        rig.launch("sim")
        rig.start_gate()
        rig.start_agent()
        rig.await_gate()
        rig.await_agent()
        resting = at_rest(rig)
        samples, inference_cores = collect(rig, stack, options.trials)
    (folder / "milliseconds.json").write_text(json.dumps(samples))

    rows = {f"{name}_{load}": summary(times) for load in samples for name, times in samples[load].items()}
    rows = dict(sorted(rows.items()))
    ours, peer = rows["estop_idle"]["median"], rows["paper_idle"]["median"]
    return {
        "ours": ours,
        "peer": peer,
        "unit": "ms",
        "ratio": peer / ours,
        "peer_is": "py_trees at 10 ms with a 50 Hz mux, in the same run",
        **rows,
        "times_the_echo": {
            load: rows[f"estop_{load}"]["median"] / rows[f"echo_{load}"]["median"] for load in samples
        },
        "inference_cores": inference_cores,
        "gate_at_rest": resting,
    }
