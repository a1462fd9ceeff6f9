"""Republishes the simulator's perfect sensors, from `true/`, with noise, bad beams and lost messages."""

import math
import random
import time
from contextlib import suppress

import rclpy
from geometry_msgs.msg import TransformStamped, Vector3
from nav_msgs.msg import Odometry
from rclpy.executors import ExternalShutdownException
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import BatteryState, LaserScan
from tf2_msgs.msg import TFMessage

# Standard deviations, in metres, radians and seconds.
POSITION, HEADING, SPEED, RANGE, CHARGE = 0.005, 0.005, 0.01, 0.02, 0.005
BAD_BEAMS = LOST_MESSAGES = 0.02
# A longer gap in the odometry is logged, so that a stop can be traced to this process or the simulator.
GAP_S = 0.2


class Noise:
    def __init__(self, node):
        self.random = random.Random(0)
        self.heard_at = math.inf
        self.transforms = node.create_publisher(TFMessage, "tf", 10)
        self.relay(node, Odometry, "odom", self.odometry)
        self.relay(node, LaserScan, "scan", self.scan)
        self.relay(node, BatteryState, "battery_state", self.battery)

    def relay(self, node, kind, topic, spoil):
        publisher = node.create_publisher(kind, topic, qos_profile_sensor_data)

        def forward(message):
            if self.random.random() >= LOST_MESSAGES:
                spoil(message)
                publisher.publish(message)

        node.create_subscription(kind, f"true/{topic}", forward, qos_profile_sensor_data)

    def odometry(self, message):
        now, gauss = time.time(), self.random.gauss
        if now - self.heard_at > GAP_S:
            print(f"{time.strftime('%T')} no odometry for {now - self.heard_at:.2f} s", flush=True)
        self.heard_at = now

        place, turn, twist = message.pose.pose.position, message.pose.pose.orientation, message.twist.twist
        place.x, place.y = gauss(place.x, POSITION), gauss(place.y, POSITION)
        yaw = gauss(2 * math.atan2(turn.z, turn.w), HEADING)
        turn.z, turn.w = math.sin(yaw / 2), math.cos(yaw / 2)
        twist.linear.x, twist.linear.y = gauss(twist.linear.x, SPEED), gauss(twist.linear.y, SPEED)
        twist.angular.z = gauss(twist.angular.z, SPEED)

        link = TransformStamped(header=message.header, child_frame_id=message.child_frame_id)
        link.transform.translation, link.transform.rotation = Vector3(x=place.x, y=place.y), turn
        self.transforms.publish(TFMessage(transforms=[link]))

    def scan(self, message):
        for beam, distance in enumerate(message.ranges):
            is_bad = self.random.random() < BAD_BEAMS
            message.ranges[beam] = math.nan if is_bad else self.random.gauss(distance, RANGE)

    def battery(self, message):
        message.percentage = self.random.gauss(message.percentage, CHARGE)


if __name__ == "__main__":
    rclpy.init()
    node = rclpy.create_node("noise", start_parameter_services=False, enable_rosout=False)
    noise = Noise(node)
    with suppress(KeyboardInterrupt, ExternalShutdownException):
        rclpy.spin(node)
