use bt_agent_robot::{Point, Pose};

/// Square cells on the floor, in rows from the bottom, laid out as in an `OccupancyGrid`.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid<T> {
    pub width: usize,
    pub height: usize,
    pub resolution: f64,
    pub cells: Vec<T>,
    origin: Point,
    axis: Point,
    /// The axis, in cells a metre.
    scale: Point,
}

impl<T: Copy> Grid<T> {
    /// `origin` is the outer corner of the first cell.
    pub fn filled(width: usize, height: usize, resolution: f64, origin: Pose, value: T) -> Self {
        let (axis, cells) = (Point::direction(origin.yaw), vec![value; width * height]);
        Self {
            width,
            height,
            resolution,
            cells,
            origin: origin.position,
            axis,
            scale: axis * resolution.recip(),
        }
    }

    /// The same layout with other cells.
    pub fn with_cells<U>(&self, cells: Vec<U>) -> Grid<U> {
        let Self { width, height, resolution, origin, axis, scale, .. } = *self;
        Grid { width, height, resolution, cells, origin, axis, scale }
    }

    pub fn origin(&self) -> Pose {
        Pose { position: self.origin, yaw: self.axis.angle() }
    }

    /// The direction of its rows.
    pub fn axis(&self) -> Point {
        self.axis
    }

    /// In cells from the origin.
    #[inline]
    pub fn coordinates(&self, point: Point) -> Point {
        (point - self.origin).unrotated(self.scale)
    }

    #[inline]
    pub fn index(&self, point: Point) -> Option<usize> {
        let Point { x, y } = self.coordinates(point);
        let inside = x >= 0.0 && y >= 0.0 && x < self.width as f64 && y < self.height as f64;
        inside.then(|| y as u32 as usize * self.width + x as u32 as usize)
    }

    #[inline]
    pub fn at(&self, point: Point) -> Option<T> {
        self.cells.get(self.index(point)?).copied()
    }

    pub fn centre(&self, index: usize) -> Point {
        let cell = Point::new((index % self.width) as f64 + 0.5, (index / self.width) as f64 + 0.5);
        self.origin + (cell * self.resolution).rotated(self.axis)
    }
}
