//! The footprint is 0.7 × 0.4 m, and keeps a margin of 0.05 m.

use crate::rig::*;

/// Not 1, which would hide a slip in the arithmetic.
const BRAKING: f64 = 0.8;
const REACTION: f64 = 0.15;
const STANDOFF: f64 = 0.12;
const OBSTACLE: Result<Velocity, Cause> = Err(Cause::Obstacle);

/// On a floor that is clear but for one point.
fn near(x: f64, y: f64) -> Rig {
    let mut rig = Rig::with(|settings| {
        settings.profile.limits.braking = BRAKING;
        settings.profile.scan.iter_mut().for_each(|scan| scan.assume_clear = vec![[0.0, TAU]]);
    });
    let point = Point::new(x, y);
    rig.scan = Some(Scan { angle_min: point.angle(), ..scan_of(1, |_| point.length() as f32) });
    rig
}

/// With this far to go until the margin.
fn with_room(room: f64) -> Rig {
    near(0.4 + room, 0.0)
}

fn seen_moving(mut rig: Rig, velocity: Velocity) -> Rig {
    rig.odometry = Some((Pose::default(), velocity));
    rig
}

fn stopping_distance(speed: f64, scan_age: f64) -> f64 {
    speed * (REACTION + scan_age) + speed.powi(2) / (2.0 * BRAKING)
}

#[test]
fn a_command_is_scaled_into_the_limits_along_its_arc() {
    for (wanted, expected) in [
        ([0.3, -0.2, 0.7], [0.3, -0.2, 0.7]),
        ([-2.0, 0.0, 1.0], [-0.5, 0.0, 0.25]),
        ([0.4, 0.0, -3.0], [0.2, 0.0, -1.5]),
        ([0.0, -2.0, 0.0], [0.0, -0.3, 0.0]),
        ([0.72, 0.21, 0.0], [0.48, 0.14, 0.0]),
        ([1e300, 0.0, 0.0], [0.5, 0.0, 0.0]),
        ([1e-300, 0.0, 0.0], [0.0, 0.0, 0.0]),
    ] {
        let [wanted, expected] = [wanted, expected].map(|[x, y, turn]| Velocity::new(x, y, turn));
        let mut rig = Rig::with(|settings| settings.profile.limits.turn_rate = 1.5);
        assert_near(rig.allowed(wanted).unwrap(), expected);
    }
}

#[test]
fn it_slows_to_keep_two_stopping_distances_and_a_standoff_in_hand() {
    for (speed, scan_age) in [(0.5, 0.0), (0.49, 0.0), (0.3, 0.0), (0.15, 0.0), (0.49, 0.25)] {
        let mut rig = with_room(2.0 * stopping_distance(speed, scan_age) + STANDOFF);
        rig.scan_delay = Duration::from_secs_f64(scan_age);
        assert_near(rig.allowed(AHEAD).unwrap(), Velocity::new(speed, 0.0, 0.0));
    }
    assert_eq!(with_room(0.6).allowed(AHEAD), Ok(AHEAD));
}

#[test]
fn a_scan_ages_from_its_stamp_and_a_skewed_clock_adds_no_more_than_the_timeout() {
    for (delay, age) in [(ms(150), 0.25), (Duration::MAX, 0.6)] {
        let mut rig = with_room(2.0 * stopping_distance(0.3, age) + STANDOFF);
        rig.scan_delay = delay;
        rig.allowed(AHEAD).unwrap();
        assert_near(rig.skip(ms(100)), Velocity::new(0.3, 0.0, 0.0));
    }
}

#[test]
fn it_stops_rather_than_creep_the_last_four_centimetres() {
    for wanted in [AHEAD, AHEAD.scaled(0.05)] {
        assert!(with_room(0.161).allowed(wanted).unwrap().forward > 0.0);
        assert_eq!(with_room(0.159).allowed(wanted), OBSTACLE);
    }
}

#[test]
fn a_motion_goes_on_when_the_obstacle_leaves() {
    let mut rig = with_room(0.1);
    assert_eq!(rig.allowed(AHEAD), OBSTACLE);
    rig.run(ms(3500));
    rig.scan = Some(open_floor());
    assert_eq!(rig.step(ms(10)), AHEAD);
}

