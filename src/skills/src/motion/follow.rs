//! Drives the planned route. It fails when the gate stops it for an obstacle, or when it gets nowhere.

use super::gate_status;
use super::plan::with_viewpoints;
use super::steering::{Steer, Steering};
use crate::guards::stale_pose;
use crate::{Context, codes};
use bt_agent_robot::{Cause, Pose, wrap_angle};
use bt_agent_tree::{Action, Fault, Progress, Tree, action};
use std::time::Duration;

const STUCK_DISTANCE: f64 = 0.05;
const STUCK_TIME: Duration = Duration::from_secs(5);
/// The gate may stop the robot for a moment only to let it brake.
const BLOCKED_TIME: Duration = Duration::from_millis(600);
const LONGEST_PERIOD: Duration = Duration::from_millis(100);

pub fn follow_route() -> Tree<Context> {
    action("follow_route", Follow::default())
}

#[derive(Default)]
struct Follow {
    steering: Steering,
    /// When and where the robot last got somewhere.
    progress: Option<(Duration, Pose)>,
    blocked_since: Option<Duration>,
}

impl Follow {
    fn drive(&mut self, context: &mut Context) -> Result<Progress, Fault> {
        let (now, pose) = (context.snapshot.now, context.pose().ok_or_else(stale_pose)?);
        let profile = &context.settings.profile;
        let cause = gate_status(context).and_then(|gate| gate.cause);
        if cause.is_some() {
            self.steering.stopped();
        }

        let in_the_way =
            cause.filter(|cause| matches!(cause, Cause::Obstacle | Cause::Keepout | Cause::Blind));
        self.blocked_since = in_the_way.and(self.blocked_since.or(Some(now)));
        if let Some((cause, _)) =
            in_the_way.zip(self.blocked_since).filter(|(_, since)| now >= *since + BLOCKED_TIME)
        {
            return Err(with_viewpoints(codes::of_cause(cause).code, cause.reason(), context));
        }

        let (since, from) = *self.progress.get_or_insert((now, pose));
        let moved = from.position.distance(pose.position)
            + wrap_angle(pose.yaw - from.yaw).abs() * profile.footprint.radius();
        // The gate has its own limit on a pause.
        if moved >= STUCK_DISTANCE || cause.is_some_and(Cause::holds) {
            self.progress = Some((now, pose));
        } else if now >= since + STUCK_TIME {
            return Err(with_viewpoints(codes::STUCK, "the robot is getting nowhere", context));
        }

        let seconds = context.period.min(LONGEST_PERIOD).as_secs_f64();
        match self.steering.next(&context.journey.route.legs, pose, &profile.limits, seconds) {
            Steer::Arrived => Ok(Progress::Done),
            Steer::OffRoute => {
                Err(with_viewpoints(codes::STUCK, "the robot strayed from its route", context))
            }
            Steer::Go(velocity) => {
                context.link.motion.iter_mut().for_each(|motion| motion.velocity = velocity);
                Ok(Progress::Running)
            }
        }
    }
}

impl Action<Context> for Follow {
    fn start(&mut self, _: &mut Context) -> Result<(), Fault> {
        *self = Self::default();
        Ok(())
    }

    fn poll(&mut self, context: &mut Context) -> Result<Progress, Fault> {
        self.drive(context).inspect_err(|_| context.journey.is_blocked = true)
    }
}
