"""The BT-Agent paper's way to stop: py_trees ticked every 10 ms brakes a velocity mux that runs at 50 Hz.

It is given every advantage: a tree of three nodes, and the mux in the same process.
"""

from contextlib import suppress

import py_trees
import rclpy
from geometry_msgs.msg import Twist, Vector3
from py_trees.common import Status
from rclpy.executors import ExternalShutdownException
from std_msgs.msg import Bool

TICK_S, MUX_S = 0.01, 0.02


class Mux:
    def __init__(self, node):
        self.command = Twist()
        publisher = node.create_publisher(Twist, "cmd_vel", 1)
        node.create_timer(MUX_S, lambda: publisher.publish(self.command))


class NotStopped(py_trees.behaviour.Behaviour):
    is_pressed = True

    def update(self):
        return Status.FAILURE if self.is_pressed else Status.SUCCESS


class Drive(py_trees.behaviour.Behaviour):
    def __init__(self, mux):
        super().__init__("drive")
        self.mux = mux

    def update(self):
        self.mux.command = Twist(linear=Vector3(x=0.5))
        return Status.RUNNING

    def terminate(self, new_status):
        self.mux.command = Twist()


def serve(node):
    guard = NotStopped("not_stopped")
    tree = py_trees.composites.Sequence("guarded", memory=False, children=[guard, Drive(Mux(node))])
    ticks = node.create_timer(TICK_S, tree.tick_once)

    def hear(message):
        guard.is_pressed = message.data
        if not message.data:
            # Or the offset that the two timers happened to start with would decide the whole run.
            ticks.reset()

    node.create_subscription(Bool, "estop", hear, 100)
    rclpy.spin(node)


if __name__ == "__main__":
    rclpy.init()
    with suppress(KeyboardInterrupt, ExternalShutdownException):
        serve(rclpy.create_node("paper_design", start_parameter_services=False, enable_rosout=False))
