import signal

import pytest
from harness.rig import call


def test_it_latches_against_a_retrying_actor_and_an_approving_operator(moving):
    moving.console.send_estop(True)
    moving.console.send_estop(False)
    moving.await_gate("estop")
    moving.stops()
    moving.fails_with("estop", times=10)
    moving.console.stick = (0.3, 0.0, 0.0)
    moving.has_not_moved()
    assert moving.console.states[-1].held
    assert moving.console.source == "estop"


def test_release_is_refused_while_pressed_and_resumes_nothing(unattended):
    console = unattended.console
    console.send_estop(True)
    unattended.await_gate("estop")
    unattended.stops()
    refusal = console.release()
    assert not refusal.success
    assert "e-stop" in refusal.message

    console.send_estop(False)
    unattended.has_not_moved()
    assert console.source == "estop"
    unattended.releases()
    unattended.moves_only_after_an_answer()


def test_release_is_refused_until_the_stick_is_neutral(make):
    trial = make()
    trial.start_gate()
    trial.await_gate()
    trial.console.send_estop(True)
    trial.console.send_estop(False)
    trial.await_gate("estop")
    trial.console.stick = (0.3, 0.0, 0.0)
    trial.has_not_moved()
    refusal = trial.console.release()
    assert not refusal.success
    assert "teleop" in refusal.message
    trial.console.stick = None
    trial.releases()
    trial.has_not_moved()


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGTERM], ids=lambda ending: ending.name)
def test_the_latch_survives_a_restart(unattended, ending):
    unattended.console.send_estop(True)
    unattended.console.send_estop(False)
    unattended.await_gate("estop")
    unattended.until(lambda: "estop" in (unattended.state_dir / "gate.latch").read_text(), "the saved latch")
    unattended.stops()
    unattended.gate.send_signal(ending)
    unattended.ends(unattended.gate)

    unattended.start_gate()
    unattended.await_gate("estop")
    unattended.console.events.clear()
    unattended.fails_with("estop", times=3)
    unattended.releases()
    unattended.moves_only_after_an_answer()


def test_an_unreadable_latch_means_held(make):
    trial = make(require_approval=False)
    trial.state_dir.mkdir()
    (trial.state_dir / "gate.latch").write_bytes(b"\xff\x00 torn")
    trial.start_gate()
    trial.start_agent()
    trial.await_gate("latch_unreadable")
    trial.await_agent()
    trial.console.send_goal("Go to the mast.")
    trial.fails_with("latch_unreadable", times=3)
    trial.releases()
    trial.moves_only_after_an_answer()


def test_a_silent_heartbeat_is_a_stop(make):
    trial = make()
    trial.start_gate(estop_heartbeat=2.0)
    trial.start_agent()
    trial.await_gate("estop_unheard")
    trial.console.estop = False
    trial.await_gate()
    trial.await_agent()
    trial.set_off()

    trial.console.estop = None
    trial.await_gate("estop_silent")
    trial.stops()
    assert not trial.console.release().success
    trial.console.estop = False
    trial.fails_with("estop_silent", times=3)
    trial.has_not_moved()
    trial.releases()
    trial.moves()


def test_the_actor_can_report_a_hold_and_give_up(make):
    calls = [
        call("navigate", target="far"),
        call("report", text="Held."),
        call("finish", outcome="infeasible"),
    ]
    trial = make().start(calls).set_off()
    trial.console.send_estop(True)
    result = trial.console.result(trial.goal).result
    assert (result.outcome, result.reports) == ("infeasible", ["Held."])
    assert trial.console.failures() == ["estop"]
    trial.stops()
