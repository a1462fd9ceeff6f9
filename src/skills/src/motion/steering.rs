//! The velocity that follows a route's legs, with bounded acceleration.

use bt_agent_robot::{Limits, Point, Pose, Velocity, wrap_angle};
use bt_agent_world::Leg;

const HEADING_TOLERANCE: f64 = 0.03;
const DISTANCE_TOLERANCE: f64 = 0.02;
/// Legged robots ignore slower commands.
const SLOWEST_WALK: f64 = 0.08;
const SLOWEST_TURN: f64 = 0.15;
/// Per second, on what remains of a distance or an angle.
const GAIN: f64 = 2.5;
/// Radians of correction for each metre beside the leg, and the most that it may come to.
const CROSS_TRACK_GAIN: f64 = 2.0;
const MAX_CORRECTION: f64 = 0.35;
/// Farther beside the leg than this, the plan says nothing about where the robot is.
const OFF_ROUTE: f64 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Steer {
    Go(Velocity),
    Arrived,
    OffRoute,
}

#[derive(Clone, Debug, Default)]
pub struct Steering {
    leg: usize,
    has_turned: bool,
    velocity: Velocity,
}

/// The speed from which half the allowed deceleration stops in `remaining`.
fn approach(remaining: f64, top: f64, acceleration: f64, slowest: f64) -> f64 {
    (acceleration * remaining).sqrt().min(GAIN * remaining).max(slowest).min(top)
}

impl Steering {
    /// The robot was stopped by something else, so it must gather speed again.
    pub fn stopped(&mut self) {
        self.velocity = Velocity::ZERO;
    }

    pub fn next(&mut self, legs: &[Leg], pose: Pose, limits: &Limits, seconds: f64) -> Steer {
        let wanted = match self.wanted(legs, pose, limits) {
            Steer::Go(wanted) => wanted,
            Steer::Arrived if self.velocity != Velocity::ZERO => Velocity::ZERO,
            other => return other,
        };
        let towards = |from: f64, to: f64, rate: f64| to.clamp(from - rate * seconds, from + rate * seconds);
        self.velocity.forward = towards(self.velocity.forward, wanted.forward, limits.acceleration);
        self.velocity.turn = towards(self.velocity.turn, wanted.turn, limits.turn_acceleration);
        Steer::Go(self.velocity)
    }

    fn wanted(&mut self, legs: &[Leg], pose: Pose, limits: &Limits) -> Steer {
        while let Some(leg) = legs.get(self.leg) {
            let error = wrap_angle(leg.heading - pose.yaw);
            self.has_turned |= error.abs() < HEADING_TOLERANCE;
            let facing = Point::direction(leg.heading);
            let sense = if (leg.to - leg.from).dot(facing) < 0.0 { -1.0 } else { 1.0 };
            let offset = (pose.position - leg.to).unrotated(facing);
            let remaining = -offset.x * sense;
            if offset.y.abs() > OFF_ROUTE || remaining > leg.from.distance(leg.to) + OFF_ROUTE {
                return Steer::OffRoute;
            }
            if !self.has_turned {
                let rate = approach(error.abs(), limits.turn_rate, limits.turn_acceleration, SLOWEST_TURN);
                return Steer::Go(Velocity::new(0.0, 0.0, rate.copysign(error)));
            }
            if remaining > DISTANCE_TOLERANCE && leg.from != leg.to {
                let error =
                    error - sense * (CROSS_TRACK_GAIN * offset.y).clamp(-MAX_CORRECTION, MAX_CORRECTION);
                let speed = approach(remaining, limits.speed, limits.acceleration, SLOWEST_WALK)
                    * (1.0 - error.abs()).max(0.0);
                return Steer::Go(Velocity::new(
                    sense * speed,
                    0.0,
                    (GAIN * error).clamp(-limits.turn_rate, limits.turn_rate),
                ));
            }
            (self.leg, self.has_turned) = (self.leg + 1, false);
        }
        Steer::Arrived
    }
}
