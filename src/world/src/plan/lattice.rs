//! A* on a lattice laid from the robot's position. Where the robot can turn right round, a node is just a
//! place. In tight places it also has one of eight axes, along which the footprint must fit.

use super::space::{LOOK_AHEAD, Space, TIGHT_MARGIN};
use super::{Goal, NoRoute, VIEW_DISTANCE};
use crate::clearance::bounds;
use bt_agent_robot::{Point, Pose};
use std::sync::atomic::{AtomicBool, Ordering};

const STEP: f64 = 0.1;
/// Each is a step of the lattice, and next to the one before it; the even ones join neighbours.
const AXES: [(i32, i32); 8] = [(1, 0), (2, 1), (1, 1), (1, 2), (0, 1), (-1, 2), (-1, 1), (-2, 1)];
/// Half the widest angle between two of them.
const BETWEEN_AXES: f64 = 0.23;
/// Costs are in metres. Tight places and turning in them are avoided where there is a choice.
const TIGHT_FACTOR: f64 = 1.5;
const TIGHT_TURN: f64 = 0.3;
/// Keeps the robot off a door's frame, where noise in the scan would stop it.
const NARROW_FACTOR: f64 = 6.0;
/// For a step that ends with the robot's nose close to something.
const CRAMPED_STEP: f64 = 3.0;
/// Accepts a slightly longer path, which is then straightened, for a much shorter search.
const GREED: f64 = 1.5;
/// A search on open floor goes this far past everything known.
const BEYOND_KNOWN: f64 = 3.0;
const MAX_EXPANSIONS: usize = 4_000_000;

/// A place on the way, and the unit vector that the robot lies along there if the place is tight.
#[derive(Clone, Copy, Debug)]
pub struct Waypoint {
    pub point: Point,
    pub axis: Option<Point>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Stage {
    Roomy,
    Tight(u8),
    /// The goal's dearer conditions are checked only when this node is the best one open.
    Ending,
    Ended,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Node {
    column: i32,
    row: i32,
    stage: Stage,
}

impl Node {
    fn is_even(self) -> bool {
        (self.column | self.row) & 1 == 0
    }
}

struct Lattice<'a> {
    space: &'a Space<'a>,
    goal: Goal,
    anchor: Point,
    /// The [`AXES`] as unit vectors in the map.
    directions: [Point; 8],
    low: Point,
    high: Point,
}

/// The lattice follows the map's rows. If that finds nothing it is turned, for passages that lie between its axes.
pub fn search(
    space: &Space,
    start: Pose,
    goal: Goal,
    abandoned: &AtomicBool,
) -> Result<Vec<Waypoint>, NoRoute> {
    let rows = space.planner.terrain.map().map_or(Point::new(1.0, 0.0), |map| map.axis());
    search_along(rows, space, start, goal, abandoned).or_else(|failure| {
        search_along(rows.rotated(Point::direction(BETWEEN_AXES)), space, start, goal, abandoned)
            .map_err(|_| failure)
    })
}

fn search_along(
    rows: Point,
    space: &Space,
    start: Pose,
    goal: Goal,
    abandoned: &AtomicBool,
) -> Result<Vec<Waypoint>, NoRoute> {
    let directions = AXES.map(|(x, y)| Point::direction(f64::from(y).atan2(f64::from(x))).rotated(rows));
    let (anchor, stage) = way_out(space, start, &directions).ok_or(NoRoute::HemmedIn)?;
    let known = space.fields.iter().flat_map(|field| field.corners()).chain([anchor, goal.target()]);
    let (low, high) = bounds(known).ok_or(NoRoute::Unreachable)?;
    let beyond = Point::new(BEYOND_KNOWN, BEYOND_KNOWN);
    let lattice = Lattice { space, goal, anchor, directions, low: low - beyond, high: high + beyond };

    let millimetres = |metres: f64| (metres * 1000.0) as u64;
    let mut expansions = 0;
    let (path, _) = pathfinding::directed::astar::astar(
        &Node { column: 0, row: 0, stage },
        |&node| {
            expansions += 1;
            let mut next = Vec::with_capacity(9);
            if expansions < MAX_EXPANSIONS && !abandoned.load(Ordering::Relaxed) {
                lattice.successors(node, &mut |node, cost| next.push((node, millimetres(cost))));
            }
            next
        },
        |&node| match node.stage {
            Stage::Ending | Stage::Ended => 0,
            _ => millimetres(GREED * goal.remaining(space, lattice.point(node))),
        },
        |node| node.stage == Stage::Ended,
    )
    .ok_or(NoRoute::Unreachable)?;

    let waypoint = |node: Node| match node.stage {
        Stage::Roomy => Some(Waypoint { point: lattice.point(node), axis: None }),
        Stage::Tight(axis) => {
            Some(Waypoint { point: lattice.point(node), axis: Some(directions[usize::from(axis)]) })
        }
        Stage::Ending | Stage::Ended => None,
    };
    Ok(path.into_iter().filter_map(waypoint).collect())
}

/// The nearest place straight ahead or behind where the lattice can be joined, such as after a stop close to
/// an obstacle. The robot comes no nearer to anything on the way there.
fn way_out(space: &Space, start: Pose, directions: &[Point; 8]) -> Option<(Point, Stage)> {
    const CELL_ERROR: f64 = 0.03;
    let heading = Point::direction(start.yaw);
    let alignment = |axis: &u8| directions[usize::from(*axis)].dot(heading).abs();
    let axis = (0..8).max_by(|left, right| alignment(left).total_cmp(&alignment(right)))?;
    let least_gap = (space.gap(start.position, heading).min(TIGHT_MARGIN) - CELL_ERROR).max(0.01);
    let along = |sense: f64| {
        (0..=30)
            .map(|step| start.position + heading * (sense * f64::from(step) * STEP / 2.0))
            .take_while(|&place| space.gap(place, heading) >= least_gap)
            .find(|&place| space.fits(place, heading) && space.fits(place, directions[usize::from(axis)]))
    };
    let distance = |place: &Point| place.distance(start.position);
    let place = [-1.0, 1.0]
        .into_iter()
        .filter_map(along)
        .min_by(|left, right| distance(left).total_cmp(&distance(right)))?;
    Some((place, if space.is_roomy(place) { Stage::Roomy } else { Stage::Tight(axis) }))
}

impl Lattice<'_> {
    #[inline]
    fn point(&self, node: Node) -> Point {
        self.anchor
            + (Point::new(f64::from(node.column), f64::from(node.row)) * STEP).rotated(self.directions[0])
    }

