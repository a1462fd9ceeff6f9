//! The gate's velocity output, which a panic on any thread closes with a stop.

use bt_agent_robot::Velocity;
use bt_agent_ros::{Error, Node, VelocityPublisher};
use bt_agent_safety::REPEAT_PERIOD;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

pub const TOPIC: &str = "cmd_vel";
/// They outlast a command that another thread was just sending, and give DDS time to deliver.
const STOPS_ON_PANIC: usize = 5;

pub struct Outlet {
    publisher: VelocityPublisher,
    is_closed: Arc<AtomicBool>,
    /// Resolved.
    pub topic: String,
}

impl Outlet {
    pub fn new(node: &mut Node, stamped: bool, frame: &str) -> Result<Self, Error> {
        let publisher = VelocityPublisher::new(node, TOPIC, stamped, frame)?;
        let is_closed = Arc::<AtomicBool>::default();
        let (on_panic, closed, report) =
            (Mutex::new(publisher.clone()), is_closed.clone(), std::panic::take_hook());
        std::panic::set_hook(Box::new(move |panic| {
            closed.store(true, Ordering::SeqCst);
            let on_panic = on_panic.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
            for _ in 0..STOPS_ON_PANIC {
                on_panic.send(Velocity::ZERO);
                std::thread::sleep(REPEAT_PERIOD);
            }
            report(panic);
            std::process::abort();
        }));
        Ok(Self { publisher, is_closed, topic: node.resolve(TOPIC)? })
    }

    pub fn send(&self, command: Velocity) {
        if !self.is_closed.load(Ordering::SeqCst) {
            self.publisher.send(command);
        }
    }

    pub fn problem(&self) -> Option<String> {
        self.publisher.unheard().map(|cause| format!("{}: {cause}", self.topic))
    }
}
