"""Tasks by the action and by topic."""

import json

from action_msgs.msg import GoalStatus
from bt_agent.msg import Detection
from geometry_msgs.msg import Point
from harness.rig import call
from harness.velocity import ZERO, velocity_of

DONE = call("finish", outcome="done")


def story(events):
    return [(event.kind, event.skill) for event in events]


def test_a_goal_is_approved_carried_out_and_reported_with_evidence_on_disk(make):
    calls = [call("navigate", target="near"), call("capture", target="near"), call("report", text="Crate 12")]
    trial = make().start([*calls, DONE])
    console, robot = trial.console, trial.robot
    robot.detections = [Detection(label="crate", score=0.9, position=Point(x=1.9, z=0.5), text="No. 12")]
    goal = console.send_goal("Read the crate.")
    request = trial.next_request()
    trial.watch()
    assert robot.commands == []

    console.answer(request, True)
    ended = console.result(goal)
    assert ended.status == GoalStatus.STATUS_SUCCEEDED
    assert (ended.result.outcome, ended.result.reports, ended.result.error) == ("done", ["Crate 12"], "")
    assert 0.2 < robot.x < 1.55
    steps = [(kind, each["skill"]) for each in calls for kind in ("decision", "success")]
    expected = [("task", ""), *steps, ("decision", "finish"), ("finished", "")]
    trial.until(lambda: console.details("finished"), "the last event")
    assert story(console.events) == expected
    # rclpy drops feedback that it happens to take after the result.
    assert story(console.feedback)[:4] == expected[:4]

    (capture,) = (json.loads(file.read_text()) for file in (trial.state_dir / "captures").iterdir())
    (report,) = (json.loads(file.read_text()) for file in (trial.state_dir / "reports").iterdir())
    assert "No. 12" in json.dumps(capture)
    assert "Crate 12" in json.dumps(report)

    # At rest the gate leaves cmd_vel to the robot's own controls.
    trial.falls_silent()
    assert velocity_of(robot.commands[-1]) == ZERO


def test_a_goal_is_cancelled_in_mid_motion_and_the_next_one_runs(moving):
    reply = moving.loop.result(moving.goal.cancel_goal_async(), "a reply to the cancel")
    assert len(reply.goals_canceling) == 1
    ended = moving.console.result(moving.goal)
    assert (ended.status, ended.result.outcome) == (GoalStatus.STATUS_CANCELED, "cancelled")
    moving.stops()
    assert story(moving.console.events)[-2:] == [("failure", "navigate"), ("finished", "")]
    assert moving.console.failures()[-1] == "cancelled"
    moving.set_off()


def test_the_cancel_topic_cancels_a_goal(moving):
    moving.console.send_cancel()
    ended = moving.console.result(moving.goal)
    assert (ended.status, ended.result.outcome) == (GoalStatus.STATUS_CANCELED, "cancelled")
    moving.stops()


def test_a_task_is_sent_and_cancelled_by_topic(make):
    trial = make().start()
    console = trial.console
    console.approves = True
    console.send_task('Go to the "mast": {now}.')
    trial.moves()
    console.send_cancel()
    trial.until(lambda: console.details("finished"), "the end of the task")
    trial.stops()
    assert console.details("task") == ['Go to the "mast": {now}.']
    assert console.details("finished") == ["cancelled"]


def test_a_second_task_is_rejected_and_the_first_goes_on(moving):
    console = moving.console
    assert not console.send_goal("Something else.").accepted
    console.send_task("Something else again.")
    moving.until(lambda: len(console.details("rejected")) == 2, "both rejections")
    moving.moves()
    assert console.details("task") == console.details("finished") == []


def test_every_other_ending_aborts_the_goal_with_its_cause(make):
    console = make().start([call("report", text="Nothing to do.")]).console
    for instruction, cause in (("  ", "empty"), ("Do more.", "ran out of lines")):
        ended = console.result(console.send_goal(instruction))
        assert (ended.status, ended.result.outcome) == (GoalStatus.STATUS_ABORTED, "failed")
        assert cause in ended.result.error


def test_a_skill_that_times_out_stops_the_robot_and_may_be_retried(make):
    # The limit grows with the route: 300 m make it fifteen times as long.
    trial = make().start(agent={"skill_timeout": 0.2}).set_off()
    trial.console.approves = False
    trial.fails_with("timeout")
    trial.stops()
    trial.moves_only_after_an_answer()
