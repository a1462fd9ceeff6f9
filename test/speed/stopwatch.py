"""Times an input until its effect reaches a subscriber of `cmd_vel`, the same way for every design."""

import random
import statistics
import time

import rclpy
from geometry_msgs.msg import Twist
from harness.loop import Loop
from harness.velocity import ZERO, velocity_of
from std_msgs.msg import Bool

# A whole period of the slowest loop in any design.
PHASE_S = 0.02
PRESSED = Bool(data=True)


class Stopwatch:
    """It has a loop of its own, so that nothing else runs in this process while it times."""

    def __init__(self, namespace):
        self.node = rclpy.create_node(
            "stopwatch", namespace=namespace, start_parameter_services=False, enable_rosout=False
        )
        self.loop = Loop()
        self.loop.executor.add_node(self.node)
        self.velocity, self.changed_at = ZERO, 0.0
        self.estop = self.node.create_publisher(Bool, "estop", 100)
        self.node.create_subscription(Twist, "cmd_vel", self._hear, 1)

    def _hear(self, message):
        now, velocity = time.perf_counter(), velocity_of(message)
        if velocity != self.velocity:
            self.velocity, self.changed_at = velocity, now

    def is_driving(self):
        return self.velocity[0] > 0

    def is_driving_now(self):
        # The newest command may still be waiting.
        self.loop.executor.spin_once(0)
        return self.is_driving()

    def await_motion(self):
        self.loop.until(self.is_driving, "a forward command")

    def time(self, intervene, await_motion):
        """Milliseconds until the forward command is gone. Every trial that starts counts."""
        while True:
            await_motion()
            self.loop.spin(random.uniform(0, PHASE_S))
            if self.is_driving_now():
                break
        started_at = time.perf_counter()
        intervene()
        self.loop.until(lambda: not self.is_driving(), "the stop")
        return 1000 * (self.changed_at - started_at)

    def press_estop(self):
        self.estop.publish(PRESSED)

    def clear_estop(self):
        self.estop.publish(Bool(data=False))

    def close(self):
        self.loop.executor.remove_node(self.node)
        self.node.destroy_node()


def summary(milliseconds):
    ordered = sorted(milliseconds)
    return {
        "trials": len(ordered),
        "median": statistics.median(ordered),
        "p99": ordered[len(ordered) * 99 // 100],
        "max": ordered[-1],
    }
