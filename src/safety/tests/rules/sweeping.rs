//! What a gate cannot show of the sweep, because its footprint is symmetric and its horizon short.

#[path = "../../src/sweep.rs"]
mod sweep;

use crate::rig::*;
use bt_agent_world::{Clearance, Grid, Outside};
use sweep::Sweep;

fn sweep(velocity: Velocity, horizon: f64) -> Sweep {
    Sweep { footprint: settings().profile.footprint, velocity, horizon }
}

#[test]
fn a_point_of_the_outline_is_carried_onto_the_map_by_the_pose() {
    let floor = Grid::filled(40, 40, 0.05, Pose::default(), false);
    let field = Clearance::new(&floor, |is_blocked| is_blocked, Outside::Blocked);
    let nose = Point::new(0.35, 0.0);
    let room = sweep(AHEAD, 2.0).room_on(&field, Pose::new(1.0, 1.0, FRAC_PI_2), &[nose]).unwrap();
    assert!((room - 0.6).abs() < 0.05, "{room}");
}

#[test]
fn a_sweep_ends_however_far_its_horizon() {
    let room = sweep(SPIN, f64::INFINITY).room_among(&[Point::new(0.0, 0.46)]).unwrap();
    assert!((20.0..200.0).contains(&room), "{room}");
}
