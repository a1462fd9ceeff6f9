//! Slowing and stopping for what lies in the swept footprint.

use crate::sweep::Sweep;
use bt_agent_robot::{Cause, Footprint, Limits, Point, Pose, Velocity};
use bt_agent_world::Terrain;

/// Kept clear in the direction of travel, beyond the sweep's margin.
const STANDOFF: f64 = 0.12;
/// With less room than this the robot stops, and does not creep.
const LEAST_ROOM: f64 = 0.04;
/// It slows so as to keep this many stopping distances in hand.
const CAUTION: f64 = 2.0;

/// What the gate knows of the robot's surroundings at one moment.
pub struct Obstacles<'a> {
    pub footprint: Footprint,
    pub outline: &'a [Point],
    pub limits: &'a Limits,
    /// In seconds.
    pub scan_age: f64,
    pub hits: &'a [Point],
    pub unseen: &'a [Point],
    pub ground: Option<(&'a Terrain, Pose)>,
    /// How the robot is seen to move, unless it is still.
    pub observed: Option<Velocity>,
}

/// On the same arc, within the profile's limits, with `share` of its linear speed.
fn within_limits(wanted: Velocity, limits: &Limits, share: f64) -> Velocity {
    let velocity =
        Velocity { sideways: wanted.sideways.clamp(-limits.sideways_speed, limits.sideways_speed), ..wanted };
    let excess = (velocity.forward.hypot(velocity.sideways) / (limits.speed * share))
        .max(velocity.turn.abs() / limits.turn_rate)
        .max(1.0);
    Velocity::new(velocity.forward / excess, velocity.sideways / excess, velocity.turn / excess)
}

impl Obstacles<'_> {
    fn delay(&self) -> f64 {
        self.limits.reaction_time + self.scan_age
    }

    fn stopping_distance(&self, speed: f64) -> f64 {
        speed * self.delay() + speed * speed / (2.0 * self.limits.braking)
    }

    fn speed_to_stop_in(&self, distance: f64) -> f64 {
        let braking = self.limits.braking;
        braking * ((self.delay().powi(2) + 2.0 * distance / braking).sqrt() - self.delay())
    }

    /// The lowest of the speed mask's shares here and where the robot could still be braking.
    fn speed_share(&self, wanted: Velocity) -> f64 {
        let Some((terrain, pose)) = self.ground else { return 1.0 };
        let reach = CAUTION * self.stopping_distance(self.limits.speed);
        let ahead = Point::direction(pose.yaw + wanted.linear().angle()) * reach;
        [0.0, 0.25, 0.5, 0.75, 1.0]
            .map(|part| terrain.speed_share(pose.position + ahead * part))
            .into_iter()
            .fold(1.0, f64::min)
    }

    /// As much of `wanted` as is safe, or why none of it is.
    pub fn allow(&self, wanted: Velocity) -> Result<Velocity, Cause> {
        let velocity = within_limits(wanted, self.limits, self.speed_share(wanted));
        let speed = self.footprint.speed(velocity);
        if !speed.is_normal() {
            return Ok(Velocity::ZERO);
        }
        let mut braking_distance = 0.0;
        if let Some(observed) = self.observed {
            braking_distance = self.stopping_distance(self.footprint.speed(observed));
            let coasting = Sweep { footprint: self.footprint, velocity: observed, horizon: braking_distance };
            if coasting.room_among(self.hits).is_some() {
                return Err(Cause::Obstacle);
            }
        }

        let standoff = STANDOFF * velocity.linear().length() / speed;
        let needed = braking_distance.max(standoff + LEAST_ROOM);
        let horizon = needed.max(CAUTION * self.stopping_distance(speed) + standoff);
        let sweep = Sweep { footprint: self.footprint, velocity, horizon };
        let on_map = self.ground.into_iter().flat_map(|(terrain, pose)| {
            terrain
                .forbidden_near(pose.position, self.footprint.radius() + horizon)
                .map(move |field| (sweep.room_on(field, pose, self.outline), Cause::Keepout))
        });
        let mut least = None;
        for (room, cause) in
            [(sweep.room_among(self.hits), Cause::Obstacle), (sweep.room_among(self.unseen), Cause::Blind)]
                .into_iter()
                .chain(on_map)
        {
            let Some(room) = room else { continue };
            if room <= needed {
                return Err(cause);
            }
            least = Some(room.min(least.unwrap_or(room)));
        }
        // Any room short of the horizon is too little for the whole speed, so this only ever slows.
        let slowed = |room| velocity.scaled(self.speed_to_stop_in((room - standoff) / CAUTION) / speed);
        Ok(least.map_or(velocity, slowed))
    }
}
