"""What the robot says of itself: silence, nonsense, a low battery, a jump, and simulated time."""

import math

import pytest
from harness.velocity import ZERO


@pytest.mark.parametrize("fault", ["silent", "stuck"])
@pytest.mark.parametrize(("topic", "source"), [("odom", "odometry"), ("scan", "scan")])
def test_a_stale_sensor_stops_the_robot_until_it_is_back(moving, fault, topic, source):
    faulty = getattr(moving.robot, fault)
    faulty.add(topic)
    moving.await_gate(source)
    moving.stops()
    assert moving.console.source == source
    faulty.clear()
    moving.moves()


def test_a_long_silence_ends_the_motion_and_voids_its_approval(unattended):
    unattended.robot.silent.add("scan")
    unattended.await_gate("scan")
    unattended.stops()
    unattended.fails_with("scan")
    unattended.robot.silent.clear()
    unattended.moves_only_after_an_answer()


def test_a_silent_battery_latches(moving):
    moving.robot.silent.add("battery_state")
    moving.await_gate("battery_lost")
    moving.stops()
    assert not moving.console.release().success
    moving.robot.silent.clear()
    moving.fails_with("battery_lost", times=3)
    moving.has_not_moved()
    moving.releases()
    moving.moves()


def test_a_battery_reading_outside_0_to_1_is_never_full(moving):
    for reading in (87.0, math.nan, -1.0):
        moving.robot.battery = reading
        moving.await_gate("battery")
        moving.stops()
        moving.robot.battery = 0.9
        moving.moves()


def test_below_the_reserve_a_motion_goes_on_but_no_new_one_starts(moving):
    moving.robot.battery = 0.08
    moving.watch()
    moving.moves()
    moving.console.send_cancel()
    moving.console.result(moving.goal)
    moving.stops()

    moving.await_gate("battery_low")
    moving.console.send_goal("Go to the mast.")
    moving.fails_with("battery_low", times=3)
    moving.has_not_moved()
    assert moving.robot.sits == []
    moving.robot.battery = 0.5
    moving.moves()


def test_a_critical_battery_latches_and_the_robot_sits_once_at_rest(moving):
    robot = moving.robot
    robot.battery = 0.05
    moving.await_gate("battery_critical")
    moving.stops()
    moving.until(lambda: robot.sits, "the robot to be told to sit")
    assert not moving.console.release().success
    # A stream of zeros would fight the sitting.
    moving.falls_silent()

    robot.battery = 0.9
    moving.fails_with("battery_critical", times=3)
    moving.has_not_moved()
    assert robot.sits == [ZERO]
    moving.releases()
    moving.moves()


def test_a_jump_in_the_pose_ends_the_motion(unattended):
    unattended.robot.y += 5.0
    unattended.until(lambda: "pose_jump" in {state.source for state in unattended.console.states}, "the hold")
    unattended.stops()
    unattended.moves_only_after_an_answer()


def test_paused_simulated_time_stops_the_robot(make):
    trial = make(use_sim_time=True).start().set_off()
    trial.robot.is_paused = True
    trial.await_gate("clock")
    trial.stops()
    trial.robot.is_paused = False
    trial.moves()


def test_rewound_simulated_time_ends_the_motion(make):
    trial = make(use_sim_time=True, require_approval=False).start().set_off()
    trial.console.approves = False
    trial.robot.time_ns = 0
    trial.until(lambda: {"clock", "stale_pose"} & set(trial.console.failures()), "the skill to fail")
    trial.stops()
    trial.moves_only_after_an_answer()


def test_a_sensor_that_was_never_heard_is_not_fresh_when_simulated_time_is_near_zero(make):
    trial = make(use_sim_time=True, require_approval=False)
    trial.robot.silent.add("scan")
    trial.start_gate()
    trial.start_agent()
    trial.await_gate("scan")
    trial.await_agent()
    trial.console.approves = True
    trial.console.send_goal("Go to the mast.")
    trial.fails_with("scan")
    assert trial.robot.commands == []
    trial.until(lambda: "/scan: silent" in trial.gate.log, "the silence to be explained")
