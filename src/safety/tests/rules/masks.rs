//! Keep-outs, unknown cells and speed limits.

use crate::rig::*;
use bt_agent_world::{FREE, Grid, OCCUPIED, Terrain, UNKNOWN};
use std::sync::Arc;

const KEEPOUT: Result<Velocity, Cause> = Err(Cause::Keepout);

/// From (-1.5, -1) to (1.5, 1), with `value` in the cells that `is_marked`.
fn grid(value: i8, is_marked: impl Fn(Point) -> bool) -> Option<Grid<i8>> {
    let mut grid = Grid::filled(60, 40, 0.05, Pose::new(-1.5, -1.0, 0.0), FREE);
    for index in 0..grid.cells.len() {
        if is_marked(grid.centre(index)) {
            grid.cells[index] = value;
        }
    }
    Some(grid)
}

fn on(terrain: &Arc<Terrain>, x: f64, y: f64, yaw: f64) -> Rig {
    let mut rig = Rig::boot(Settings { terrain: Some(terrain.clone()), ..settings() }, Saved::default());
    rig.map_pose = Some(Pose::new(x, y, yaw));
    rig
}

fn keepout(is_marked: impl Fn(Point) -> bool) -> Arc<Terrain> {
    Arc::new(Terrain::new(None, grid(OCCUPIED, is_marked), None))
}

#[test]
fn a_keepout_or_unknown_ground_slows_and_then_stops_the_robot() {
    let is_beyond = |point: Point| point.x > 1.0;
    for terrain in [keepout(is_beyond), Arc::new(Terrain::new(grid(UNKNOWN, is_beyond), None, None))] {
        assert_eq!(on(&terrain, -0.1, 0.0, 0.0).allowed(AHEAD), Ok(AHEAD));
        assert!((0.1..0.4).contains(&on(&terrain, 0.3, 0.0, 0.0).allowed(AHEAD).unwrap().forward));
        let mut facing_it = on(&terrain, 0.52, 0.0, 0.0);
        assert_eq!((facing_it.allowed(AHEAD), facing_it.allowed(BACK)), (KEEPOUT, Ok(BACK)));
        let mut side_on = on(&terrain, 0.67, 0.0, -FRAC_PI_2);
        assert_eq!(
            (side_on.allowed(LEFT), side_on.allowed(LEFT.scaled(-1.0))),
            (KEEPOUT, Ok(LEFT.scaled(-1.0)))
        );
    }
}

#[test]
fn the_edge_of_the_map_is_unknown_ground() {
    let terrain = Arc::new(Terrain::new(grid(FREE, |_| false), None, None));
    assert_eq!(on(&terrain, 1.02, 0.0, 0.0).allowed(AHEAD), KEEPOUT);
}

#[test]
fn only_teleop_moves_a_robot_that_stands_in_a_keepout_or_over_one() {
    for terrain in [keepout(|point| point.x > 0.3), keepout(|point| point.length() < 0.05)] {
        let mut rig = on(&terrain, 0.01, 0.01, 0.0);
        assert_eq!([AHEAD, BACK, SPIN].map(|way| rig.allowed(way)), [KEEPOUT; 3]);
        assert_eq!(rig.teleop(BACK), BACK);
    }
}

#[test]
fn a_speed_limit_holds_in_its_zone_and_from_two_stopping_distances_before_it() {
    let terrain = Arc::new(Terrain::new(None, None, grid(40, |point| (0.5..0.65).contains(&point.x))));
    for (x, y, yaw, wanted, share) in [
        (0.09, 0.0, 0.0, AHEAD, 1.0),
        (0.11, 0.0, 0.0, AHEAD, 0.4),
        (0.35, 0.0, 0.0, AHEAD, 0.4),
        (0.64, 0.0, 0.0, AHEAD, 0.4),
        (0.66, 0.0, 0.0, AHEAD, 1.0),
        (0.9, 0.0, 0.0, BACK, 0.4),
        (0.3, 0.0, FRAC_PI_2, AHEAD, 1.0),
        (0.3, 0.0, FRAC_PI_2, LEFT, 1.0),
        (0.3, 0.0, -FRAC_PI_2, LEFT, 2.0 / 3.0),
        (0.55, 0.0, 0.0, AHEAD.scaled(0.3), 1.0),
    ] {
        assert_near(on(&terrain, x, y, yaw).allowed(wanted).unwrap(), wanted.scaled(share));
    }
}

#[test]
fn masks_need_a_fresh_and_valid_pose_in_the_map() {
    let terrain = keepout(|point| point.x > 1.4);
    let mut rig = on(&terrain, 0.0, 0.0, 0.0);
    rig.step(ms(10));
    let mut rig = rig.moving();
    rig.map_pose = None;
    assert_eq!((rig.run(ms(1000)), rig.step(INSTANT), rig.cause()), (AHEAD, STOP, Some(Cause::Pose)));
    assert_eq!(on(&terrain, f64::NAN, 0.0, 0.0).allowed(AHEAD), Err(Cause::Pose));
}

#[test]
fn open_floor_needs_no_pose_in_the_map() {
    let mut rig = on(&Arc::default(), 0.0, 0.0, 0.0);
    rig.map_pose = None;
    assert_eq!((rig.allowed(AHEAD), rig.status().masks), (Ok(AHEAD), 0));
}

#[test]
fn the_pulse_says_which_masks_are_in_force() {
    let terrain = keepout(|point| point.x > 1.4);
    assert_eq!(on(&terrain, 0.0, 0.0, 0.0).status().masks, terrain.masks_fingerprint());
}
