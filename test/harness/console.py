"""The operator's side: tasks, answers, the e-stop and the stick, and all that comes back."""

import re

from bt_agent.action import RunTask
from bt_agent.msg import Approval, ApprovalRequest, Event, GateState
from rclpy.action import ActionClient
from rclpy.qos import DurabilityPolicy, QoSProfile
from std_msgs.msg import Bool, Empty, String
from std_srvs.srv import Trigger

from harness.velocity import twist_of, velocity_type

LATCHED = QoSProfile(depth=100, durability=DurabilityPolicy.TRANSIENT_LOCAL)
REPEAT_S = 0.05


class Console:
    def __init__(self, node, loop, stamped=False):
        self.events = []
        self.feedback = []
        self.states = []
        self.requests = []
        # The request that is on show, if any.
        self.request = None

        # While set, each of these is sent over and over.
        self.approves = False
        self.estop = None
        self.stick = None

        self._node, self._loop, self._stamped = node, loop, stamped
        self._answers = node.create_publisher(Approval, "agent/approval", 100)
        self._estop = node.create_publisher(Bool, "estop", 100)
        self._teleop = node.create_publisher(velocity_type(stamped), "cmd_vel_teleop", 100)
        self._task = node.create_publisher(String, "agent/task", 10)
        self._cancel = node.create_publisher(Empty, "agent/cancel", 10)
        self._release = node.create_client(Trigger, "gate/release")
        self.action = ActionClient(node, RunTask, "agent/run_task")
        node.create_subscription(Event, "agent/events", lambda event: self.events.append(event), 1000)
        node.create_subscription(GateState, "gate/state", lambda state: self.states.append(state), LATCHED)
        node.create_subscription(ApprovalRequest, "agent/approval_request", self._show, LATCHED)
        node.create_timer(REPEAT_S, self._repeat)

    def _show(self, request):
        self.request = request if request.id else None
        if request.id:
            self.requests.append(request)
            if self.approves:
                self.answer(request, True)

    def _repeat(self):
        if self.approves and self.request:
            self.answer(self.request, True)
        if self.estop is not None:
            self.send_estop(self.estop)
        if self.stick is not None:
            self.send_teleop(self.stick)

    def reaches_gate(self):
        inputs = (self._answers, self._estop)
        return all(topic.get_subscription_count() for topic in inputs) and self._release.service_is_ready()

    def reaches_agent(self):
        inputs = (self._task, self._cancel)
        return all(topic.get_subscription_count() for topic in inputs) and self.action.server_is_ready()

    @property
    def source(self):
        return self.states[-1].source if self.states else None

    def details(self, kind):
        return [event.detail for event in self.events if event.kind == kind]

    def failures(self):
        """The code of each failed skill, in order."""
        return [re.match(r"Failed at \w+: (\w+)", detail)[1] for detail in self.details("failure")]

    def answer(self, request, approved, whole_task=False):
        self._answers.publish(Approval(id=request.id, approved=approved, whole_task=whole_task))

    def send_estop(self, pressed):
        self._estop.publish(Bool(data=pressed))

    def send_teleop(self, velocity):
        message = twist_of(velocity)
        if self._stamped:
            message = velocity_type(True)(twist=message)
            message.header.stamp = self._node.get_clock().now().to_msg()
        self._teleop.publish(message)

    def send_task(self, instruction):
        self._task.publish(String(data=instruction))

    def send_cancel(self):
        self._cancel.publish(Empty())

    def send_goal(self, instruction):
        answer = self.action.send_goal_async(
            RunTask.Goal(instruction=instruction),
            lambda message: self.feedback.append(message.feedback.event),
        )
        return self._loop.result(answer, "an answer to the goal")

    def result(self, goal, limit_s=120.0):
        return self._loop.result(goal.get_result_async(), "the task's result", limit_s)

    def release(self):
        return self._loop.result(self._release.call_async(Trigger.Request()), "a reply from gate/release")
