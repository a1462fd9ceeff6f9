#![allow(clippy::unwrap_used)]

use bt_agent_robot::{Footprint, Point, Pose, wrap_angle};
use bt_agent_world::{FREE, Goal, Grid, NoRoute, OCCUPIED, Planner, Route, Terrain, UNKNOWN};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

const FOOTPRINT: Footprint = Footprint { length: 0.7, width: 0.4 };
const START: Pose = Pose::new(1.0, 1.0, 0.3);
const BEYOND: Goal = Goal::View { target: Point::new(9.0, 5.0), viewpoint: None };

/// Ten metres by six.
fn floor(cell: impl Fn(Point) -> i8) -> Grid<i8> {
    let grid = Grid::filled(200, 120, 0.05, Pose::default(), FREE);
    grid.with_cells((0..grid.cells.len()).map(|index| cell(grid.centre(index))).collect())
}

/// Split by a thick wall, with a passage through it at an angle.
fn divided(width: f64, slope: f64, passage: i8) -> Grid<i8> {
    floor(|point| match (point - Point::new(5.0, 3.0)).unrotated(Point::direction(slope)) {
        _ if (point.x - 5.0).abs() > 1.0 => FREE,
        along if along.y.abs() < width / 2.0 => passage,
        _ => OCCUPIED,
    })
}

fn planner(map: Option<Grid<i8>>, keepout: Option<Grid<i8>>) -> Planner {
    Planner {
        terrain: Arc::new(Terrain::new(map, keepout, None)),
        footprint: FOOTPRINT,
        blockages: Vec::new(),
        panels: Vec::new(),
    }
}

fn plan(planner: &Planner, start: Pose, goal: Goal) -> Result<Route, NoRoute> {
    planner.plan(start, goal, &AtomicBool::new(false))
}

/// Every pose on the way, turns included.
fn poses(start: Pose, route: &Route) -> Vec<Pose> {
    let (mut poses, mut yaw) = (Vec::new(), start.yaw);
    for leg in &route.legs {
        let parts = (0..=100).map(|step| f64::from(step) / 100.0);
        poses.extend(
            parts
                .clone()
                .map(|part| Pose { position: leg.from, yaw: yaw + wrap_angle(leg.heading - yaw) * part }),
        );
        poses.extend(
            parts.map(|part| Pose { position: leg.from + (leg.to - leg.from) * part, yaw: leg.heading }),
        );
        assert!(
            (leg.to - leg.from).unrotated(Point::direction(leg.heading)).y.abs() < 1e-6,
            "a leg runs along its heading"
        );
        yaw = leg.heading;
    }
    poses
}

fn assert_untouched(map: &Grid<i8>, start: Pose, route: &Route) {
    let outline = FOOTPRINT.outline(0.02);
    for pose in poses(start, route) {
        assert!(outline.iter().all(|&edge| map.at(pose.to_parent(edge)) == Some(FREE)), "{pose:?}");
    }
}

#[test]
fn passages_too_narrow_to_turn_in_are_driven_lengthwise() {
    for (width, slope) in [(0.75, 0.0), (0.8, 0.46), (0.9, 0.25), (0.85, -0.78)] {
        let map = divided(width, slope, FREE);
        let route = plan(&planner(Some(map.clone()), None), START, BEYOND);
        let route = route.unwrap_or_else(|_| panic!("no route through {width} m at {slope} rad"));
        assert_untouched(&map, START, &route);
        assert!((0.7..1.1).contains(&route.legs.last().unwrap().to.distance(Point::new(9.0, 5.0))));
    }
}

#[test]
fn what_is_too_narrow_unknown_or_kept_out_is_not_crossed() {
    let keepout = Some(divided(0.0, 0.0, OCCUPIED));
    for planner in [
        planner(Some(divided(0.5, 0.0, FREE)), None),
        planner(Some(divided(2.0, 0.0, UNKNOWN)), None),
        planner(Some(floor(|_| FREE)), keepout),
    ] {
        assert_eq!(plan(&planner, START, BEYOND), Err(NoRoute::Unreachable));
    }
}

