//! How far each place is from the nearest blocked cell: an exact Euclidean distance transform.

use crate::Grid;
use bt_agent_robot::{Point, Pose};

/// Clearances are kept in whole centimetres, in a byte.
const UNIT: f64 = 0.01;

/// What lies beyond a grid's edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outside {
    Blocked,
    Free,
}

#[derive(Clone, Debug)]
pub struct Clearance {
    grid: Grid<u8>,
    outside: Outside,
}

impl Clearance {
    /// Greater clearances read as this.
    pub const MAX: f64 = u8::MAX as f64 * UNIT;

    pub fn new<T: Copy>(source: &Grid<T>, is_blocked: impl Fn(T) -> bool, outside: Outside) -> Self {
        let (width, height) = (source.width, source.height);
        let far = ((Self::MAX / source.resolution).ceil() + 2.0).min(f64::from(u16::MAX - 1)) as u16;
        let beyond_edge = if outside == Outside::Blocked { 0 } else { far };

        // First the distance along each column, from below and then from above.
        let mut along_column: Vec<u16> =
            source.cells.iter().map(|&cell| if is_blocked(cell) { 0 } else { far }).collect();
        let spread = |previous: &mut Vec<u16>, row: &mut [u16]| {
            for (cell, previous) in row.iter_mut().zip(previous) {
                *cell = (*cell).min(*previous + 1);
                *previous = *cell;
            }
        };
        let mut previous = vec![beyond_edge; width];
        along_column.chunks_mut(width).for_each(|row| spread(&mut previous, row));
        previous.fill(beyond_edge);
        along_column.chunks_mut(width).rev().for_each(|row| spread(&mut previous, row));

        let mut cells = Vec::with_capacity(width * height);
        let (mut squares, mut hull) = (Vec::with_capacity(width + 2), Vec::with_capacity(width + 2));
        for row in along_column.chunks(width) {
            squares.clear();
            squares.extend(
                [beyond_edge].iter().chain(row).chain([&beyond_edge]).map(|&gap| f64::from(gap).powi(2)),
            );
            lower_envelope(&squares, &mut hull);
            let mut piece = 0;
            cells.extend((1..=width).map(|column| {
                while hull.get(piece + 1).is_some_and(|&(_, from)| from < column as f64) {
                    piece += 1;
                }
                let nearest = hull[piece].0;
                let centres = ((column as f64 - nearest as f64).powi(2) + squares[nearest]).sqrt();
                // To the blocked cell's edge, rounded down; the cast saturates at both ends.
                ((centres - 0.5) * source.resolution / UNIT + 1e-6) as u8
            }));
        }
        Self { grid: source.with_cells(cells), outside }
    }

    /// From loose points, such as the hits of a scan. `None` without any.
    pub fn around(points: &[Point]) -> Option<Self> {
        const RESOLUTION: f64 = 0.05;
        let (low, high) = bounds(points.iter().copied())?;
        let count = |span: f64| (span / RESOLUTION) as usize + 2;
        let origin = Pose { position: low - Point::new(RESOLUTION, RESOLUTION) * 0.5, yaw: 0.0 };
        let mut grid = Grid::filled(count(high.x - low.x), count(high.y - low.y), RESOLUTION, origin, false);
        for &point in points {
            if let Some(index) = grid.index(point) {
                grid.cells[index] = true;
            }
        }
        Some(Self::new(&grid, |hit| hit, Outside::Free))
    }

    /// Metres, true to within a cell; zero in a blocked cell.
    #[inline]
    pub fn at(&self, point: Point) -> f64 {
        match self.grid.at(point) {
            Some(units) => f64::from(units) * UNIT,
            None if self.outside == Outside::Blocked => 0.0,
            None => self.beyond_edge(point),
        }
    }

