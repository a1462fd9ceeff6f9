//! `motion_gate`: the only publisher of `cmd_vel`. The rules are in `bt_agent_safety`; this is their I/O.

mod inputs;
mod latch_file;
mod outlet;
mod pulse;
mod report;
mod rivals;
mod sit;
mod station;

use bt_agent_robot::Profile;
use bt_agent_ros::{Error, Node, Shutdown};
use bt_agent_safety::Settings;
use bt_agent_world::Scene;
use serde::{Deserialize, Serialize};
use station::Station;
use std::process::ExitCode;
use std::time::Duration;

#[derive(Default, Serialize, Deserialize)]
struct Own {
    /// The longest silence allowed on `estop`, in seconds. Zero expects no heartbeat.
    estop_heartbeat: f64,
}

fn main() -> ExitCode {
    bt_agent_ros::run(serve)
}

fn serve(shutdown: Shutdown) -> Result<(), Error> {
    let (node, parameters) = Node::start::<Own>("motion_gate")?;
    let shared = &parameters.shared;
    let estop_heartbeat = match parameters.own.estop_heartbeat {
        0.0 => None,
        seconds @ 0.02..=60.0 => Some(Duration::from_secs_f64(seconds)),
        seconds => {
            return Err(Error::input(format!(
                "parameter estop_heartbeat: {seconds} is neither 0 nor 0.02 to 60 seconds"
            )));
        }
    };
    let settings = Settings {
        profile: Profile::load(&shared.robot)?,
        require_approval: shared.require_approval,
        estop_heartbeat,
        simulated_time: shared.use_sim_time,
        terrain: shared.scene.as_deref().map(Scene::load).transpose()?.map(|scene| scene.terrain),
    };
    Station::new(node, shared, settings)?.run(&shutdown);
    Ok(())
}
