use crate::rig::*;
use MotionState::{Approved, Ended, Pending};

fn strict() -> Rig {
    Rig::with(|settings| settings.require_approval = true)
}

/// With the id that was answered.
fn whole_task_approved() -> (Rig, MotionId) {
    let mut rig = strict();
    rig.open();
    let answered = rig.lease.motion;
    rig.answer(answered, true, true);
    (rig, answered)
}

#[test]
fn nothing_moves_until_the_request_is_approved() {
    let mut rig = strict();
    assert_eq!(rig.open(), Some(Pending));
    rig.drive(AHEAD);
    rig.run(ms(500));
    assert_eq!((rig.cause(), rig.published.len()), (Some(Cause::Approval), 0));
    rig.approve();
    assert_eq!(rig.command, STOP, "a command sent before the answer is not kept");
    assert_eq!((rig.drive(AHEAD), rig.cause()), (AHEAD, None));
}

#[test]
fn approval_is_off_only_if_the_gate_and_the_agent_both_say_so() {
    for (gate, needs_approval, expected) in
        [(false, false, Approved), (true, false, Pending), (false, true, Pending), (true, true, Pending)]
    {
        let mut rig = Rig::with(|settings| settings.require_approval = gate);
        rig.intend(Intent::Ask { needs_approval });
        assert_eq!(rig.state(), Some(expected));
    }
}

#[test]
fn an_answer_counts_for_its_own_id_only() {
    let mut rig = strict();
    rig.answer(MotionId(1), true, true);
    assert_eq!(rig.open(), Some(Pending), "an answer given before its request");
    rig.answer(MotionId(9), true, true);
    rig.answer(MotionId(9), false, false);
    assert_eq!(rig.state(), Some(Pending));
}

#[test]
fn an_answer_counts_once() {
    let mut rig = strict().moving();
    let first = rig.lease.motion;
    rig.answer(first, true, true);
    rig.intend(Intent::End);
    rig.answer(first, true, true);
    assert_eq!(rig.state(), Some(Ended(Cause::Finished)));
    rig.open();
    rig.answer(first, true, true);
    assert_eq!(rig.state(), Some(Pending));
}

#[test]
fn a_denied_request_cannot_be_approved_after_all() {
    let mut rig = strict();
    rig.open();
    rig.answer(rig.lease.motion, false, false);
    rig.approve();
    rig.assert_voided(Cause::Denied);
}

#[test]
fn a_later_denial_stops_the_motion() {
    let mut rig = Rig::new().moving();
    assert_eq!(rig.answer(rig.lease.motion, false, false), STOP);
    rig.assert_voided(Cause::Denied);
}

#[test]
fn a_request_lapses_after_300_seconds_but_an_approved_motion_does_not() {
    for (approves, expected) in [(false, Ended(Cause::Unanswered)), (true, Approved)] {
        let mut rig = Rig::with(|settings| {
            (settings.profile.odometry, settings.profile.scan, settings.profile.battery) = (None, None, None);
            settings.require_approval = true;
        });
        rig.open();
        for _ in 0..600 {
            rig.now += ms(500);
            rig.intend(ASK);
        }
        assert_eq!(rig.state(), Some(Pending));
        if approves {
            rig.approve();
        }
        rig.now += INSTANT;
        rig.approve();
        assert_eq!(rig.state(), Some(expected));
    }
}

#[test]
fn a_whole_task_approval_covers_that_task_alone() {
    let (mut rig, _) = whole_task_approved();
    assert_eq!(rig.open(), Some(Approved));
    rig.lease.task_id += 1;
    assert_eq!(rig.open(), Some(Pending));
}

#[test]
fn denying_the_answered_request_withdraws_a_whole_task_approval() {
    let (mut rig, answered) = whole_task_approved();
    rig.open();
    rig.drive(AHEAD);
    assert_eq!(rig.answer(MotionId(99), false, false), AHEAD);
    assert_eq!(rig.answer(answered, false, false), STOP);
    rig.assert_voided(Cause::Denied);
}

#[test]
fn an_intervention_between_motions_voids_a_whole_task_approval() {
    for [on, off] in [
        [true, false].map(Input::Estop),
        [AHEAD, STOP].map(|velocity| Input::Teleop { stamp: Duration::ZERO, velocity }),
        [0.01, 0.9].map(|charge| Input::Battery { stamp: Duration::ZERO, charge }),
    ] {
        let (mut rig, _) = whole_task_approved();
        rig.intend(Intent::End);
        rig.send(on);
        rig.send(off);
        assert_eq!((rig.release(), rig.open()), (Ok(()), Some(Pending)), "{on:?}");
    }
}

#[test]
fn an_answer_given_during_a_latch_approves_nothing() {
    let mut rig = Rig::new();
    rig.send(Input::Estop(true));
    rig.send(Input::Estop(false));
    rig.open();
    rig.answer(rig.lease.motion, true, true);
    assert_eq!(rig.release(), Ok(()));
    rig.assert_voided(Cause::Estop);
}

#[test]
fn one_fresh_answer_restores_unattended_running() {
    let mut rig = Rig::new().moving();
    rig.teleop(BACK);
    rig.teleop(STOP);
    rig.assert_voided(Cause::Teleop);
    assert_eq!(rig.open(), Some(Approved));
}
