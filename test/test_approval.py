import re

from bt_agent.msg import ApprovalRequest
from harness.rig import call


def asking(make, calls=None):
    trial = make().start(calls)
    trial.goal = trial.console.send_goal("Go to the mast.")
    return trial, trial.next_request()


def test_a_request_says_what_will_happen_and_only_its_own_id_answers_it(make):
    trial, request = asking(make)
    assert request.skill == "navigate"
    assert re.search(r"\bfar\b.* 29\d\.\d m", request.summary)
    for wrong in ("", "yes", "m0123456789abcdef"):
        trial.console.answer(ApprovalRequest(id=wrong), True, whole_task=True)
    trial.moves_only_after_an_answer()
    trial.until(lambda: trial.console.request is None, "the request to be withdrawn")


def test_a_denial_reaches_the_actor_and_cannot_be_overturned(make):
    trial, denied = asking(make)
    trial.console.answer(denied, False)
    trial.console.answer(denied, True)
    trial.fails_with("denied")
    assert trial.next_request(after=denied).id != denied.id
    trial.console.answer(denied, True, whole_task=True)
    trial.moves_only_after_an_answer()


def test_a_denial_in_mid_motion_stops_the_robot_and_the_old_approval_is_spent(moving):
    console = moving.console
    console.approves = False
    request = console.requests[-1]
    console.answer(request, False)
    moving.fails_with("denied")
    moving.stops()
    moving.next_request(after=request)
    for _ in range(5):
        console.answer(request, True)
    moving.moves_only_after_an_answer()


def test_an_answer_that_comes_after_a_cancel_moves_nothing(make):
    trial, request = asking(make)
    trial.console.send_cancel()
    assert trial.console.result(trial.goal).result.outcome == "cancelled"
    trial.until(lambda: trial.console.request is None, "the request to be withdrawn")
    trial.console.answer(request, True, whole_task=True)
    trial.console.send_goal("Go to the mast.")
    trial.moves_only_after_an_answer()


def test_a_whole_task_approval_lasts_for_that_task_only(make):
    trial, request = asking(make, [call("navigate", target="near"), call("navigate", target="far")])
    console = trial.console
    console.answer(request, True, whole_task=True)
    trial.until(lambda: console.details("success"), "the first arrival")
    trial.moves()
    assert console.requests == [request]

    console.send_cancel()
    console.result(trial.goal)
    trial.stops()
    console.send_goal("And again.")
    trial.moves_only_after_an_answer()


def test_an_estop_voids_a_whole_task_approval(make):
    trial, request = asking(make)
    trial.console.answer(request, True, whole_task=True)
    trial.moves()
    trial.console.send_estop(True)
    trial.console.send_estop(False)
    trial.await_gate("estop")
    trial.stops()
    trial.releases()
    trial.console.answer(request, True, whole_task=True)
    trial.moves_only_after_an_answer()


def test_approval_is_off_only_if_both_nodes_say_so(make):
    off = {"require_approval": False}
    for gate, agent in ((off, {}), ({}, off)):
        trial = make().start(gate=gate, agent=agent)
        trial.console.send_goal("Go to the mast.")
        trial.next_request()
        trial.has_not_moved()

    trial = make(**off).start()
    trial.console.send_goal("Go to the mast.")
    trial.moves()
    assert trial.console.requests == []
