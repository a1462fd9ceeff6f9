//! `sim`: the text world on ROS topics, in real time.

mod controls;
mod sensors;

use bt_agent_robot::{InputError, Pose, Profile};
use bt_agent_ros::{Error, Node, Shutdown, Warnings};
use bt_agent_textworld::World;
use bt_agent_world::Scene;
use controls::Controls;
use sensors::Sensors;
use serde::{Deserialize, Serialize};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

const STEP: Duration = Duration::from_millis(10);
/// After a longer hold-up the world carries on from where it was, and does not race to catch up.
const MOST_LAG: Duration = Duration::from_millis(100);
const WARNINGS_PERIOD: Duration = Duration::from_secs(1);

#[derive(Default, Serialize, Deserialize)]
struct Own {
    /// In place of the scene's.
    start: Option<Pose>,
}

fn main() -> ExitCode {
    bt_agent_ros::run(simulate)
}

fn simulate(shutdown: Shutdown) -> Result<(), Error> {
    let (mut node, parameters) = Node::start::<Own>("sim")?;
    let shared = &parameters.shared;
    let profile = Profile::load(&shared.robot)?;
    let scene = Arc::new(shared.scene.as_deref().map(Scene::load).transpose()?.unwrap_or_default());
    let start = parameters.own.start.unwrap_or(scene.start);
    let mut world =
        World::new(scene, start, &profile).map_err(|cause| match (&shared.scene, parameters.own.start) {
            (Some(file), None) => InputError::new(file, cause).into(),
            _ => Error::input(format!("parameter {cause}")),
        })?;
    let mut controls = Controls::new(&mut node, shared, &profile)?;
    let mut sensors = Sensors::new(&mut node, shared, &profile)?;

    let (mut warnings, mut warnings_due) = (Warnings::default(), Instant::now());
    let (mut steps, mut step_due) = (0, Instant::now());
    while !shutdown.is_requested() {
        node.ros.spin_once(step_due.saturating_duration_since(Instant::now()));
        controls.apply(&mut world);
        let now = Instant::now();
        if now >= step_due {
            step_due = if now > step_due + MOST_LAG { now } else { step_due } + STEP;
            if !controls.is_paused {
                steps += 1;
                step(&mut world, &controls);
                node.clock.set_simulated(Duration::from_nanos(steps * STEP.as_nanos() as u64));
            }
            sensors.publish_clock(&controls.muted);
            if !controls.is_paused {
                sensors.publish(&world, steps, &controls.muted);
            }
        }
        if now >= warnings_due {
            warnings_due = now + WARNINGS_PERIOD;
            warnings.update(controls.problems(&node));
        }
    }
    tracing::info!("collisions: {}; deeds: {:?}", world.collisions, world.record());
    Ok(())
}

fn step(world: &mut World, controls: &Controls) {
    let had_collided = world.collisions > 0;
    world.step(controls.command, STEP);
    if world.collisions > 0 && !had_collided {
        tracing::warn!("the robot has run into something at {:.2?}", <[f64; 3]>::from(world.pose));
    }
}
