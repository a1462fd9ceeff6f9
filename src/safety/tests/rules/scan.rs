//! How beams are read.

use crate::rig::*;

const CLEAR: f32 = f32::INFINITY;

fn seeing(scan: Scan) -> Rig {
    let mut rig = Rig::new();
    rig.scan = Some(scan);
    rig
}

/// Within 15° of straight ahead; all else is clear.
fn ahead(range: f32) -> Scan {
    scan_of(24, |bearing| if bearing.abs() < 0.2 { range } else { CLEAR })
}

/// In degrees.
fn assuming_clear(from: f64, to: f64, scan: Scan) -> Rig {
    let mut rig = Rig::with(|settings| {
        let span = [from, to].map(f64::to_radians);
        settings.profile.scan.iter_mut().for_each(|scan| scan.assume_clear = vec![span])
    });
    rig.scan = Some(scan);
    rig
}

#[test]
fn beams_are_read_by_rep_117() {
    let blind = Err(Cause::Blind);
    for (range, expected) in [
        (CLEAR, Ok(AHEAD)),
        (5.0, Ok(AHEAD)),
        (f32::NEG_INFINITY, Err(Cause::Obstacle)),
        (f32::NAN, blind),
        (0.0, blind),
        (-1.0, blind),
        (0.04, blind),
        (10.1, blind),
    ] {
        let mut rig = seeing(ahead(range));
        assert_eq!((rig.allowed(AHEAD), rig.allowed(BACK)), (expected, Ok(BACK)), "{range}");
    }
}

#[test]
fn too_close_stops_the_robot_even_if_the_least_range_is_far_beyond_its_outline() {
    let scan = Scan { range_min: 0.8, ..ahead(f32::NEG_INFINITY) };
    assert_eq!(seeing(scan.clone()).allowed(AHEAD), Err(Cause::Obstacle));
    assert_eq!(assuming_clear(-20.0, 20.0, scan).allowed(AHEAD), Err(Cause::Obstacle));
}

#[test]
fn too_close_within_the_body_is_ignored_where_the_profile_assumes_it_clear() {
    for (range_min, expected) in [(0.05, Ok(AHEAD)), (0.375, Ok(AHEAD)), (0.39, Err(Cause::Obstacle))] {
        let scan = Scan { range_min, ..ahead(f32::NEG_INFINITY) };
        assert_eq!(assuming_clear(-20.0, 20.0, scan).allowed(AHEAD), expected, "{range_min}");
    }
}

#[test]
fn no_return_is_clear_only_as_far_as_the_greatest_range() {
    let allowed = |range_max| seeing(Scan { range_max, ..open_floor() }).allowed(AHEAD);
    assert_eq!(
        (allowed(0.1), allowed(0.5), allowed(CLEAR)),
        (Err(Cause::Obstacle), Err(Cause::Obstacle), Ok(AHEAD))
    );
    assert!(allowed(0.7).unwrap().forward < 0.5);
}

#[test]
fn beams_follow_the_mount() {
    let backwards = Scan { mount: Pose::new(-0.3, 0.0, PI), ..ahead(0.2) };
    let mut rig = seeing(backwards);
    assert_eq!((rig.allowed(AHEAD), rig.allowed(BACK)), (Ok(AHEAD), Err(Cause::Obstacle)));

    let on_its_right = scan_of(24, |bearing| if (bearing + FRAC_PI_2).abs() < 0.2 { 0.3 } else { CLEAR });
    assert_eq!(seeing(on_its_right.clone()).allowed(LEFT), Ok(LEFT));
    assert_eq!(seeing(Scan { upside_down: true, ..on_its_right }).allowed(LEFT), Err(Cause::Obstacle));
}

#[test]
fn a_return_from_the_robots_own_body_is_no_obstacle_and_shows_nothing_beyond() {
    let post = scan_of(72, |bearing| if (0.0..0.1).contains(&bearing) { 0.29 } else { CLEAR });
    assert_eq!(seeing(post).allowed(AHEAD), Ok(AHEAD));
    assert_eq!(seeing(ahead(0.29)).allowed(AHEAD), Err(Cause::Blind));
}

