//! Whatever a faulty driver may send.

use super::pick;
use crate::rig::*;
use bt_agent_world::{FREE, Grid, Terrain};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use std::sync::Arc;

fn number(random: &mut StdRng) -> f64 {
    let size = match random.random_range(0..3) {
        0 => {
            pick(random, &[f64::NAN, f64::INFINITY, f64::MAX, 1e160, 1e9, 19.0, 1e-160, 1e-308, 5e-324, 0.0])
        }
        _ => random.random_range(0.0..1.5),
    };
    size * pick(random, &[1.0, -1.0])
}

#[test]
fn no_input_causes_a_panic_or_a_command_beyond_the_limits() {
    let random = &mut StdRng::seed_from_u64(3);
    let grid = || Some(Grid::filled(60, 60, 0.1, Pose::new(-3.0, -3.0, 0.0), FREE));
    let terrains = [Terrain::new(grid(), grid(), grid()), Terrain::new(None, grid(), None)].map(Arc::new);
    let mut moves = 0;
    for round in 0..5000 {
        let mut rig = Rig::with(|settings| {
            (settings.terrain, settings.simulated_time) = (terrains.get(round % 3).cloned(), true)
        })
        .moving();
        // So that a far pose is not always a jump.
        rig.epoch = pick(random, &[rig.epoch, Duration::MAX / 2]);
        rig.step(ms(1));
        for _ in 0..10 {
            rig.now += ms(5);
            let stamp = pick(random, &[rig.stamp(), rig.stamp(), Duration::ZERO, Duration::MAX]);
            let [a, b, c, d, e, f] = [(); 6].map(|()| number(random));
            let (pose, velocity) = (Pose::new(a, b, c), Velocity::new(d, e, f));
            let scan = Scan {
                mount: pick(random, &[pose, Pose::default()]),
                angle_min: d,
                angle_increment: e,
                range_min: pick(random, &[0.0, f as f32]),
                range_max: pick(random, &[f32::INFINITY, a as f32]),
                ranges: (0..random.random_range(0..30)).map(|_| number(random) as f32).collect(),
                upside_down: random.random(),
            };
            let lease = rig.next_lease(Intent::Drive(velocity));
            let [counter, sequence] = [(); 2].map(|()| pick(random, &[0, lease.counter, u64::MAX]));
            let inputs = [
                Input::Lease(lease),
                Input::Lease(Lease { counter, sequence, ..lease }),
                Input::Teleop { stamp, velocity },
                Input::Odometry { stamp, pose, twist: STOP },
                Input::Odometry { stamp, pose: Pose::default(), twist: velocity },
                Input::MapPose { stamp, pose },
                Input::Scan { stamp, delay: stamp, scan: &scan },
                Input::Battery { stamp, charge: a },
                Input::Clock(stamp),
            ];
            let input = pick(random, &inputs);
            let command = rig.send(input);
            let shares = [command.linear().length() / 0.5, command.sideways / 0.3, command.turn];
            assert!(shares.iter().all(|share| share.abs() < 1.0 + 1e-9), "{input:?} gave {command:?}");
            moves += usize::from(command != STOP);
        }
    }
    assert!(moves > 10_000, "{moves}");
}