    /// Casts a ray from `origin` along each of `directions`, which are in its frame, and writes how far it gets
    /// before a blocked cell, or infinity if that is beyond `range` or the grid.
    pub fn cast(&self, origin: Pose, directions: &[Point], range: f32, lengths: &mut [f32]) {
        const LANES: usize = 8;
        let grid = &self.grid;
        let (start, resolution) = (grid.coordinates(origin.position), grid.resolution as f32);
        let heading = Point::direction(origin.yaw).unrotated(grid.axis());
        let first = (self.at(origin.position) as f32 - resolution / 2.0).max(0.0);
        // Each ray jumps by the clearance where it stands. Several go in step, so that their look-ups overlap.
        for (directions, lengths) in directions.chunks(LANES).zip(lengths.chunks_mut(LANES)) {
            let steps: [[f32; 2]; LANES] = std::array::from_fn(|lane| {
                let step = directions[lane % directions.len()].rotated(heading);
                [step.x as f32 / resolution, step.y as f32 / resolution]
            });
            let (mut travelled, mut is_moving) = ([first; LANES], true);
            while std::mem::take(&mut is_moving) {
                for (travelled, [x, y]) in travelled.iter_mut().zip(steps) {
                    let (column, row) =
                        ((start.x as f32 + x * *travelled) as i32, (start.y as f32 + y * *travelled) as i32);
                    let cell = grid.cells.get((row as u32 as usize) * grid.width + column as u32 as usize);
                    let jump = cell
                        .filter(|_| (column as usize) < grid.width)
                        .map_or(range, |&units| f32::from(units) * UNIT as f32);
                    *travelled = (*travelled + jump).min(range);
                    is_moving |= (jump > 0.0) & (*travelled < range);
                }
            }
            for (length, travelled) in lengths.iter_mut().zip(travelled) {
                // A jump can end up to half a cell inside a wall.
                *length = if travelled < range { travelled - resolution / 4.0 } else { f32::INFINITY };
            }
        }
    }

    /// A lower bound, by way of the nearest cell on the edge.
    fn beyond_edge(&self, point: Point) -> f64 {
        let grid = &self.grid;
        let cell = grid.coordinates(point);
        let edge = Point::new(
            cell.x.clamp(0.5, grid.width as f64 - 0.5),
            cell.y.clamp(0.5, grid.height as f64 - 0.5),
        );
        let inside = f64::from(grid.cells[edge.y as usize * grid.width + edge.x as usize]) * UNIT;
        Point::new(inside, (cell.distance(edge) - 0.5) * grid.resolution).length().min(Self::MAX)
    }

    pub(crate) fn resolution(&self) -> f64 {
        self.grid.resolution
    }

    pub(crate) fn corners(&self) -> [Point; 4] {
        let Grid { width, height, .. } = self.grid;
        [0, width - 1, width * (height - 1), width * height - 1].map(|index| self.grid.centre(index))
    }
}

/// The lowest and highest corner of the box around the points.
pub(crate) fn bounds(points: impl Iterator<Item = Point>) -> Option<(Point, Point)> {
    points.map(|point| (point, point)).reduce(|(low, high), (point, _)| {
        (
            Point::new(low.x.min(point.x), low.y.min(point.y)),
            Point::new(high.x.max(point.x), high.y.max(point.y)),
        )
    })
}

/// Of the parabolas `(x - column)² + squares[column]`: each lowest one, and the `x` from which it is.
fn lower_envelope(squares: &[f64], hull: &mut Vec<(usize, f64)>) {
    hull.clear();
    let lifted = |column: usize| squares[column] + (column * column) as f64;
    for column in 0..squares.len() {
        let mut from = f64::NEG_INFINITY;
        while let Some(&(last, last_from)) = hull.last() {
            from = (lifted(column) - lifted(last)) / (2 * (column - last)) as f64;
            if from > last_from {
                break;
            }
            hull.pop();
        }
        hull.push((column, from));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_brute_force() {
        let mut grid = Grid::filled(37, 23, 0.1, Pose::new(1.0, -2.0, 0.7), false);
        let blocked = [5, 90, 91, 400, 777];
        blocked.iter().for_each(|&index| grid.cells[index] = true);
        let clearance = Clearance::new(&grid, |cell| cell, Outside::Free);
        let nearest = |point: Point| {
            blocked.map(|index| grid.centre(index).distance(point)).into_iter().fold(9.0, f64::min)
        };
        for point in (0..grid.cells.len()).map(|index| grid.centre(index)) {
            assert!((clearance.at(point) - (nearest(point) - 0.05).clamp(0.0, Clearance::MAX)).abs() < 0.011);
        }
        let outside = grid.origin().to_parent(Point::new(0.55, -0.5));
        assert!((0.45..=nearest(outside)).contains(&clearance.at(outside)));
    }

    #[test]
    fn a_blocked_outside_counts_from_the_edge() {
        let grid = Grid::filled(20, 20, 0.1, Pose::default(), false);
        let clearance = Clearance::new(&grid, |cell| cell, Outside::Blocked);
        for (x, y, expected) in [(0.35, 1.0, 0.35), (1.0, 1.85, 0.15), (1.95, 1.0, 0.05), (-0.1, 1.0, 0.0)] {
            assert!((clearance.at(Point::new(x, y)) - expected).abs() < 0.011, "at {x}, {y}");
        }
    }
}
