//! From the lattice's many small steps to a few straight legs.

use super::Leg;
use super::lattice::Waypoint;
use super::space::Space;
use bt_agent_robot::{Point, Pose};

pub fn along(space: &Space, start: Pose, path: &[Waypoint]) -> Vec<Leg> {
    let mut legs = Legs { legs: Vec::new(), place: start.position, facing: Point::direction(start.yaw) };
    let mut index = 0;
    while let Some(here) = path.get(index) {
        legs.drive_to(here.point);
        index = match here.axis {
            // The robot cannot turn round here, so it takes whichever end of the axis is nearer.
            Some(axis) => {
                legs.facing = axis * axis.dot(legs.facing).signum();
                index + 1
            }
            None => {
                let next = farthest_open(space, path, index);
                if let Some(next) = path.get(next) {
                    legs.facing = Point::direction((next.point - here.point).angle());
                }
                next
            }
        };
    }
    legs.legs
}

/// The index to drive to from the roomy waypoint at `from`. Far candidates are tried sparsely.
fn farthest_open(space: &Space, path: &[Waypoint], from: usize) -> usize {
    let mut candidate = path.len() - 1;
    while candidate > from + 1 {
        if path[candidate].axis.is_none() && space.is_open(path[from].point, path[candidate].point) {
            return candidate;
        }
        candidate -= 1 + (candidate - from) / 16;
    }
    from + 1
}

struct Legs {
    legs: Vec<Leg>,
    place: Point,
    facing: Point,
}

impl Legs {
    fn drive_to(&mut self, to: Point) {
        let (from, heading) = (self.place, self.facing.angle());
        match self.legs.last_mut() {
            _ if from == to => {}
            Some(last)
                if Point::direction(last.heading).dot(self.facing) > 1.0 - 1e-9
                    && (last.to - last.from).dot(to - from) > 0.0 =>
            {
                last.to = to
            }
            _ => self.legs.push(Leg { from, to, heading }),
        }
        self.place = to;
    }
}