    fn successors(&self, node: Node, add: &mut impl FnMut(Node, f64)) {
        let point = self.point(node);
        match node.stage {
            Stage::Ending => {
                let ended = Node { stage: Stage::Ended, ..node };
                return self
                    .goal
                    .view_regret(self.space, point)
                    .into_iter()
                    .for_each(|regret| add(ended, regret));
            }
            Stage::Ended => return,
            _ if point.x < self.low.x
                || point.y < self.low.y
                || point.x > self.high.x
                || point.y > self.high.y =>
            {
                return;
            }
            Stage::Roomy => [0, 2, 4, 6].into_iter().for_each(|axis| self.steps(node, axis, add)),
            Stage::Tight(axis) => {
                self.steps(node, axis, add);
                for turned in [(axis + 1) % 8, (axis + 7) % 8] {
                    if self.space.fits(point, self.directions[usize::from(turned)]) {
                        add(Node { stage: Stage::Tight(turned), ..node }, TIGHT_TURN);
                    }
                }
            }
        }
        if let Some(regret) = self.goal.regret(self.space, point, node.stage == Stage::Roomy) {
            add(Node { stage: Stage::Ending, ..node }, regret);
        }
    }

    /// One step each way along an axis.
    #[inline]
    fn steps(&self, node: Node, axis: u8, add: &mut impl FnMut(Node, f64)) {
        let ((columns, rows), direction) = (AXES[usize::from(axis)], self.directions[usize::from(axis)]);
        let length = f64::from(columns * columns + rows * rows).sqrt() * STEP;
        for sense in [1, -1] {
            let next = Node {
                column: node.column + sense * columns,
                row: node.row + sense * rows,
                stage: Stage::Roomy,
            };
            let point = self.point(next);
            let (spare, way) = (self.space.spare_room(point), direction * f64::from(sense));
            let cramping =
                || if spare >= STEP || self.space.has_room_ahead(point, way) { 0.0 } else { CRAMPED_STEP };
            // In the open and far from the goal, only every second row and column is searched.
            if spare >= length && !next.is_even() && self.goal.remaining(self.space, point) > VIEW_DISTANCE {
                if node.is_even() || node.stage != Stage::Roomy {
                    add(
                        Node { column: next.column + sense * columns, row: next.row + sense * rows, ..next },
                        2.0 * length,
                    );
                }
            } else if spare >= 0.0 {
                add(next, length + cramping());
            } else if self.space.fits(point + way * LOOK_AHEAD, way) && self.space.fits(point, way) {
                let factor = TIGHT_FACTOR + NARROW_FACTOR * self.space.narrowness(point);
                add(Node { stage: Stage::Tight(axis), ..next }, length * factor + cramping());
            }
        }
    }
}
