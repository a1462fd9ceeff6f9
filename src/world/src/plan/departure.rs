//! Leaving a wall that the robot stands alongside. Its tail would swing into the wall at any angle of the
//! lattice, so it edges away by shallow turns.

use super::Leg;
use super::space::Space;
use bt_agent_robot::{Point, Pose};

const LEG_LENGTH: f64 = 0.5;
const MOST_LEGS: usize = 8;
const TURN_STEP: f64 = 0.04;
const MOST_TURN_STEPS: i32 = 8;
/// Just over the gate's margin.
const LEAST_GAP: f64 = 0.07;

/// Legs from `start` to a roomy place, and the pose there.
pub fn edge_away(space: &Space, start: Pose) -> Option<(Vec<Leg>, Pose)> {
    let (mut legs, mut pose) = (Vec::new(), start);
    while legs.len() < MOST_LEGS {
        let room = |leg: &Leg| space.clearance(leg.to);
        let best = possible_legs(space, pose).max_by(|left, right| room(left).total_cmp(&room(right)))?;
        legs.push(best);
        pose = Pose { position: best.to, yaw: best.heading };
        if space.is_roomy(pose.position) {
            return Some((legs, pose));
        }
    }
    None
}

fn possible_legs<'a>(space: &'a Space, Pose { position: from, yaw }: Pose) -> impl Iterator<Item = Leg> + 'a {
    let is_clear = move |place: Point, heading: f64| space.gap(place, Point::direction(heading)) >= LEAST_GAP;
    let headings = [1.0, -1.0].into_iter().flat_map(move |side| {
        let turned = (0..=MOST_TURN_STEPS).map(move |step| yaw + side * TURN_STEP * f64::from(step));
        turned.take_while(move |&heading| is_clear(from, heading))
    });
    let legs = headings.flat_map(move |heading| {
        [-LEG_LENGTH, LEG_LENGTH].map(|length| Leg {
            from,
            to: from + Point::direction(heading) * length,
            heading,
        })
    });
    // A little past its end, for the gate's look ahead.
    legs.filter(move |leg| {
        (1..=13).all(|tenth| is_clear(from + (leg.to - from) * (f64::from(tenth) / 10.0), leg.heading))
    })
}
