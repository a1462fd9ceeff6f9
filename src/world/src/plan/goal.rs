//! Where a route may end.

use super::space::Space;
use bt_agent_robot::Point;
use std::f64::consts::{FRAC_PI_2, TAU};

/// The names of viewpoints 1 to 4: the side of the target, by the map's axes, on which the robot stands.
pub const VIEWPOINTS: [&str; 4] = ["east", "north", "west", "south"];
/// The farthest from a target that a route to view it ends.
pub const VIEW_DISTANCE: f64 = 2.5;

/// Between the robot's nose and a target, if there is room.
const STANDOFF: f64 = 0.55;
const STANDOFF_TOLERANCE: f64 = 0.2;
/// Metres of extra walking that one metre less of distance to the target is worth.
const WORTH_OF_NEARNESS: f64 = 2.5;
const WORTH_OF_ROOM: f64 = 1.0;
const WORTH_OF_WIDE_VIEW: f64 = 5.0;
/// A wide view survives stopping this far to either side.
const SIGHT_LEEWAY: f64 = 0.15;
const CLEAR_OF_PANELS: f64 = 0.5;
/// Within a panel's reach, with some to spare for error in following the route.
const ON_THE_SPOT: f64 = 0.15;
const WORTH_OF_PRECISION: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// Near the target, with a clear view of it; from any side unless a viewpoint is given.
    View { target: Point, viewpoint: Option<u8> },
    /// With the robot's centre on the point.
    Onto(Point),
}

/// The side of `target` that `place` is on.
pub fn viewpoint_at(target: Point, place: Point) -> u8 {
    ((place - target).angle() / FRAC_PI_2).round().rem_euclid(4.0) as u8 + 1
}

fn best_distance(space: &Space) -> f64 {
    (space.planner.footprint.corner().x + STANDOFF).min(VIEW_DISTANCE - STANDOFF_TOLERANCE)
}

impl Goal {
    pub(super) fn target(self) -> Point {
        match self {
            Self::View { target, .. } | Self::Onto(target) => target,
        }
    }

    /// A lower bound on the cost of finishing from `place`.
    pub(super) fn remaining(self, space: &Space, place: Point) -> f64 {
        let short_by = if matches!(self, Self::Onto(_)) { ON_THE_SPOT } else { best_distance(space) };
        (place.distance(self.target()) - short_by).max(0.0)
    }

    /// What ending at `place` is worse than the ideal by, in metres, if its distance allows ending there.
    pub(super) fn regret(self, space: &Space, place: Point, is_roomy: bool) -> Option<f64> {
        let distance = place.distance(self.target());
        match self {
            Self::Onto(_) => (distance <= ON_THE_SPOT).then_some(WORTH_OF_PRECISION * distance),
            Self::View { .. } => {
                (best_distance(space) - STANDOFF_TOLERANCE..=VIEW_DISTANCE).contains(&distance).then(|| {
                    WORTH_OF_NEARNESS * (distance - best_distance(space)).abs()
                        + if is_roomy { 0.0 } else { WORTH_OF_ROOM }
                })
            }
        }
    }

    /// The further regret for the view from `place`, if it may end there at all. This is the dearer half of the test.
    pub(super) fn view_regret(self, space: &Space, place: Point) -> Option<f64> {
        let Self::View { target, viewpoint } = self else { return Some(0.0) };
        let aside = Point::new(0.0, SIGHT_LEEWAY).rotated(Point::direction((target - place).angle()));
        let sees = |side: f64| space.planner.terrain.in_sight(place + aside * side, target);
        let is_allowed = viewpoint.is_none_or(|viewpoint| viewpoint == viewpoint_at(target, place))
            && space.planner.panels.iter().all(|panel| panel.distance(place) > CLEAR_OF_PANELS)
            && sees(0.0);
        is_allowed.then(|| if sees(1.0) && sees(-1.0) { 0.0 } else { WORTH_OF_WIDE_VIEW })
    }

    fn allows(self, space: &Space, place: Point) -> bool {
        self.view_regret(space, place) == Some(0.0)
    }

    /// An ideal place to end that is `start` itself or one straight leg from it.
    pub(super) fn direct(self, space: &Space, start: Point) -> Option<Point> {
        let end = match self {
            Self::Onto(target) => target,
            Self::View { target, viewpoint } => {
                let (distance, best) = (start.distance(target), best_distance(space));
                if distance <= best + STANDOFF_TOLERANCE && self.allows(space, start) {
                    return Some(start);
                }
                let side = viewpoint
                    .map_or((start - target).angle(), |viewpoint| f64::from(viewpoint - 1) * FRAC_PI_2);
                target + Point::direction(side) * best
            }
        };
        let is_ideal = space.is_roomy(start)
            && space.is_roomy(end)
            && space.is_open(start, end)
            && self.allows(space, end);
        is_ideal.then_some(end)
    }
}

pub(super) fn usable_viewpoints(space: &Space, target: Point) -> Vec<u8> {
    let goal = Goal::View { target, viewpoint: None };
    let (nearest, directions) =
        (best_distance(space), (0..20).map(|step| Point::direction(f64::from(step) * TAU / 20.0)));
    let places = directions.flat_map(|direction| {
        (0..=6).map(move |step| {
            target + direction * (nearest + (VIEW_DISTANCE - nearest) * f64::from(step) / 6.0)
        })
    });
    let mut viewpoints: Vec<u8> = places
        .filter(|&place| space.is_roomy(place) && goal.allows(space, place))
        .map(|place| viewpoint_at(target, place))
        .collect();
    viewpoints.sort_unstable();
    viewpoints.dedup();
    viewpoints
}
