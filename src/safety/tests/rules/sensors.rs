//! Pauses: missing sensors, simulated time and other publishers.

use crate::rig::*;

fn simulated() -> Rig {
    Rig::with(|settings| settings.simulated_time = true)
}

#[test]
fn nothing_that_was_never_received_looks_fresh_at_time_zero() {
    let mut rig = Rig::boot(Settings { simulated_time: true, ..settings() }, Saved::default());
    let holds = Vec::from(rig.gate.holds(rig.now));
    assert_eq!(holds, [Cause::Clock, Cause::Odometry, Cause::Scan, Cause::Battery]);
    rig.open();
    rig.drive(AHEAD);
    assert_eq!((rig.cause(), rig.published.len()), (Some(Cause::Clock), 0));
}

#[test]
fn each_silent_sensor_pauses_the_motion_after_its_timeout() {
    for (cause, timeout) in [(Cause::Odometry, 500), (Cause::Scan, 500), (Cause::Clock, 300)] {
        let mut rig = simulated().moving();
        rig.odometry.take_if(|_| cause == Cause::Odometry);
        rig.scan.take_if(|_| cause == Cause::Scan);
        rig.clock_runs = cause != Cause::Clock;
        assert_eq!(rig.run(ms(timeout)), AHEAD);
        rig.step(INSTANT);
        rig.assert_stopped(cause);
    }
}

#[test]
fn a_driver_that_repeats_its_last_message_is_as_good_as_silent() {
    let mut rig = simulated().moving();
    for _ in 0..31 {
        rig.epoch -= ms(100);
        rig.step(ms(100));
    }
    let holds = Vec::from(rig.gate.holds(rig.now));
    assert_eq!(
        (rig.command, holds),
        (STOP, vec![Cause::Clock, Cause::Odometry, Cause::Scan, Cause::Battery])
    );
}

#[test]
fn a_sensor_that_the_profile_declares_absent_is_neither_awaited_nor_heard() {
    let mut rig = Rig::with(|settings| {
        (settings.profile.odometry, settings.profile.scan, settings.profile.battery) = (None, None, None)
    });
    (rig.odometry, rig.map_pose, rig.clock_runs) = (None, None, false);
    (rig.scan, rig.charge) = (Some(scan_of(24, |_| 0.4)), Some(0.0));
    assert_eq!(rig.moving().run(ms(4000)), AHEAD);
}

#[test]
fn a_motion_outlasts_pauses_of_three_seconds_and_no_longer() {
    let mut rig = Rig::new().moving();
    for (pause, after) in [(ms(3000), AHEAD), (ms(3000), AHEAD), (ms(3000) + INSTANT, STOP)] {
        rig.send(Input::OtherPublisher(true));
        rig.assert_stopped(Cause::OtherPublisher);
        rig.run(pause);
        assert_eq!(rig.send(Input::OtherPublisher(false)), after);
    }
    rig.assert_voided(Cause::OtherPublisher);
}

#[test]
fn a_long_pause_before_setting_off_ends_the_motion_and_voids_nothing() {
    let mut rig = Rig::new();
    rig.send(Input::OtherPublisher(true));
    rig.open();
    rig.drive(AHEAD);
    rig.run(ms(3100));
    rig.send(Input::OtherPublisher(false));
    assert_eq!(rig.state(), Some(MotionState::Ended(Cause::OtherPublisher)));
    assert_eq!((rig.open(), rig.published.len()), (Some(MotionState::Approved), 0));
}

#[test]
fn a_rewound_clock_voids_the_motion_and_the_new_stamps_are_believed_at_once() {
    let mut rig = simulated().moving();
    rig.stick = Some(STOP);
    rig.step(ms(10));
    rig.epoch = Duration::ZERO;
    rig.send(Input::Clock(rig.stamp()));
    let holds = Vec::from(rig.gate.holds(rig.now));
    assert_eq!(
        (rig.command, holds),
        (STOP, vec![Cause::Clock, Cause::Odometry, Cause::Scan, Cause::Battery])
    );
    rig.stick = Some(BACK);
    assert_eq!(rig.step(ms(10)), BACK);
    rig.stick = Some(STOP);
    rig.run(ms(990) - INSTANT);
    rig.assert_stopped(Cause::Clock);
    rig.step(INSTANT);
    rig.assert_voided(Cause::Clock);
}

#[test]
fn a_repeated_clock_reading_is_no_rewind() {
    let mut rig = simulated().moving();
    assert_eq!(rig.send(Input::Clock(rig.stamp())), AHEAD);
}

#[test]
fn the_most_restrictive_cause_is_named_and_every_hold_is_listed() {
    let mut rig = Rig::new();
    rig.charge = Some(0.08);
    rig.step(ms(10));
    let mut expected = vec![Cause::BatteryLow];
    for (input, cause) in [
        (Input::OtherPublisher(true), Cause::OtherPublisher),
        (Input::Teleop { stamp: Duration::ZERO, velocity: AHEAD }, Cause::Teleop),
        (Input::Shutdown, Cause::Shutdown),
        (Input::Estop(true), Cause::Estop),
    ] {
        rig.send(input);
        expected.insert(0, cause);
        assert_eq!((rig.cause(), &Vec::from(rig.gate.holds(rig.now))), (Some(cause), &expected));
    }
}