#[test]
fn a_robot_seen_moving_too_fast_to_stop_is_braked_whatever_the_command() {
    let fast = AHEAD.scaled(1.6);
    let distance = stopping_distance(fast.forward, 0.0);
    for wanted in [AHEAD.scaled(0.2), BACK, LEFT] {
        assert_eq!(seen_moving(with_room(distance - 0.005), fast).allowed(wanted), OBSTACLE);
        assert_eq!(seen_moving(with_room(distance + 0.005), fast).allowed(wanted), Ok(wanted));
    }
}

#[test]
fn the_commanded_way_must_have_room_for_the_observed_speed_too() {
    let (slow, distance) = (AHEAD.scaled(0.2), stopping_distance(0.8, 0.0));
    let sliding = Velocity::new(0.0, 0.8, 0.0);
    assert_eq!(seen_moving(with_room(distance - 0.005), sliding).allowed(slow), OBSTACLE);
    assert_eq!(seen_moving(with_room(distance + 0.005), sliding).allowed(slow), Ok(slow));
}

#[test]
fn noise_in_the_twist_of_a_still_robot_does_not_pin_it() {
    assert_eq!(seen_moving(near(0.365, 0.0), AHEAD.scaled(0.1)).allowed(BACK), Ok(BACK));
}

#[test]
fn only_the_way_of_travel_matters() {
    let ways = [AHEAD, BACK, LEFT, LEFT.scaled(-1.0)];
    for (blocked, (x, y)) in ways.into_iter().zip([(0.5, 0.0), (-0.5, 0.0), (0.0, 0.35), (0.0, -0.35)]) {
        for way in ways {
            assert_eq!(near(x, y).allowed(way), if way == blocked { OBSTACLE } else { Ok(way) });
        }
    }
}

#[test]
fn it_passes_what_lies_beside_the_margin() {
    assert_eq!(near(0.45, 0.251).allowed(AHEAD), Ok(AHEAD));
    assert_eq!(near(0.45, 0.245).allowed(AHEAD), OBSTACLE);
}

#[test]
fn a_turn_in_place_is_stopped_by_what_a_corner_would_strike() {
    assert_eq!(near(0.3, 0.27).allowed(SPIN), OBSTACLE);
    assert_eq!(near(0.3, 0.27).allowed(SPIN.scaled(-0.5)), Ok(SPIN.scaled(-0.5)));
    assert_eq!(near(0.0, 0.46).allowed(SPIN), Ok(SPIN));
}

#[test]
fn a_turn_slows_with_no_standoff() {
    // The point lies on the margin once the robot has turned by half a radian.
    let point = Point::new(0.3, 0.25).rotated(Point::direction(0.5));
    let turn = near(point.x, point.y).allowed(SPIN).unwrap().turn;
    let radius = 0.35_f64.hypot(0.2);
    let room = 2.0 * stopping_distance(turn * radius, 0.0);
    assert!((0.5 * radius - 0.02..=0.5 * radius).contains(&room), "{room}");
}

#[test]
fn a_curve_is_swept_along_its_arc() {
    let curve = |turn| Velocity::new(0.4, 0.0, turn);
    assert!(near(0.55, 0.5).allowed(curve(1.0)).unwrap().forward < 0.4);
    assert_eq!(near(0.55, 0.5).allowed(curve(-1.0)), Ok(curve(-1.0)));
}

#[test]
fn what_is_already_within_the_margin_may_come_a_centimetre_nearer_but_never_within_two() {
    // Each heading closes that much of the gap at the side over the 0.16 m that must be free.
    for (gap, closing, is_stopped) in [
        (0.045, 0.005, false),
        (0.045, 0.015, true),
        (0.025, 0.003, false),
        (0.025, 0.008, true),
        (0.01, 0.0, false),
        (0.01, 0.001, true),
    ] {
        let verdict = near(0.2, 0.2 + gap).allowed(Velocity::new(0.16, closing, 0.0));
        assert_eq!(verdict.is_err(), is_stopped, "{gap} {closing}");
    }
}
