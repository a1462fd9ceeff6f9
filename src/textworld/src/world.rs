//! A body under velocity control, in a scene.

use crate::Deed;
use crate::objects::Objects;
use bt_agent_robot::{Detection, Footprint, Limits, Point, Pose, Profile, Velocity};
use bt_agent_world::{FREE, Scene};
use std::sync::Arc;
use std::time::Duration;

/// The body follows a command this many times as briskly as its profile promises.
const AGILITY: f64 = 2.0;
/// Of a full charge, for each metre.
const CHARGE_A_METRE: f64 = 1e-4;

/// An obstacle that no map shows, such as a person.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Disc {
    pub centre: Point,
    pub radius: f64,
}

#[derive(Clone, Debug)]
pub struct World {
    pub pose: Pose,
    pub velocity: Velocity,
    /// From 0 to 1.
    pub battery: f64,
    pub obstacles: Vec<Disc>,
    /// Steps that were refused because the body would have touched something.
    pub collisions: usize,
    pub(crate) objects: Objects,
    /// The panels look as they should, but nothing follows from pressing them.
    pub(crate) panels_are_disconnected: bool,
    footprint: Footprint,
    outline: Vec<Point>,
    limits: Limits,
}

impl World {
    pub fn new(scene: Arc<Scene>, start: Pose, profile: &Profile) -> Result<Self, String> {
        let world = Self {
            pose: start,
            velocity: Velocity::ZERO,
            battery: 0.9,
            obstacles: Vec::new(),
            collisions: 0,
            objects: Objects::new(scene),
            panels_are_disconnected: false,
            footprint: profile.footprint,
            outline: profile.footprint.outline(0.05),
            limits: profile.limits,
        };
        let is_on_floor = world.scene().terrain.map().is_none_or(|map| map.at(start.position) == Some(FREE));
        if !start.is_finite() || !is_on_floor || world.touches(start) {
            return Err(format!(
                "start: at {:?} the robot is not wholly on free floor",
                <[f64; 3]>::from(start)
            ));
        }
        Ok(world)
    }

    pub fn scene(&self) -> &Scene {
        &self.objects.scene
    }

    pub fn record(&self) -> &[Deed] {
        &self.objects.record
    }

    /// What all-round cameras with perfect recognition would show.
    pub fn detections(&self) -> Vec<Detection> {
        self.objects.detections(self.pose.position)
    }

    /// The command never expires, like that of the least forgiving drivers.
    pub fn step(&mut self, command: Velocity, period: Duration) {
        let seconds = period.as_secs_f64();
        let command = if command.is_finite() { command } else { Velocity::ZERO };
        let towards = |from: f64, to: f64, rate: f64| {
            to.clamp(from - AGILITY * rate * seconds, from + AGILITY * rate * seconds)
        };
        let linear = self.limits.acceleration.max(self.limits.braking);
        self.velocity = Velocity::new(
            towards(self.velocity.forward, command.forward, linear),
            towards(self.velocity.sideways, command.sideways, linear),
            towards(self.velocity.turn, command.turn, self.limits.turn_acceleration),
        );
        if self.velocity != Velocity::ZERO {
            let next = self.pose.advanced(self.velocity, seconds);
            if self.touches(next) && !self.touches(self.pose) {
                (self.velocity, self.collisions) = (Velocity::ZERO, self.collisions + 1);
            } else {
                self.battery =
                    (self.battery - CHARGE_A_METRE * next.position.distance(self.pose.position)).max(0.0);
                self.pose = next;
            }
        }
        if let Some(panel) = self.objects.weigh(self.pose.position, self.velocity == Velocity::ZERO, seconds)
            && !self.panels_are_disconnected
        {
            self.objects.press(panel);
        }
    }

    fn touches(&self, pose: Pose) -> bool {
        let terrain = &self.scene().terrain;
        let is_near_wall =
            terrain.solid().is_some_and(|solid| solid.at(pose.position) < self.footprint.radius() + 0.1);
        let touches_wall = terrain.map().filter(|_| is_near_wall).is_some_and(|map| {
            let heading = Point::direction(pose.yaw);
            self.outline
                .iter()
                .any(|edge| map.at(pose.position + edge.rotated(heading)).is_some_and(|cell| cell > FREE))
        });
        touches_wall
            || self
                .obstacles
                .iter()
                .any(|disc| self.footprint.distance(pose.to_local(disc.centre)) < disc.radius)
    }
}
