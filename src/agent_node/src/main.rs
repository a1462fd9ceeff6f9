//! `agent`: tasks in, leases out. This thread spins ROS; the agent itself runs on the tick thread.

mod board;
mod desk;
mod last_resort;
mod listener;
mod parameters;
mod robot;
mod worker;

use board::Board;
use bt_agent_robot::Profile;
use bt_agent_ros::protocol::EVENTS_TOPIC;
use bt_agent_ros::{Error, Node, Parameters, Shutdown, qos, required};
use bt_agent_runtime::{Agent, EvidenceFolder, Library, Scene, Settings};
use desk::Desk;
use listener::Listener;
use parameters::{Own, Perception};
use robot::RosRobot;
use std::process::ExitCode;
use std::time::{Duration, Instant};
use worker::{Progress, Worker};

/// How late an event of a running task can go out.
const BUSY_WAIT: Duration = Duration::from_millis(5);
/// The watch over the gate needs this even without a task, because teleop may be moving the robot.
const IDLE_WAIT: Duration = bt_agent_safety::REPEAT_PERIOD;
/// For a task to end after a signal.
const EXIT_LIMIT: Duration = Duration::from_secs(3);
/// For the last result to be delivered, and for a gate that got the same signal to be seen stopping.
const LINGER: Duration = Duration::from_millis(300);

fn main() -> ExitCode {
    bt_agent_ros::run(serve)
}

fn serve(shutdown: Shutdown) -> Result<(), Error> {
    let (mut node, parameters) = Node::start::<Own>("agent")?;
    // First, because the gate knows this node by it.
    let events = node.ros.create_publisher(EVENTS_TOPIC, qos::RELIABLE)?;
    let (mut listener, worker) = assemble(&mut node, parameters)?;

    // Tasks are taken only once they could succeed.
    let mut is_loaded = false;
    while !(is_loaded && listener.has_settled()) {
        if shutdown.is_requested() {
            return Ok(());
        }
        node.ros.spin_once(IDLE_WAIT);
        listener.listen(&mut node, None)?;
        if !is_loaded && let Some(Progress::Ready(loaded)) = worker.progress()? {
            loaded.map_err(|cause| Error::input(format!("parameter model: {cause}")))?;
            is_loaded = true;
        }
    }
    let mut desk = Desk::open(&mut node, events, worker)?;
    tracing::info!("ready for a task");

    let mut turn = |desk: &mut Desk| {
        node.ros.spin_once(if desk.is_busy() { BUSY_WAIT } else { IDLE_WAIT });
        desk.hear_cancels();
        listener.listen(&mut node, Some(desk))?;
        desk.serve()
    };
    while !shutdown.is_requested() {
        turn(&mut desk)?;
    }
    let signalled = Instant::now();
    desk.close();
    while signalled.elapsed() < if desk.is_busy() { EXIT_LIMIT } else { LINGER } {
        turn(&mut desk)?;
    }
    desk.finish();
    Ok(())
}

fn assemble(
    node: &mut Node,
    Parameters { shared, own }: Parameters<Own>,
) -> Result<(Listener, Worker), Error> {
    let scene = required("scene", shared.scene.as_deref(), "FILE");
    let model =
        required("model", own.model.clone(), "tiny (or a GGUF file, an http(s) endpoint or script:FILE)");
    let (scene, model) = match (scene, model) {
        (Err(scene), Err(model)) => return Err(Error::input(format!("{scene}; {model}"))),
        (scene, model) => (Scene::load(scene?)?, model?),
    };
    let profile = Profile::load(&shared.robot)?;
    let evidence = EvidenceFolder::open(&node.state_dir(&shared)?).map_err(Error::input)?;
    for warning in &scene.warnings {
        tracing::warn!("{warning}");
    }
    if own.perception == Perception::Models {
        tracing::warn!("survey, capture and press will fail: {}", robot::NO_DETECTOR);
    }

    let board = Board::new();
    let listener = Listener::new(node, &shared, &profile, own.perception, board.clone())?;
    let robot = RosRobot::new(node, board, own.perception, evidence)?;
    let settings =
        Settings { profile, require_approval: shared.require_approval, skill_timeout: own.skill_timeout()? };
    let mut agent = Agent::new(Box::new(robot), &scene, Library::inspection(), settings, rand::random());
    agent.rules = own.rules()?;
    Ok((listener, Worker::spawn(agent, model, own.model_options()?)?))
}
