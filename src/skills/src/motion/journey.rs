use bt_agent_robot::Point;
use bt_agent_world::Route;

/// What the moving skills remember between leaves and between calls.
#[derive(Clone, Debug, Default)]
pub struct Journey {
    pub route: Route,
    /// The length of the route that the operator was shown.
    pub approved_length: f64,
    pub is_blocked: bool,
    /// Obstacles met in this task that the map does not show.
    pub blockages: Vec<Point>,
    /// The viewpoints that the present target has, besides the one asked for.
    pub other_viewpoints: Vec<u8>,
    pub arrival: Option<Arrival>,
}

/// The last `navigate` that succeeded.
#[derive(Clone, Debug)]
pub struct Arrival {
    pub target: String,
    target_point: Point,
    distance: f64,
    pub has_surveyed: bool,
}

impl Arrival {
    pub const TOLERANCE: f64 = 0.4;

    pub fn new(target: String, target_point: Point, place: Point) -> Self {
        Self { target, target_point, distance: place.distance(target_point), has_surveyed: false }
    }

    pub fn still_holds(&self, place: Point) -> bool {
        // The floor leaves room to step off a panel that the robot was already standing on.
        place.distance(self.target_point) <= self.distance.max(Self::TOLERANCE) + Self::TOLERANCE
    }
}
