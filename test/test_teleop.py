import signal

from harness.velocity import ZERO, velocity_of


def test_the_stick_takes_over_and_autonomy_then_needs_an_answer(unattended):
    console, robot = unattended.console, unattended.robot
    console.stick = (-0.2, 0.0, 0.0)
    unattended.until(lambda: robot.velocity == console.stick, "the operator's command")
    taken_at, place = len(robot.commands), robot.x
    unattended.fails_with("operator_override", times=3)
    unattended.moves()
    assert robot.x < place
    assert all(velocity_of(command)[0] <= 0 for command in robot.commands[taken_at:])

    # A stick that falls silent is zero, and its last input is never sent again.
    console.stick = None
    unattended.stops()
    unattended.moves_only_after_an_answer()


def test_an_idle_stick_takes_nothing_over(moving):
    for idle in (ZERO, (0.01, 0.0, -0.01)):
        moving.console.stick = idle
        moving.watch()
        moving.moves()
    assert "teleop" not in {state.source for state in moving.console.states}


def test_the_stick_is_held_to_the_speed_limits(make):
    trial = make()
    trial.start_gate()
    trial.await_gate()
    trial.console.stick = (5.0, 0.0, 0.0)
    trial.moves()
    assert max(velocity_of(command)[0] for command in trial.robot.commands) == 0.5


def test_input_that_queued_while_the_gate_was_frozen_moves_nothing(make):
    trial = make()
    trial.start_gate()
    trial.await_gate()
    trial.gate.send_signal(signal.SIGSTOP)
    trial.watch(2)
    trial.console.stick = (0.3, 0.0, 0.0)
    trial.watch(4)
    trial.console.stick = None
    trial.watch()
    trial.gate.send_signal(signal.SIGCONT)
    trial.until(lambda: "teleop" in {state.source for state in trial.console.states}, "the queued input")
    trial.has_not_moved()
