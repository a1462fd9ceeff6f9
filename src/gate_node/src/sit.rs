//! One call to the profile's sit service, without waiting for it.

use bt_agent_ros::r2r::std_srvs::srv::Trigger;
use bt_agent_ros::r2r::{self, Client};
use bt_agent_ros::{Error, Node, qos};
use futures::future::{FutureExt, LocalBoxFuture};
use std::rc::Rc;
use std::time::Duration;

/// A service that appears later than this is not called: the robot may be in other hands by then.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Sit {
    service: String,
    client: Rc<Client<Trigger::Service>>,
    call: Option<Call>,
}

struct Call {
    reply: LocalBoxFuture<'static, r2r::Result<Trigger::Response>>,
    deadline: Duration,
}

impl Sit {
    pub fn new(node: &mut Node, service: &str) -> Result<Self, Error> {
        let client = node.ros.create_client(service, qos::SERVICE);
        let client = client
            .map_err(|error| Error::input(format!("the robot profile's sit_service `{service}`: {error}")))?;
        Ok(Self { service: service.to_owned(), client: Rc::new(client), call: None })
    }

    pub fn start(&mut self, now: Duration) {
        let client = self.client.clone();
        let reply = async move {
            r2r::Node::is_available(&*client)?.await?;
            client.request(&Trigger::Request {})?.await
        };
        self.call = Some(Call { reply: reply.boxed_local(), deadline: now + PATIENCE });
    }

    /// A request that has not gone out yet never will.
    pub fn abandon(&mut self) {
        self.call = None;
    }

    pub fn poll(&mut self, now: Duration) {
        let Some(call) = &mut self.call else { return };
        let service = &self.service;
        match (&mut call.reply).now_or_never() {
            None if now < call.deadline => return,
            None => tracing::error!("the robot should sit, but the service {service} does not answer"),
            Some(Ok(reply)) if reply.success => tracing::info!("the robot sits"),
            Some(Ok(reply)) => tracing::error!("the service {service} refused: {}", reply.message),
            Some(Err(error)) => tracing::error!("the service {service} failed: {error}"),
        }
        self.call = None;
    }
}
