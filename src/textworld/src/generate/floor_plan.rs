//! Two rows of rooms, with walls and doors.

use bt_agent_robot::{Point, Pose};
use bt_agent_world::{FREE, Grid, OCCUPIED, UNKNOWN};
use rand::{RngExt, rngs::StdRng};

const RESOLUTION: f64 = 0.05;
const WALL: f64 = 0.1;
const BORDER: f64 = 0.5;
/// Kept free of furniture on each side of a door.
const DOORWAY_DEPTH: f64 = 1.3;

#[derive(Clone, Copy, Debug)]
pub struct Rectangle {
    pub low: Point,
    pub high: Point,
}

impl Rectangle {
    pub fn around(centre: Point, size: Point) -> Self {
        Self { low: centre - size * 0.5, high: centre + size * 0.5 }
    }

    pub fn centre(self) -> Point {
        (self.low + self.high) * 0.5
    }

    pub fn size(self) -> Point {
        self.high - self.low
    }

    pub fn grown(self, by: f64) -> Self {
        Self { low: self.low - Point::new(by, by), high: self.high + Point::new(by, by) }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.low.x < other.high.x
            && other.low.x < self.high.x
            && self.low.y < other.high.y
            && other.low.y < self.high.y
    }
}

pub struct FloorPlan {
    pub map: Grid<i8>,
    pub rooms: Vec<Rectangle>,
    /// Floor on which nothing more may be put.
    pub taken: Vec<Rectangle>,
    pub sealed: Option<usize>,
}

/// In whole decimetres, so that edges fall between cells.
pub fn decimetres(random: &mut StdRng, low: f64, high: f64) -> f64 {
    (random.random_range(low..=high.max(low)) * 10.0).round() / 10.0
}

impl FloorPlan {
    pub fn new(random: &mut StdRng) -> Self {
        let columns = random.random_range(2..=3);
        let mut spans = |count: usize| {
            let mut next = 0.0;
            let spans = (0..count).map(|_| {
                let span = (next, next + decimetres(random, 4.2, 5.4));
                next = span.1 + WALL;
                span
            });
            spans.collect::<Vec<_>>()
        };
        let (across, up) = (spans(columns), spans(2));
        let room = |(left, right): (f64, f64), (bottom, top): (f64, f64)| Rectangle {
            low: Point::new(left, bottom),
            high: Point::new(right, top),
        };
        let rooms: Vec<_> =
            up.iter().flat_map(|&row| across.iter().map(move |&column| room(column, row))).collect();
        let building = Rectangle { low: rooms[0].low, high: rooms[rooms.len() - 1].high }.grown(WALL);
        let cells = building.grown(BORDER).size() * RESOLUTION.recip();
        let origin = Pose::new(-WALL - BORDER, -WALL - BORDER, 0.0);
        let map =
            Grid::filled(cells.x.round() as usize, cells.y.round() as usize, RESOLUTION, origin, UNKNOWN);
        let sealed = (columns == 3 && random.random_bool(0.6)).then_some(rooms.len() - 1);

        let mut plan = Self { map, rooms: rooms.clone(), taken: Vec::new(), sealed };
        plan.paint(building, OCCUPIED);
        rooms.iter().for_each(|&room| plan.paint(room, FREE));
        // The lower row is a corridor of rooms, and each upper room opens onto the one below it.
        for index in (1..rooms.len()).filter(|&index| Some(index) != sealed) {
            if index >= columns {
                plan.add_door(rooms[index], false, random);
            }
            if index % columns > 0 && (index < columns || random.random_bool(0.4)) {
                plan.add_door(rooms[index], true, random);
            }
        }
        plan
    }

    /// In the room's left wall, or else its bottom one.
    fn add_door(&mut self, room: Rectangle, is_left: bool, random: &mut StdRng) {
        let turned = |along: f64, across: f64| {
            if is_left { Point::new(across, along) } else { Point::new(along, across) }
        };
        let width = decimetres(random, 0.9, 1.5);
        let wall_length = if is_left { room.size().y } else { room.size().x };
        let centre =
            room.low + turned(decimetres(random, 1.0, wall_length - 1.0 - width) + width / 2.0, -WALL / 2.0);
        self.paint(Rectangle::around(centre, turned(width, WALL)), FREE);
        self.taken.push(Rectangle::around(centre, turned(width + 0.4, 2.0 * DOORWAY_DEPTH)));
    }

    pub fn paint(&mut self, area: Rectangle, value: i8) {
        let [low, high] = [area.low, area.high].map(|corner| self.map.coordinates(corner));
        for row in low.y.round() as usize..high.y.round() as usize {
            let start = row * self.map.width;
            self.map.cells[start + low.x.round() as usize..start + high.x.round() as usize].fill(value);
        }
    }
}
