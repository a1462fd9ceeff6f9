"""A stand-in robot with the least forgiving driver: a command never expires. The test owns its position."""

import math
import time

from bt_agent.msg import Detections
from nav_msgs.msg import Odometry
from rclpy.qos import qos_profile_sensor_data
from rclpy.time import Time
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import BatteryState, LaserScan
from std_msgs.msg import Header
from std_srvs.srv import Trigger

from harness.velocity import ZERO, twist_of, velocity_of, velocity_type

STEP_S = 0.05
BEAMS = 120


class Robot:
    def __init__(self, node, stamped=False, simulated_time=False):
        self.x = self.y = self.yaw = 0.0
        # Metres and radians together, so that any motion at all adds to it.
        self.travelled = 0.0
        self.velocity = ZERO
        self.commands = []
        self.steps = 0
        self.steps_at_rest = 0
        # Its velocity at each call of the sit service.
        self.sits = []

        self.battery = 0.9
        self.detections = []
        # A round wall, as (x, y, radius), with the robot inside.
        self.pen = None
        self.silent = set()
        # Topics that keep repeating their last message.
        self.stuck = set()
        self.time_ns = 0 if simulated_time else time.time_ns()
        self.is_paused = False

        self._moved_at = time.monotonic_ns()
        self._last = {}
        sensors = {
            "odom": (Odometry, 1, self._odometry),
            "scan": (LaserScan, 2, self._scan),
            "battery_state": (BatteryState, 4, self._battery),
            "detections": (Detections, 4, self._detections),
        }
        if simulated_time:
            sensors["/clock"] = (Clock, 1, lambda: Clock(clock=self._header("").stamp))
        self._sensors = [
            (topic, node.create_publisher(kind, topic, qos_profile_sensor_data), period, measure)
            for topic, (kind, period, measure) in sensors.items()
        ]
        node.create_subscription(velocity_type(stamped), "cmd_vel", self._obey, 100)
        node.create_service(Trigger, "sit", self._sit)
        node.create_timer(STEP_S, self._step)

    def _move(self):
        elapsed_ns = time.monotonic_ns() - self._moved_at
        self._moved_at += elapsed_ns
        # The body goes on while time is paused, or standing still would prove nothing.
        self.time_ns += 0 if self.is_paused else elapsed_ns
        forward, sideways, turn = (part * elapsed_ns / 1e9 for part in self.velocity)
        self.x += forward * math.cos(self.yaw) - sideways * math.sin(self.yaw)
        self.y += forward * math.sin(self.yaw) + sideways * math.cos(self.yaw)
        self.yaw += turn
        self.travelled += math.hypot(forward, sideways) + abs(turn)

    def _obey(self, message):
        self._move()
        self.commands.append(message)
        self.velocity = velocity_of(message)
        if self.velocity != ZERO:
            self.steps_at_rest = 0

    def _sit(self, _request, response):
        self.sits.append(self.velocity)
        response.success = True
        return response

    def _step(self):
        self._move()
        self.steps += 1
        self.steps_at_rest += self.velocity == ZERO
        for topic, publisher, period, measure in self._sensors:
            if self.steps % period == 0 and topic not in self.silent:
                if topic not in self.stuck:
                    self._last[topic] = measure()
                publisher.publish(self._last[topic])

    def _header(self, frame):
        return Header(stamp=Time(nanoseconds=self.time_ns).to_msg(), frame_id=frame)

    def _odometry(self):
        message = Odometry(header=self._header("odom"), child_frame_id="base_link")
        pose = message.pose.pose
        pose.position.x, pose.position.y = self.x, self.y
        pose.orientation.z, pose.orientation.w = math.sin(self.yaw / 2), math.cos(self.yaw / 2)
        message.twist.twist = twist_of(self.velocity)
        return message

    def _range(self, bearing):
        if self.pen is None:
            return math.inf
        x, y, radius = self.x - self.pen[0], self.y - self.pen[1], self.pen[2]
        along = x * math.cos(self.yaw + bearing) + y * math.sin(self.yaw + bearing)
        return math.sqrt(max(along**2 + radius**2 - x**2 - y**2, 0.0)) - along

    def _scan(self):
        step = math.tau / BEAMS
        return LaserScan(
            header=self._header("base_link"),
            angle_min=-math.pi,
            angle_max=math.pi - step,
            angle_increment=step,
            range_min=0.05,
            range_max=8.0,
            ranges=[self._range(beam * step - math.pi) for beam in range(BEAMS)],
        )

    def _battery(self):
        return BatteryState(header=self._header("base_link"), percentage=self.battery, present=True)

    def _detections(self):
        return Detections(header=self._header("map"), detections=self.detections)