#[test]
fn a_robot_with_its_nose_at_a_wall_backs_off_first() {
    let (map, start) = (divided(1.5, 0.0, FREE), Pose::new(3.58, 1.0, 0.0));
    let route = plan(&planner(Some(map.clone()), None), start, BEYOND).unwrap();
    assert!(route.legs[0].to.x < 3.58 && route.legs[0].heading.abs() < 1e-9);
    assert_untouched(&map, start, &route);
}

#[test]
fn blockages_are_walked_round_even_on_open_floor() {
    let fence: Vec<_> = (-20..=20).map(|step| Point::new(5.0, 3.0 + f64::from(step) * 0.1)).collect();
    let route = plan(&Planner { blockages: fence.clone(), ..planner(None, None) }, START, BEYOND).unwrap();
    assert!(
        poses(START, &route)
            .iter()
            .all(|pose| fence.iter().all(|&post| FOOTPRINT.distance(pose.to_local(post)) > 0.05))
    );
}

#[test]
fn viewpoints_are_the_sides_that_can_be_stood_on() {
    let (planner, by_the_wall) = (planner(Some(divided(1.5, 0.0, FREE)), None), Point::new(3.9, 0.2));
    assert_eq!(planner.viewpoints(by_the_wall), [2, 3]);
    let end = |viewpoint| {
        plan(&planner, START, Goal::View { target: by_the_wall, viewpoint })
            .map(|route| route.legs.last().unwrap().to - by_the_wall)
    };
    let north = end(Some(2)).unwrap();
    assert!(north.y >= north.x.abs());
    assert_eq!(end(Some(4)), Err(NoRoute::Unreachable));
}

#[test]
fn an_object_is_seen_over_its_own_furniture_but_not_through_a_wall() {
    let is_solid = |point: Point| {
        (5.0..5.1).contains(&point.x) || (4.2..4.9).contains(&point.x) && (2.0..4.0).contains(&point.y)
    };
    let terrain =
        Terrain::new(Some(floor(|point| if is_solid(point) { OCCUPIED } else { FREE })), None, None);
    let mug = Point::new(4.7, 3.0);
    assert!(terrain.in_sight(Point::new(2.0, 3.5), mug));
    assert!(!terrain.in_sight(Point::new(6.0, 3.0), mug));
}

#[test]
fn furniture_is_told_from_the_wall_that_it_touches() {
    let is_solid = |point: Point| {
        (5.0..5.15).contains(&point.x) || (4.4..5.0).contains(&point.x) && (2.0..3.5).contains(&point.y)
    };
    let terrain =
        Terrain::new(Some(floor(|point| if is_solid(point) { OCCUPIED } else { FREE })), None, None);
    for book in [Point::new(4.7, 3.0), Point::new(4.95, 2.5)] {
        assert!(
            terrain.in_sight(Point::new(3.0, 3.0), book) && !terrain.in_sight(Point::new(6.0, 3.0), book)
        );
    }
}

#[test]
fn a_tables_outline_is_seen_over_but_a_closed_room_is_not() {
    for (half_side, is_seen) in [(0.6, true), (1.2, false)] {
        let outline =
            |point: Point| ((point.x - 5.0).abs().max((point.y - 3.0).abs()) - half_side).abs() < 0.05;
        let terrain =
            Terrain::new(Some(floor(|point| if outline(point) { OCCUPIED } else { FREE })), None, None);
        assert_eq!(terrain.in_sight(Point::new(3.0, 3.2), Point::new(5.0, 3.0)), is_seen);
    }
}

#[test]
fn a_robot_alongside_a_wall_edges_away_from_it() {
    for gap in [0.1, 0.12, 0.15, 0.17] {
        let (map, start) =
            (floor(|point| if point.y < 0.5 { OCCUPIED } else { FREE }), Pose::new(3.0, 0.7 + gap, 0.0));
        assert_untouched(&map, start, &plan(&planner(Some(map.clone()), None), start, BEYOND).unwrap());
    }
}
