//! How far the footprint can follow an arc before it comes too near something.
//!
//! Distances are those travelled by the footprint's fastest point, so a turn in place has a length too. `None`
//! means that the arc is clear as far as the horizon.

use bt_agent_robot::{Footprint, Point, Pose, Velocity};
use bt_agent_world::Clearance;

/// The gap that the footprint keeps from everything.
const MARGIN: f64 = 0.05;
/// Something already near the margin may come this much nearer, so that the robot can steer away from it,
const LEEWAY: f64 = 0.01;
/// but nothing may come nearer than this.
const CONTACT: f64 = 0.02;
const SHORTEST_STEP: f64 = 0.02;
const LONGEST_STEP: f64 = 0.2;
/// At least 20 m. It bounds the time that a sweep can take, and what lies beyond counts as blocked.
const MOST_STEPS: usize = 1000;

#[derive(Clone, Copy, Debug)]
pub struct Sweep {
    pub footprint: Footprint,
    /// The arc, at any speed but zero.
    pub velocity: Velocity,
    /// Nothing farther along it matters.
    pub horizon: f64,
}

impl Sweep {
    /// Among points in the base frame.
    pub fn room_among(self, points: &[Point]) -> Option<f64> {
        let gap = |point: Point, place: Point, heading: Point| {
            self.footprint.distance((point - place).unrotated(heading))
        };
        self.room(points, Pose::default(), gap)
    }

    /// On a map, with the robot at `pose`; `outline` is the footprint's.
    pub fn room_on(self, field: &Clearance, pose: Pose, outline: &[Point]) -> Option<f64> {
        let gap = |edge: Point, place: Point, heading: Point| field.at(place + edge.rotated(heading));
        let heading = Point::direction(pose.yaw);
        // A field is flat inside a blocked area, so it cannot tell the way out from the way deeper in.
        if field.at(pose.position) == 0.0
            || outline.iter().any(|&edge| gap(edge, pose.position, heading) == 0.0)
        {
            return Some(0.0);
        }
        self.room(outline, pose, gap)
    }

    /// `gap` gives a probe's gap for the robot's place and heading. No gap can shrink faster than the
    /// fastest point moves, so the least spare gap is always a safe step.
    fn room(self, probes: &[Point], start: Pose, gap: impl Fn(Point, Point, Point) -> f64) -> Option<f64> {
        let heading = Point::direction(start.yaw);
        let watched: Vec<(Point, f64)> = (probes.iter())
            .map(|&probe| (probe, gap(probe, start.position, heading)))
            .filter(|(_, gap)| *gap <= self.horizon + MARGIN)
            .map(|(probe, gap)| (probe, (gap - LEEWAY).clamp(CONTACT, MARGIN).min(gap - 1e-6)))
            .collect();
        let arc = self.velocity.scaled(self.footprint.speed(self.velocity).recip());
        let (mut pose, mut cleared, mut travelled) = (start, 0.0, 0.0);
        for _ in 0..MOST_STEPS {
            let heading = Point::direction(pose.yaw);
            let spare = watched
                .iter()
                .map(|&(probe, least)| gap(probe, pose.position, heading) - least)
                .fold(f64::INFINITY, f64::min);
            if spare.is_sign_negative() {
                break;
            }
            cleared = travelled + spare;
            if cleared >= self.horizon {
                return None;
            }
            let step = spare.clamp(SHORTEST_STEP, LONGEST_STEP);
            (pose, travelled) = (pose.advanced(arc, step), travelled + step);
        }
        Some(cleared)
    }
}
