//! A reckless driver among posts, in a body that is as sluggish as its profile allows.

use super::pick;
use crate::rig::*;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use std::collections::VecDeque;

const STEP: Duration = ms(10);
const SCAN_EVERY: usize = 10;
const BEAMS: usize = 180;

#[derive(Clone, Copy)]
struct Post {
    centre: Point,
    radius: f64,
}

fn measure(posts: &[Post], pose: Pose) -> Scan {
    let mut scan = scan_of(BEAMS, |_| f32::INFINITY);
    let near: Vec<Post> = (posts.iter().map(|&post| Post { centre: pose.to_local(post.centre), ..post }))
        .filter(|post| post.centre.length() < 2.0)
        .collect();
    for (beam, range) in scan.ranges.iter_mut().enumerate() {
        let direction = Point::direction(scan.angle_min + scan.angle_increment * beam as f64);
        for post in &near {
            let Point { x: along, y: aside } = post.centre.unrotated(direction);
            if along > 0.0 && aside.abs() < post.radius {
                *range = range.min((along - (post.radius.powi(2) - aside.powi(2)).sqrt()) as f32);
            }
        }
    }
    scan
}

#[derive(Debug, Default)]
struct Tally {
    metres: f64,
    radians: f64,
    stopped_walks: usize,
    stopped_turns: usize,
}

fn roam(seed: u64, tally: &mut Tally) {
    let random = &mut StdRng::seed_from_u64(seed);
    let Profile { footprint, limits, .. } = settings().profile;
    let gap = |pose: Pose, post: &Post| footprint.distance(pose.to_local(post.centre)) - post.radius;
    let (mut pose, mut velocity, mut wanted) = (Pose::default(), STOP, STOP);
    let mut posts: Vec<Post> = (0..90)
        .map(|_| Post {
            centre: Point::new(random.random_range(-3.0..3.0), random.random_range(-3.0..3.0)),
            radius: random.random_range(0.03..0.2),
        })
        .collect();
    posts.retain(|post| gap(pose, post) > 0.1);

    let mut rig = Rig::new();
    (rig.scan, rig.map_pose) = (None, None);
    rig.open();
    let (is_teleop, scan_lag) = (seed.is_multiple_of(4), pick(random, &[0, 3, 10, 20, 45]));
    let mut past_poses = VecDeque::from(vec![pose; scan_lag]);
    let mut past_commands =
        VecDeque::from(vec![STOP; (limits.reaction_time / STEP.as_secs_f64()).round() as usize]);
    for step in 0..3000 {
        let was_driven = rig.command != STOP;
        past_poses.push_back(pose);
        if let Some(seen_from) = past_poses.pop_front().filter(|_| step % SCAN_EVERY == 0) {
            let delay = STEP * scan_lag as u32;
            rig.send(Input::Scan { stamp: rig.stamp() + INSTANT, delay, scan: &measure(&posts, seen_from) });
        }
        if wanted == STOP || random.random_bool(if rig.command == STOP { 0.05 } else { 0.003 }) {
            let [forward, sideways, turn] = [0.8, 0.4, 1.5].map(|top| random.random_range(-top..top));
            let ways =
                [[forward, 0.0, 0.0], [0.0, 0.0, turn], [forward, 0.0, turn], [forward, sideways, turn]];
            wanted = pick(random, &ways.map(|[x, y, turn]| Velocity::new(x, y, turn)));
        }
        (rig.odometry, rig.intent, rig.stick) =
            (Some((pose, velocity)), Some(Intent::Drive(wanted)), is_teleop.then_some(wanted));
        past_commands.push_back(rig.step(STEP));
        if was_driven && rig.cause() == Some(Cause::Obstacle) {
            *if wanted.forward == 0.0 { &mut tally.stopped_turns } else { &mut tally.stopped_walks } += 1;
        }

        let to = past_commands.pop_front().unwrap_or_default();
        let change = Velocity::new(
            to.forward - velocity.forward,
            to.sideways - velocity.sideways,
            to.turn - velocity.turn,
        );
        let change = change.scaled((limits.braking * STEP.as_secs_f64() / footprint.speed(change)).min(1.0));
        velocity = Velocity::new(
            velocity.forward + change.forward,
            velocity.sideways + change.sideways,
            velocity.turn + change.turn,
        );
        pose = pose.advanced(velocity, STEP.as_secs_f64());
        tally.metres += velocity.linear().length() * STEP.as_secs_f64();
        tally.radians += velocity.turn.abs() * STEP.as_secs_f64();
        assert!(
            posts.iter().all(|post| gap(pose, post) > 0.0),
            "seed {seed}, step {step}, lag {scan_lag}: {velocity:?}, wanting {wanted:?}"
        );
    }
}

#[test]
fn a_braking_body_never_touches_an_obstacle() {
    let mut tally = Tally::default();
    (0..40).for_each(|seed| roam(seed, &mut tally));
    println!("{tally:?}");
    assert!(tally.metres > 80.0 && tally.radians > 200.0, "{tally:?}");
    assert!(tally.stopped_walks > 100 && tally.stopped_turns > 20, "{tally:?}");
}