#[test]
fn something_within_the_outline_is_never_pushed_but_can_be_backed_away_from() {
    // At (0.325, 0.18), nearer to the side than to the front.
    let mut rig = seeing(scan_of(180, |bearing| if (bearing - 0.506).abs() < 0.01 { 0.372 } else { CLEAR }));
    assert_eq!((rig.allowed(AHEAD), rig.allowed(BACK)), (Err(Cause::Obstacle), Ok(BACK)));
}

#[test]
fn a_direction_needs_valid_beams_over_half_of_its_15_degrees() {
    for sense in [false, true] {
        for (invalid, expected) in [(2, Ok(AHEAD)), (3, Err(Cause::Blind))] {
            let mut scan = scan_of(120, |_| CLEAR);
            scan.ranges[60..60 + invalid].fill(f32::NAN);
            if sense {
                (scan.angle_min, scan.angle_increment) = (-scan.angle_min, -scan.angle_increment);
            }
            assert_eq!(seeing(scan).allowed(AHEAD), expected);
        }
    }
}

#[test]
fn one_blind_direction_bars_exactly_the_ways_that_it_borders() {
    // The corners are at 30°, 150°, 210° and 330°.
    for (from, barred) in [(0, AHEAD), (45, LEFT), (120, LEFT), (165, BACK), (180, BACK), (345, AHEAD)] {
        let sector = f64::from(from)..f64::from(from + 15);
        let is_blind = |bearing: f64| sector.contains(&bearing.to_degrees().rem_euclid(360.0));
        let mut rig = seeing(scan_of(24, |bearing| if is_blind(bearing) { f32::NAN } else { CLEAR }));
        for way in [AHEAD, BACK, LEFT, LEFT.scaled(-1.0)] {
            assert_eq!(rig.allowed(way), if way == barred { Err(Cause::Blind) } else { Ok(way) }, "{from}°");
        }
    }
}

#[test]
fn a_scanner_that_only_looks_ahead_allows_no_reversing_or_turning_unless_the_rest_is_assumed_clear() {
    let front = scan_of(24, |bearing| if bearing.abs() < FRAC_PI_2 { CLEAR } else { f32::NAN });
    let ways = [AHEAD, BACK, SPIN];
    assert_eq!(
        ways.map(|way| seeing(front.clone()).allowed(way)),
        [Ok(AHEAD), Err(Cause::Blind), Err(Cause::Blind)]
    );
    for (from, to) in [(90.0, 270.0), (90.0, -90.0), (-180.1, 180.1)] {
        assert_eq!(ways.map(|way| assuming_clear(from, to, front.clone()).allowed(way)), ways.map(Ok));
    }
}

#[test]
fn a_direction_is_assumed_clear_if_its_middle_is() {
    let scan = scan_of(24, |bearing| if (0.2..0.5).contains(&bearing) { f32::NAN } else { CLEAR });
    let blind = Err(Cause::Blind);
    for (from, to, expected) in
        [(22.0, 23.0, Ok(AHEAD)), (23.0, 40.0, blind), (5.0, 22.0, blind), (23.0, 22.0, blind)]
    {
        assert_eq!(assuming_clear(from, to, scan.clone()).allowed(AHEAD), expected, "{from}° to {to}°");
    }
}

#[test]
fn a_malformed_scan_pauses_autonomy() {
    for scan in [
        Scan { ranges: Vec::new(), ..open_floor() },
        Scan { angle_increment: 0.0, ..open_floor() },
        Scan { angle_min: f64::NAN, ..open_floor() },
        Scan { range_max: 0.0, ..open_floor() },
        Scan { mount: Pose::new(f64::INFINITY, 0.0, 0.0), ..open_floor() },
    ] {
        assert_eq!(seeing(scan).allowed(AHEAD), Err(Cause::Scan));
    }
}

#[test]
fn a_late_scan_cannot_erase_an_obstacle() {
    let mut rig = seeing(ahead(0.45));
    assert_eq!(rig.allowed(AHEAD), Err(Cause::Obstacle));
    assert_eq!(rig.send(Input::Scan { stamp: ms(1), delay: Duration::ZERO, scan: &open_floor() }), STOP);
}
