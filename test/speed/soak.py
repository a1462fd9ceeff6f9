"""A long patrol of the furnished scene on noisy sensors. Nothing in it is a reason to stop."""

import math
import random
import sys
import time
from pathlib import Path

import yaml
from bt_agent.msg import ApprovalRequest, Event, GateState
from geometry_msgs.msg import Twist
from harness.console import LATCHED
from harness.processes import WORKSHOP, ros_arguments
from harness.rig import TIRELESS, TRIES, Rig, call
from harness.velocity import ZERO, velocity_of
from machine import CoreMeter, check_running, peak_megabytes, start_inference
from std_msgs.msg import Float64

SENSORS = ("odom", "tf", "scan", "battery_state")
# A cause, its zero and its failed skill are one stop.
SAME_STOP_S = 1.0
NICENESS = 10


class Tally:
    """Counts time in motion, and notes every sign of a stop that is not an arrival."""

    def __init__(self, node):
        self.moving_s = 0.0
        self.stops = []
        self.noted_at = -math.inf
        self.velocity, self.commanded_at = ZERO, time.monotonic()
        self.is_under_way = False
        self.is_over = False
        node.create_subscription(Twist, "cmd_vel", self.command, 100)
        node.create_subscription(GateState, "gate/state", self.state, 100)
        node.create_subscription(Event, "agent/events", self.event, 100)
        node.create_subscription(ApprovalRequest, "agent/approval_request", self.request, LATCHED)

    def note(self, sign):
        if self.is_over:
            return
        print(f"{time.strftime('%T')} {sign}", flush=True)
        if time.monotonic() > self.noted_at + SAME_STOP_S:
            self.stops.append(sign)
        self.noted_at = time.monotonic()

    def command(self, message):
        now, velocity = time.monotonic(), velocity_of(message)
        if self.velocity != ZERO:
            self.moving_s += now - self.commanded_at
        elif velocity != ZERO and self.is_under_way:
            self.note("a zero command in mid-route")
        self.is_under_way |= velocity != ZERO
        self.velocity, self.commanded_at = velocity, now

    def request(self, request):
        self.is_under_way &= not request.id

    def state(self, state):
        if state.source not in ("", "approval"):
            self.note(f"the gate says {state.source}")

    def event(self, event):
        if event.kind in ("failure", "finished"):
            self.note(event.detail)


def patrol():
    known = [
        each["id"] for each in yaml.safe_load(WORKSHOP.read_text())["objects"] if each.get("mapped", True)
    ]
    return [call("navigate", target=target) for target in random.Random(0).choices(known, k=TRIES)]


def measure(folder, options):
    with Rig(folder, namespace="/soak", scene=WORKSHOP) as rig:
        if not options.no_load:
            start_inference(rig, NICENESS)
        sim = rig.launch("sim", remappings={topic: f"true/{topic}" for topic in SENSORS})
        rig.run("noise", [sys.executable, Path(__file__).with_name("noise.py"), *ros_arguments("/soak", {})])
        rig.start_gate()
        rig.start_agent(patrol(), **TIRELESS)
        rig.await_gate()
        rig.await_agent()
        charger = rig.node.create_publisher(Float64, "sim/battery", 1)
        rig.node.create_timer(10.0, lambda: charger.publish(Float64(data=0.9)))

        tally, wanted_s = Tally(rig.node), options.minutes * 60
        rig.console.approves = True
        rig.console.send_goal("Patrol.")
        deadline = time.monotonic() + 2 * wanted_s + 60
        with CoreMeter(rig.gate) as gate:
            while not rig.loop.reaches(lambda: tally.moving_s >= wanted_s, 60):
                check_running(*rig.processes)
                print(f"soak: {tally.moving_s / 60:.0f} min of motion, {len(tally.stops)} stops", flush=True)
                if time.monotonic() > deadline:
                    raise SystemExit(f"error: the robot stands still most of the time; see {rig.folder}")
        tally.is_over = True
        entry = {
            "ours": len(tally.stops),
            "peer": None,
            "unit": "false stops",
            "ratio": None,
            "minutes_of_motion": tally.moving_s / 60,
            "arrivals": len(rig.console.details("success")),
            "stops": tally.stops,
            "own_inference": not options.no_load,
            "gate_percent_of_a_core": 100 * gate.cores,
            "gate_peak_mb": peak_megabytes(rig.gate),
            "agent_peak_mb": peak_megabytes(rig.agent),
        }
    return entry | {"collided": "collisions: 0;" not in sim.log}
