"""Either process dies, is told to end, or freezes and thaws, in mid-motion."""

import signal

import pytest
from action_msgs.msg import GoalStatus

POLITE = pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGINT], ids=lambda ending: ending.name)


def test_a_killed_agent_stops_the_robot_and_its_successor_needs_an_answer(unattended):
    unattended.agent.kill()
    unattended.stops()
    unattended.falls_silent()
    unattended.start_agent()
    unattended.await_agent()
    unattended.insists_on_a_task()
    unattended.moves_only_after_an_answer()


def test_the_agent_stops_the_robot_when_the_gate_is_killed(unattended):
    unattended.gate.kill()
    unattended.stops()
    unattended.fails_with("gate_lost")
    unattended.start_gate()
    unattended.moves_only_after_an_answer()


def test_a_new_gate_stops_a_robot_that_both_left_running(moving):
    for process in (moving.agent, moving.gate):
        process.kill()
        moving.ends(process)
    # Whatever was the last command, the driver is now carrying out this one.
    moving.watch(2)
    moving.robot.velocity, moving.robot.steps_at_rest = (0.3, 0.0, 0.0), 0
    moving.start_gate()
    moving.stops()


@POLITE
def test_a_signalled_agent_cancels_its_task(moving, ending):
    result = moving.goal.get_result_async()
    moving.watch(4)
    moving.agent.send_signal(ending)
    assert moving.ends(moving.agent) == 0
    moving.stops()
    ended = moving.loop.result(result, "the task's result")
    assert (ended.status, ended.result.outcome) == (GoalStatus.STATUS_CANCELED, "cancelled")


@POLITE
def test_a_signalled_gate_flushes_a_stop(make, ending):
    # There is no agent, whose last-resort stop would hide a missing one.
    trial = make()
    trial.start_gate()
    trial.await_gate()
    trial.console.stick = (0.3, 0.0, 0.0)
    trial.moves()
    trial.gate.send_signal(ending)
    assert trial.ends(trial.gate) == 0
    trial.stops()


def test_a_gate_that_was_shut_down_in_mid_motion_comes_back_needing_an_answer(unattended):
    unattended.gate.terminate()
    assert unattended.ends(unattended.gate) == 0
    unattended.stops()
    unattended.fails_with("shutdown")
    unattended.start_gate()
    unattended.moves_only_after_an_answer()


@pytest.mark.parametrize("name", ["agent", "gate"])
def test_a_frozen_process_stops_the_robot_and_thawing_resumes_nothing(unattended, name):
    process = getattr(unattended, name)
    process.send_signal(signal.SIGSTOP)
    unattended.stops()
    process.send_signal(signal.SIGCONT)
    unattended.until(unattended.console.failures, "the skill to fail")
    assert unattended.console.failures()[0] in ("lease", "gate_lost", "stale_pose")
    unattended.moves_only_after_an_answer()
