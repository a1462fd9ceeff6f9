//! When the gate publishes, and when it falls silent.

use crate::rig::*;

/// Stops a motion, and steps until the gate is silent. Returns how long that took.
fn time_to_silence(mut rig: Rig) -> Duration {
    let stopped_at = rig.now;
    assert_eq!(rig.intend(Intent::End), STOP);
    while rig.status().active && rig.now < stopped_at + ms(5000) {
        rig.step(ms(50));
    }
    rig.now - stopped_at
}

#[test]
fn the_gate_is_silent_before_the_first_motion() {
    let mut rig = Rig::new();
    rig.open();
    rig.drive(STOP);
    rig.teleop(STOP);
    rig.send(Input::Estop(true));
    rig.run(ms(500));
    assert_eq!((rig.published.len(), rig.status().active), (0, false));
}

#[test]
fn a_change_goes_out_at_once_and_every_command_is_repeated_each_20_ms() {
    let mut rig = Rig::new().moving();
    let start = rig.now;
    for step in 1..=16 {
        rig.skip(ms(5));
        if step == 9 {
            rig.drive(STOP);
        }
    }
    let expected = [(0, AHEAD), (20, AHEAD), (40, AHEAD), (45, STOP), (65, STOP)];
    assert_eq!(rig.published, expected.map(|(time, command)| (start + ms(time), command)));
}

#[test]
fn a_stop_is_repeated_until_the_robot_has_been_still_for_300_ms() {
    let mut rig = Rig::new().moving();
    rig.run(ms(1000));
    assert_eq!(time_to_silence(rig), ms(300));
}

#[test]
fn a_stop_goes_on_for_as_long_as_the_robot_moves() {
    let mut rig = Rig::new().moving();
    rig.odometry = Some((Pose::default(), SPIN));
    assert_eq!(time_to_silence(rig), ms(5000));
}

#[test]
fn without_odometry_a_stop_is_repeated_for_three_seconds() {
    assert_eq!(time_to_silence(Rig::with(|settings| settings.profile.odometry = None).moving()), ms(3000));
}

#[test]
fn a_gate_that_wakes_from_a_freeze_still_repeats_its_stop() {
    let mut rig = Rig::new().moving();
    assert_eq!(rig.skip(ms(10_000)), STOP);
    rig.published.clear();
    rig.skip(ms(20));
    assert_eq!(rig.published, [(rig.now, STOP)]);
}

#[test]
fn a_robot_that_something_else_moves_is_stopped_only_under_an_estop() {
    for (estop, is_stopped) in [(Some(false), false), (Some(true), true), (None, true)] {
        let mut rig = Rig::with(|settings| settings.estop_heartbeat = Some(ms(300)));
        rig.send(Input::Estop(false));
        (rig.estop, rig.odometry) = (estop, Some((Pose::default(), AHEAD)));
        rig.run(ms(400));
        assert_eq!(rig.published.last(), is_stopped.then_some(&(rig.now, STOP)), "{estop:?}");
    }
}

#[test]
fn shutting_down_stops_autonomy_and_teleop() {
    let mut rig = Rig::new().moving();
    assert_eq!((rig.send(Input::Shutdown), rig.state()), (STOP, Some(MotionState::Ended(Cause::Shutdown))));
    assert_eq!((rig.teleop(AHEAD), rig.status().active), (STOP, true));
}
