//! Sight lines on a flat map, which cannot tell a table from a wall. The cells that an object stands in are
//! taken for its furniture and seen over; all other occupied cells block the view.

use crate::{Clearance, FREE, Grid, UNKNOWN};
use bt_agent_robot::Point;

/// The farthest that an object can be from its furniture's nearest edge.
const FURNITURE_DEPTH: f64 = 1.5;
/// A slanting view crosses this much more of the furniture than the shortest way out does.
const FURNITURE_SLACK: f64 = 0.5;
/// A scanner maps only a table's outline. Enclosed floor of less than this, in square metres, is its inside.
const HOLLOW_AREA: f64 = 2.2;
/// A face at least this long may be a wall.
const WALL_LENGTH: f64 = 2.6;

/// The map with the insides of hollow furniture made unknown.
pub fn without_hollows(map: &Grid<i8>) -> Grid<i8> {
    let (mut filled, mut unvisited) =
        (map.clone(), map.cells.iter().map(|&cell| cell == FREE).collect::<Vec<_>>());
    let most_cells = (HOLLOW_AREA / map.resolution.powi(2)) as usize;
    let (mut pending, mut region) = (Vec::new(), Vec::new());
    for seed in 0..map.cells.len() {
        pending.extend(std::mem::take(&mut unvisited[seed]).then_some(seed));
        while let Some(index) = pending.pop() {
            region.extend((region.len() <= most_cells).then_some(index));
            for next in [index.wrapping_sub(map.width), index + map.width, index.wrapping_sub(1), index + 1] {
                pending.extend(unvisited.get_mut(next).is_some_and(std::mem::take).then_some(next));
            }
        }
        if region.len() <= most_cells {
            region.iter().for_each(|&index| filled.cells[index] = UNKNOWN);
        }
        region.clear();
    }
    filled
}

pub struct Sight<'a> {
    /// From [`without_hollows`].
    pub map: &'a Grid<i8>,
    pub solid: &'a Clearance,
}

impl Sight<'_> {
    pub fn is_clear(&self, viewer: Point, object: Point) -> bool {
        let length = viewer.distance(object);
        let direction = (viewer - object) * length.max(1e-9).recip();
        let mut travelled = self.depth(object, direction, length.min(FURNITURE_DEPTH + FURNITURE_SLACK));
        if travelled > 0.0 && !self.is_over_furniture(object, direction, travelled) {
            return false;
        }
        while travelled < length {
            let point = object + direction * travelled;
            let clearance = self.solid.at(point);
            if clearance == 0.0 && self.map.at(point).is_some_and(|cell| cell > FREE) {
                return false;
            }
            travelled += (clearance - self.map.resolution).max(self.step());
        }
        true
    }

    fn step(&self) -> f64 {
        self.map.resolution / 2.0
    }

    /// How far it is to free floor, up to about `limit`.
    fn depth(&self, from: Point, direction: Point, limit: f64) -> f64 {
        let mut depth = 0.0;
        while depth < limit && self.map.at(from + direction * depth).is_some_and(|cell| cell != FREE) {
            depth += self.step();
        }
        depth
    }

    fn axes(&self) -> [Point; 4] {
        let Point { x, y } = self.map.axis();
        [Point::new(x, y), Point::new(-y, x), Point::new(-x, -y), Point::new(y, -x)]
    }

    /// Whether the way out along `direction`, `depth` long, crosses only the object's furniture. Furniture that
    /// touches a wall merges with it; then the face that is too long for furniture is the wall's far side.
    fn is_over_furniture(&self, object: Point, direction: Point, depth: f64) -> bool {
        let ways_out =
            || self.axes().into_iter().map(|axis| (axis, self.depth(object, axis, FURNITURE_DEPTH)));
        let is_near_the_edge =
            depth <= FURNITURE_SLACK || ways_out().all(|(_, other)| depth <= other + FURNITURE_SLACK);
        let has_a_front = || {
            ways_out().any(|(axis, other)| other < FURNITURE_DEPTH && !self.is_long_face(object, axis, other))
        };
        is_near_the_edge && !(self.is_long_face(object, direction, depth) && has_a_front())
    }

    fn is_long_face(&self, object: Point, direction: Point, depth: f64) -> bool {
        let last = object + direction * (depth - self.step());
        let [east, north, west, south] = self.axes().map(|axis| self.depth(last, axis, WALL_LENGTH));
        (east + west).max(north + south) >= WALL_LENGTH
    }
}
