use crate::rig::*;

#[test]
fn an_invalid_message_pauses_the_motion_until_a_valid_one() {
    for invalid in [
        (Pose::new(f64::NAN, 0.0, 0.0), STOP),
        (Pose::new(0.0, 0.0, f64::INFINITY), STOP),
        (Pose::default(), Velocity { turn: f64::NAN, ..STOP }),
        (Pose::default(), Velocity { forward: 20.01, ..STOP }),
    ] {
        let mut rig = Rig::new().moving();
        let valid = rig.odometry.replace(invalid);
        rig.step(ms(10));
        rig.assert_stopped(Cause::Odometry);
        rig.odometry = valid;
        assert_eq!(rig.step(ms(10)), AHEAD);
    }
}

#[test]
fn a_jump_is_a_step_well_beyond_what_twice_the_speed_limits_could_cover() {
    // In 0.2 s: 0.3 m + 2 × 0.5 m/s × 0.2 s, and 0.5 rad + 2 × 1.5 rad/s × 0.2 s.
    let from = Pose::new(1.0, 1.0, 3.0);
    for (to, is_jump) in [
        (Pose::new(1.49, 1.0, 3.0), false),
        (Pose::new(1.0, 0.49, 3.0), true),
        (Pose::new(1.0, 1.0, 4.09 - TAU), false),
        (Pose::new(1.0, 1.0, 1.89), true),
    ] {
        for is_in_map in [false, true] {
            let mut settings = settings();
            settings.profile.limits.turn_rate = 1.5;
            let mut rig = Rig::boot(settings, Saved::default());
            for pose in [from, to] {
                if is_in_map {
                    rig.map_pose = Some(pose);
                } else {
                    rig.odometry = Some((pose, STOP));
                }
                rig.step(ms(200));
            }
            assert_eq!(rig.cause(), is_jump.then_some(Cause::PoseJump), "{to:?}");
        }
    }
}

#[test]
fn a_jump_voids_the_motion_and_holds_for_a_second() {
    let mut rig = Rig::new().moving();
    rig.map_pose = Some(Pose::new(2.0, 0.0, 0.0));
    assert_eq!(rig.step(ms(10)), STOP);
    rig.run(ms(1000) - INSTANT);
    rig.assert_stopped(Cause::PoseJump);
    rig.step(INSTANT);
    rig.assert_voided(Cause::PoseJump);
}

#[test]
fn a_late_message_is_neither_a_jump_nor_a_speed() {
    let mut rig = Rig::new().moving();
    let late = Input::Odometry { stamp: ms(1), pose: Pose::new(5.0, 0.0, 0.0), twist: AHEAD.scaled(30.0) };
    assert_eq!(rig.send(late), AHEAD);
}

/// An e-stopped gate publishes only while it sees the robot move.
fn seems_to_move(velocity: Velocity, twist: Velocity, noise: f64) -> bool {
    let mut rig = Rig::boot(settings(), Saved::default());
    let mut pose = Pose::new(3.0, -2.0, 2.9);
    rig.estop = Some(true);
    for step in 0..12 {
        pose = pose.advanced(velocity, 0.05);
        let position = pose.position + Point::new(noise * f64::from(step % 2), 0.0);
        rig.odometry = Some((Pose { position, ..pose }, twist));
        rig.step(ms(50));
    }
    assert_eq!(rig.gate.holds(rig.now), vec![Cause::Estop].into());
    rig.status().active
}

#[test]
fn without_a_twist_the_speed_comes_from_the_poses() {
    // Still is below 0.06 m/s at the fastest point. A corner is 0.403 m from the centre.
    for (slow, fast) in [(AHEAD.scaled(0.11), AHEAD.scaled(0.13)), (SPIN.scaled(0.14), SPIN.scaled(0.16))] {
        assert!(!seems_to_move(slow, STOP, 0.0) && seems_to_move(fast, STOP, 0.0));
    }
}

#[test]
fn jitter_in_the_poses_is_not_speed() {
    assert!(!seems_to_move(STOP, STOP, 0.01));
}

#[test]
fn a_twist_that_is_filled_in_is_believed() {
    assert!(seems_to_move(STOP, AHEAD, 0.0) && !seems_to_move(AHEAD, AHEAD.scaled(0.1), 0.0));
    let mut rig = Rig::new();
    rig.odometry = Some((Pose::default(), AHEAD));
    rig.run(ms(200));
    rig.send(Input::Estop(true));
    rig.odometry = Some((Pose::default(), STOP));
    rig.step(INSTANT);
    rig.run(ms(300));
    assert!(!rig.status().active, "its zero is believed at once too");
}

#[test]
fn a_jump_is_not_speed() {
    let mut rig = Rig::new();
    (rig.estop, rig.odometry) = (Some(true), Some((Pose::new(2.0, 0.0, 0.0), STOP)));
    rig.run(ms(600));
    assert_eq!(rig.published, []);
}

#[test]
fn poses_that_imply_an_absurd_speed_are_invalid() {
    let mut rig = Rig::new();
    for step in 1..=20 {
        rig.odometry = Some((Pose::new(0.25 * f64::from(step), 0.0, 0.0), STOP));
        rig.step(ms(10));
    }
    assert_eq!(rig.cause(), Some(Cause::Odometry));
}
