//! Routes for a rectangular robot. A route is turns in place and straight legs, so that what was checked
//! against the map is exactly what is driven.

mod departure;
mod goal;
mod lattice;
mod legs;
mod space;

pub use goal::{Goal, VIEW_DISTANCE, VIEWPOINTS, viewpoint_at};

use crate::{Clearance, Terrain};
use bt_agent_robot::{Footprint, Point, Pose};
use serde::Serialize;
use space::Space;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// Turn to `heading`, then drive straight to `to`, backwards if it lies behind.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Leg {
    pub from: Point,
    pub to: Point,
    pub heading: f64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Route {
    pub legs: Vec<Leg>,
}

impl Route {
    pub fn length(&self) -> f64 {
        self.legs.iter().fold(0.0, |length, leg| length + leg.from.distance(leg.to))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoRoute {
    /// The robot is too near something to set off.
    HemmedIn,
    Unreachable,
}

#[derive(Clone, Debug)]
pub struct Planner {
    pub terrain: Arc<Terrain>,
    pub footprint: Footprint,
    /// Obstacles that the map does not show.
    pub blockages: Vec<Point>,
    /// Floor panels, which the robot must not come to rest on unless told to.
    pub panels: Vec<Point>,
}

impl Planner {
    /// Gives up once `abandoned` is set.
    pub fn plan(&self, start: Pose, goal: Goal, abandoned: &AtomicBool) -> Result<Route, NoRoute> {
        let blockages = Clearance::around(&self.blockages);
        let space = Space::new(self, blockages.as_ref());
        let search = |from| {
            lattice::search(&space, from, goal, abandoned).map(|path| legs::along(&space, from, &path))
        };
        let mut legs = match goal.direct(&space, start.position) {
            Some(to) if to == start.position => Vec::new(),
            Some(to) => vec![Leg { from: start.position, to, heading: (to - start.position).angle() }],
            None => search(start).or_else(|failure| {
                let departure =
                    (!space.is_roomy(start.position)).then(|| departure::edge_away(&space, start));
                let (legs, clear) = departure.flatten().ok_or(failure)?;
                search(clear).map(|rest| [legs, rest].concat())
            })?,
        };
        let end = legs.last().map_or(start.position, |leg| leg.to);
        if let Goal::View { target, .. } = goal
            && space.is_roomy(end)
            && end.distance(target) > self.footprint.radius()
        {
            legs.push(Leg { from: end, to: end, heading: (target - end).angle() });
        }
        Ok(Route { legs })
    }

    /// The viewpoints of `target` where the robot could stand, whether or not a route leads there.
    pub fn viewpoints(&self, target: Point) -> Vec<u8> {
        let blockages = Clearance::around(&self.blockages);
        goal::usable_viewpoints(&Space::new(self, blockages.as_ref()), target)
    }
}
