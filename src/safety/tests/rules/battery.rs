use crate::rig::*;

fn report(rig: &mut Rig, charge: f64) -> Option<Cause> {
    rig.charge = Some(charge);
    rig.step(ms(10));
    rig.cause()
}

#[test]
fn the_levels_are_below_ten_percent_and_at_five_in_single_precision() {
    let (low, critical) = (Some(Cause::BatteryLow), Some(Cause::BatteryCritical));
    for (charge, expected) in
        [(1.0_f32, None), (0.1, None), (0.099, low), (0.051, low), (0.05, critical), (0.0, critical)]
    {
        let mut rig = Rig::new();
        assert_eq!((report(&mut rig, charge.into()), rig.status().battery), (expected, Some(charge.into())));
    }
}

#[test]
fn a_motion_under_way_may_finish_on_the_reserve_but_no_new_one_starts() {
    let mut rig = Rig::new().moving();
    assert_eq!((report(&mut rig, 0.08), rig.command), (None, AHEAD));
    assert_eq!((rig.open(), rig.drive(AHEAD)), (Some(MotionState::Ended(Cause::BatteryLow)), STOP));
    report(&mut rig, 0.5);
    assert_eq!((rig.open(), rig.sits.len()), (Some(MotionState::Approved), 0));
}

#[test]
fn an_approved_motion_that_has_not_set_off_counts_as_new() {
    let mut rig = Rig::new();
    rig.open();
    report(&mut rig, 0.08);
    assert_eq!(rig.state(), Some(MotionState::Ended(Cause::BatteryLow)));
}

#[test]
fn a_critical_level_latches_until_a_better_reading_and_a_release() {
    let mut rig = Rig::new().moving();
    for charge in [0.04, f64::NAN] {
        report(&mut rig, charge);
        assert_eq!(rig.release(), Err(Refusal::Persists(Cause::BatteryCritical)));
    }
    report(&mut rig, 0.8);
    rig.assert_stopped(Cause::BatteryCritical);
    assert_eq!(rig.release(), Ok(()));
    rig.assert_voided(Cause::BatteryCritical);
}

#[test]
fn the_robot_sits_once_after_it_is_still_and_the_zeros_have_ceased() {
    let mut rig = Rig::new().moving();
    rig.odometry = Some((Pose::default(), AHEAD));
    report(&mut rig, 0.04);
    rig.run(ms(500));
    rig.odometry = Some((Pose::default(), STOP));
    rig.step(INSTANT);
    let still = rig.now;
    rig.run(ms(1000));
    assert_eq!(rig.sits, [still + ms(300)]);
    assert_eq!(rig.published.last(), Some(&(still + ms(200), STOP)));
}

#[test]
fn it_sits_even_if_the_reading_recovers_when_it_stops_and_again_after_a_release() {
    let mut rig = Rig::new();
    for sits in [1, 2] {
        rig = rig.moving();
        report(&mut rig, 0.049);
        report(&mut rig, 0.2);
        rig.run(ms(600));
        assert_eq!((rig.sits.len(), rig.release()), (sits, Ok(())));
    }
}

#[test]
fn it_does_not_sit_under_an_estop_or_while_the_operator_holds_the_stick() {
    for (estop, stick) in [(Some(true), None), (None, Some(AHEAD))] {
        let mut rig = Rig::new();
        (rig.estop, rig.stick) = (estop, stick);
        rig.scan = Some(scan_of(24, |_| 0.45));
        report(&mut rig, 0.04);
        assert_eq!((rig.run(ms(1000)), rig.sits.len()), (STOP, 0));
    }
}

#[test]
fn a_percentage_a_negative_number_or_nan_is_never_read_as_full() {
    for charge in [85.0, 100.0, 1.01, -1.0, -0.01, f64::NAN, f64::INFINITY] {
        let mut rig = Rig::new().moving();
        report(&mut rig, charge);
        rig.assert_stopped(Cause::Battery);
        assert_eq!(rig.status().battery, None);
        assert_eq!((report(&mut rig, 0.99), rig.command), (None, AHEAD), "after {charge}");
    }
}

#[test]
fn the_last_percent_of_a_sender_that_counts_to_100_is_not_read_as_full() {
    let mut rig = Rig::new();
    for charge in [3.0, 1.0, 2.0, 1.4, 0.9, 0.4] {
        assert_eq!(report(&mut rig, charge), Some(Cause::Battery), "{charge}");
    }
}

#[test]
fn three_seconds_of_silence_latch_in_motion() {
    let mut rig = Rig::new().moving();
    rig.charge = None;
    assert_eq!((rig.run(ms(3000)), rig.step(INSTANT)), (AHEAD, STOP));
    assert_eq!(rig.release(), Err(Refusal::Persists(Cause::BatteryLost)));
    assert_eq!((report(&mut rig, 0.9), rig.release()), (Some(Cause::BatteryLost), Ok(())));
    rig.assert_voided(Cause::BatteryLost);
}

#[test]
fn silence_at_rest_is_only_a_pause() {
    let mut rig = Rig::new();
    rig.charge = None;
    rig.open();
    rig.run(ms(3100));
    assert_eq!((rig.cause(), report(&mut rig, 0.9)), (Some(Cause::Battery), None));
}

#[test]
fn a_frozen_gate_does_not_blame_the_battery() {
    let mut rig = Rig::new().moving();
    assert_eq!((rig.step(ms(5000)), rig.cause()), (STOP, None));
    rig.assert_voided(Cause::Lease);
}

#[test]
fn a_paused_simulator_does_not_blame_the_battery() {
    // In the first, the clock and the battery run out together. In the second, the clock is back first.
    for (head_start, pause) in [(2700, 400), (0, 3100)] {
        let mut rig = Rig::with(|settings| settings.simulated_time = true).moving();
        rig.charge = None;
        rig.run(ms(head_start));
        rig.clock_runs = false;
        rig.run(ms(pause));
        rig.clock_runs = true;
        assert_eq!((report(&mut rig, 0.9), rig.command), (None, AHEAD));
    }
}
