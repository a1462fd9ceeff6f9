//! Where the robot fits.

use super::Planner;
use crate::Clearance;
use bt_agent_robot::Point;

/// Around the outline in tight places. It is more than the gate demands, so a planned route passes the gate.
pub const TIGHT_MARGIN: f64 = 0.1;
/// Around the turning circle and beside a straight leg, wherever there is room.
const ROOMY_MARGIN: f64 = 0.2;
/// The gate wants this much clear ahead of the robot, beyond its margin.
pub const LOOK_AHEAD: f64 = 0.15;
/// More of it, wherever there is room, so that noise in the scan does not stop the robot.
const FOR_NOISE: f64 = 0.06;

pub struct Space<'a> {
    pub planner: &'a Planner,
    pub fields: Vec<&'a Clearance>,
    outline: Vec<Point>,
    radius: f64,
}

impl<'a> Space<'a> {
    pub fn new(planner: &'a Planner, blockages: Option<&'a Clearance>) -> Self {
        let fields = planner.terrain.obstacles().chain(blockages).collect();
        Self {
            planner,
            fields,
            outline: planner.footprint.outline(TIGHT_MARGIN),
            radius: planner.footprint.radius(),
        }
    }

    #[inline]
    pub fn clearance(&self, point: Point) -> f64 {
        self.fields.iter().fold(Clearance::MAX, |least, field| least.min(field.at(point)))
    }

    /// How much more clearance there is than the robot needs to turn right round with ease.
    #[inline]
    pub fn spare_room(&self, point: Point) -> f64 {
        self.clearance(point) - self.radius - ROOMY_MARGIN
    }

    #[inline]
    pub fn is_roomy(&self, point: Point) -> bool {
        self.spare_room(point) >= 0.0
    }

    /// The least clearance of the outline, with the robot at `point` and lying along the unit vector `axis`.
    pub fn gap(&self, point: Point, axis: Point) -> f64 {
        self.outline
            .iter()
            .map(|edge| self.clearance(point + edge.rotated(axis)))
            .fold(Clearance::MAX, f64::min)
    }

    pub fn fits(&self, point: Point, axis: Point) -> bool {
        let (clearance, corner) = (self.clearance(point), self.planner.footprint.corner());
        let has =
            |offset: Point, room: f64| self.clearance(point + offset.rotated(axis)) >= room + TIGHT_MARGIN;
        // Circles round the whole and round each half settle most cases without a walk along the outline.
        let half = Point::new(corner.x / 2.0, corner.y);
        clearance >= self.radius + TIGHT_MARGIN
            || clearance >= corner.x.min(corner.y) + TIGHT_MARGIN
                && ([half.x, -half.x].into_iter().all(|x| has(Point::new(x, 0.0), half.length()))
                    || self.outline.iter().all(|&edge| has(edge, 0.0)))
    }

    /// Whether the robot can drive up to `point` with ease, along the unit vector `direction`.
    #[inline]
    pub fn has_room_ahead(&self, point: Point, direction: Point) -> bool {
        self.fits(point + direction * (LOOK_AHEAD + FOR_NOISE), direction)
    }

    /// From 0, where the robot passes `point` with ease, to 1, where it only just fits.
    pub fn narrowness(&self, point: Point) -> f64 {
        let gap = self.clearance(point) - self.planner.footprint.corner().y;
        ((ROOMY_MARGIN - gap) / (ROOMY_MARGIN - TIGHT_MARGIN)).clamp(0.0, 1.0)
    }

    /// Whether the robot can drive straight between two roomy places with ease.
    pub fn is_open(&self, from: Point, to: Point) -> bool {
        let needed = self.planner.footprint.corner().y + ROOMY_MARGIN;
        let length = from.distance(to);
        let mut travelled = 0.0;
        while travelled < length && !self.fields.is_empty() {
            let spare = self.clearance(from + (to - from) * (travelled / length)) - needed;
            if spare < 0.0 {
                return false;
            }
            travelled += spare.max(0.05);
        }
        self.has_room_ahead(to, Point::direction((to - from).angle()))
    }
}
