use crate::rig::*;

fn stamped(seconds: u64, velocity: Velocity) -> Input<'static> {
    Input::Teleop { stamp: Duration::from_secs(seconds), velocity }
}

#[test]
fn it_takes_over_at_once_and_voids_the_motion() {
    let mut rig = Rig::new().moving();
    assert_eq!((rig.teleop(BACK), rig.drive(AHEAD), rig.cause()), (BACK, BACK, Some(Cause::Teleop)));
    assert_eq!((rig.teleop(STOP), rig.cause()), (STOP, None));
    rig.assert_voided(Cause::Teleop);
}

#[test]
fn only_input_beyond_the_deadband_takes_over() {
    for axis in [Velocity::new(1.0, 0.0, 0.0), Velocity::new(0.0, -1.0, 0.0), SPIN] {
        let mut rig = Rig::new().moving();
        assert_eq!((rig.teleop(STOP), rig.teleop(axis.scaled(0.02))), (AHEAD, AHEAD));
        assert_eq!(rig.teleop(axis.scaled(0.021)), axis.scaled(0.021));
    }
}

#[test]
fn it_passes_within_the_speed_limits() {
    assert_near(Rig::new().teleop(Velocity::new(2.0, 0.0, 2.0)), Velocity::new(0.5, 0.0, 0.5));
}

#[test]
fn old_input_is_never_republished() {
    let mut rig = Rig::new();
    rig.teleop(AHEAD);
    assert_eq!((rig.run(ms(250)), rig.step(INSTANT), rig.cause()), (AHEAD, STOP, None));
    rig.published.clear();
    rig.run(ms(1000));
    assert!(rig.published.iter().all(|&(_, command)| command == STOP));
}

#[test]
fn a_stuck_sender_that_repeats_its_stamp_holds_autonomy_but_drives_nothing() {
    let mut rig = Rig::new();
    let commands = [(); 4].map(|()| {
        rig.step(ms(100));
        rig.send(stamped(5, AHEAD))
    });
    assert_eq!((commands, rig.cause()), ([AHEAD, AHEAD, AHEAD, STOP], Some(Cause::Teleop)));
}

#[test]
fn input_with_an_old_stamp_still_takes_over_or_stops() {
    let mut rig = Rig::new().moving();
    assert_eq!(rig.send(stamped(9, STOP)), AHEAD);
    rig.send(stamped(5, BACK));
    rig.assert_stopped(Cause::Teleop);
    assert_eq!(rig.send(stamped(10, BACK)), BACK);
    assert_eq!((rig.send(stamped(10, STOP)), rig.send(stamped(10, BACK))), (STOP, STOP));
}

#[test]
fn input_that_is_not_a_number_takes_over_and_moves_nothing() {
    for bad in [f64::NAN, f64::NEG_INFINITY] {
        let mut rig = Rig::new().moving();
        rig.teleop(Velocity { sideways: bad, ..AHEAD });
        rig.assert_stopped(Cause::Teleop);
    }
}

#[test]
fn input_that_queued_while_the_gate_was_frozen_moves_nothing() {
    let mut rig = Rig::new();
    rig.stick = Some(AHEAD);
    assert_eq!(rig.step(ms(250)), AHEAD);
    rig.step(ms(250) + INSTANT);
    rig.assert_stopped(Cause::Teleop);
    assert_eq!((rig.run(ms(200) - INSTANT), rig.step(INSTANT)), (STOP, AHEAD));
}

#[test]
fn it_can_bring_home_a_robot_with_no_sensors_and_a_flat_battery() {
    let mut rig = Rig::new();
    (rig.odometry, rig.scan, rig.charge) = (None, None, Some(0.01));
    rig.run(ms(600));
    assert_eq!((rig.teleop(AHEAD), rig.cause()), (AHEAD, Some(Cause::BatteryCritical)));
}

#[test]
fn it_is_stopped_by_what_the_scan_sees_but_not_by_what_it_misses() {
    let mut rig = Rig::new();
    rig.scan = Some(scan_of(24, |bearing| if bearing.abs() < 0.5 { 0.45 } else { f32::NAN }));
    rig.step(ms(10));
    assert_eq!((rig.teleop(AHEAD), rig.teleop(BACK)), (STOP, BACK));
}
