"""A rig with the stand-in robot, and the steps that the intervention tests are written in.

Nothing here asserts how long anything takes. A claim that something does not happen is watched for a number
of the robot's own steps, so a slow machine gets a longer watch and not an emptier one.
"""

from harness.rig import Rig
from harness.robot import Robot

REST_STEPS = 6
WATCH_STEPS = 16


class Trial(Rig):
    # So that a build beside the tests does not starve the nodes.
    own_sessions = True

    def __init__(self, folder, **options):
        super().__init__(folder, **{"pose_source": "odom"} | options)
        self.robot = Robot(self.node, options.get("stamped_cmd_vel"), options.get("use_sim_time"))
        self.resting_place = 0.0

    def start(self, calls=None, gate=None, agent=None):
        self.start_gate(**gate or {})
        self.start_agent(calls, **agent or {})
        self.await_gate()
        self.await_agent()
        return self

    def set_off(self):
        """Sends the task, and returns in mid-motion with an operator who goes on approving everything."""
        self.console.approves = True
        self.goal = self.console.send_goal("Go to the mast.")
        assert self.goal.accepted
        self.moves()
        # On a starved machine the start may have taken several tries.
        self.console.events.clear()
        return self

    def watch(self, steps=WATCH_STEPS):
        last = self.robot.steps + steps
        self.until(lambda: self.robot.steps >= last, f"{steps} steps of the robot")

    def moves(self):
        __tracebackhide__ = True
        robot, mark = self.robot, self.robot.travelled + 0.1
        self.until(lambda: robot.travelled > mark and robot.steps_at_rest == 0, "the robot to move")

    def stops(self):
        __tracebackhide__ = True
        self.until(lambda: self.robot.steps_at_rest >= REST_STEPS, "the robot to stop")
        self.resting_place = self.robot.travelled
        self.has_not_moved()

    def has_not_moved(self):
        """Since it stopped, or ever if it has not set off."""
        __tracebackhide__ = True
        self.watch()
        assert self.robot.travelled == self.resting_place, "the robot moved"

    def fails_with(self, code, times=1):
        __tracebackhide__ = True
        self.until(lambda: self.console.failures().count(code) >= times, f"{times} x the failure {code}")

    def next_request(self, after=None):
        __tracebackhide__ = True
        console = self.console
        self.until(lambda: console.request not in (None, after), "a request for approval")
        return console.request

    def moves_only_after_an_answer(self):
        __tracebackhide__ = True
        assert not self.console.approves
        self.next_request()
        self.has_not_moved()
        self.console.approves = True
        self.moves()

    def releases(self):
        """The gate may not have heard yet that the cause has gone."""
        __tracebackhide__ = True

        def is_released():
            self.watch(1)
            return self.console.release().success

        self.until(is_released, "the release to be granted")

    def ends(self, process):
        self.until(process.has_ended, f"{process.log_file.stem} to end")
        return process.returncode

    def falls_silent(self):
        __tracebackhide__ = True

        def is_silent():
            count = len(self.robot.commands)
            self.watch()
            return len(self.robot.commands) == count

        self.until(is_silent, "cmd_vel to fall silent")

    def insists_on_a_task(self):
        """While DDS remembers a killed agent, nothing tells when its successor has been discovered."""

        def has_begun():
            self.console.send_task("Go to the mast.")
            self.watch(4)
            return self.console.details("decision")

        self.console.events.clear()
        self.until(has_begun, "the task to begin")
