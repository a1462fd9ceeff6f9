use crate::rig::*;
use MotionState::{Approved, Ended};

#[test]
fn the_robot_stops_when_the_agent_dies() {
    let mut rig = Rig::new().moving();
    rig.intent = None;
    assert_eq!(rig.run(ms(120)), AHEAD);
    rig.step(INSTANT);
    rig.assert_stopped(Cause::Lease);
}

#[test]
fn a_motion_resumes_within_the_grace_period_and_is_dead_after_it() {
    let mut rig = Rig::new().moving();
    rig.intent = None;
    assert_eq!((rig.run(ms(500)), rig.drive(AHEAD)), (STOP, AHEAD));
    rig.intent = None;
    rig.run(ms(500));
    rig.now += INSTANT;
    assert_eq!(rig.drive(AHEAD), STOP);
    rig.step(ms(10));
    rig.assert_voided(Cause::Lease);
}

#[test]
fn a_lapsed_lease_is_not_reported_while_the_agent_wants_no_motion() {
    let mut rig = Rig::new();
    rig.open();
    rig.skip(ms(200));
    assert_eq!((rig.cause(), rig.state()), (None, Some(Approved)));
}

#[test]
fn a_lease_runs_from_the_counter_it_echoes_not_from_its_arrival() {
    let mut rig = Rig::new();
    rig.open();
    let queued = [(); 2].map(|()| rig.next_lease(Intent::Drive(AHEAD)));
    rig.now += ms(120);
    assert_eq!(rig.send(Input::Lease(queued[0])), AHEAD);
    rig.now += INSTANT;
    assert_eq!(rig.send(Input::Lease(queued[1])), STOP);
}

#[test]
fn a_request_older_than_the_grace_period_opens_nothing() {
    for (age, expected) in [(ms(500), Some(Approved)), (ms(500) + INSTANT, None)] {
        let mut rig = Rig::new();
        let late = rig.next_lease(ASK);
        rig.run(age);
        rig.send(Input::Lease(late));
        assert_eq!(rig.state(), expected);
    }
}

#[test]
fn a_late_or_repeated_command_cannot_overwrite_a_stop() {
    for stop in [Intent::Drive(STOP), Intent::End] {
        let mut rig = Rig::new().moving();
        let overtaken = rig.next_lease(Intent::Drive(AHEAD));
        assert_eq!(rig.intend(stop), STOP);
        assert_eq!(rig.send(Input::Lease(overtaken)), STOP);
        assert_eq!(rig.send(Input::Lease(Lease { sequence: rig.lease.sequence, ..overtaken })), STOP);
    }
}

#[test]
fn an_ended_motion_never_opens_again() {
    let mut rig = Rig::new().moving();
    rig.intend(Intent::End);
    rig.intend(ASK);
    assert_eq!((rig.drive(AHEAD), rig.state()), (STOP, Some(Ended(Cause::Finished))));
    assert_eq!(rig.open(), Some(Approved));
}

#[test]
fn an_end_counts_however_late_but_only_for_its_own_motion() {
    let mut rig = Rig::new().moving();
    rig.run(ms(600));
    let late = Lease { sequence: 0, counter: 0, intent: Intent::End, ..rig.lease };
    assert_eq!(rig.send(Input::Lease(Lease { motion: MotionId(99), ..late })), AHEAD);
    assert_eq!(rig.send(Input::Lease(late)), STOP);
}

#[test]
fn a_motion_halted_before_its_request_arrives_never_opens() {
    let mut rig = Rig::new();
    let request = rig.next_lease(ASK);
    rig.intend(Intent::End);
    rig.send(Input::Lease(request));
    assert_eq!(rig.status().motion, None);
}

#[test]
fn two_motions_never_overlap() {
    let mut rig = Rig::new().moving();
    let first = rig.lease.motion;
    rig.open();
    assert_eq!(rig.command, STOP);
    let straggler = Lease { motion: first, ..rig.next_lease(Intent::Drive(AHEAD)) };
    assert_eq!((rig.send(Input::Lease(straggler)), rig.drive(BACK)), (STOP, BACK));
}

#[test]
fn a_lease_from_another_boot_or_from_the_future_moves_nothing_and_jams_nothing() {
    let mut rig = Rig::new();
    rig.open();
    let good = rig.next_lease(Intent::Drive(AHEAD));
    for (boot_id, counter) in [(BOOT + 1, good.counter), (BOOT, good.counter + 1), (BOOT, u64::MAX)] {
        assert_eq!(rig.send(Input::Lease(Lease { boot_id, counter, sequence: u64::MAX, ..good })), STOP);
    }
    assert_eq!(rig.send(Input::Lease(good)), AHEAD);
}

#[test]
fn a_command_that_is_not_a_number_is_a_stop() {
    for bad in [f64::NAN, f64::INFINITY] {
        for velocity in [
            Velocity { forward: bad, ..SPIN },
            Velocity { sideways: bad, ..AHEAD },
            Velocity { turn: bad, ..AHEAD },
        ] {
            assert_eq!(Rig::new().moving().drive(velocity), STOP);
        }
    }
}

#[test]
fn the_pulse_carries_what_a_lease_must_echo() {
    let status = Rig::new().status();
    assert_eq!((status.boot_id, status.counter), (BOOT, 100_000));
}
