use crate::motion::{self, Arrival, await_approval, follow_route, plan_route, replan_if_blocked};
use crate::{Context, Skill, codes, guarded};
use bt_agent_model::Kind;
use bt_agent_tree::{Action, Fault, Progress, Tree, action, retry, sequence, timeout};
use bt_agent_world::{Goal, Known};
use std::time::Duration;

const REPLANS: u32 = 3;
/// A route that takes longer than this at full speed gets a longer limit, in proportion.
const ORDINARY_WALK_SECONDS: f64 = 40.0;
const SETTLING_TIME: Duration = Duration::from_millis(100);

pub fn skill() -> Skill {
    Skill::new("navigate", "Walk to an object and face it.", |arguments| {
        let target = arguments.object("target")?;
        let goal = Goal::View {
            target: target.point(),
            viewpoint: arguments.integer("viewpoint").map(|side| side as u8),
        };
        Ok(guarded("navigate").moves().runs(sequence([
            plan_route(goal),
            await_approval("navigate", target),
            timeout(time_for_route, retry(1 + REPLANS, sequence([replan_if_blocked(goal), follow_route()])))
                .named("in_time"),
            confirm_arrival(target),
        ])))
    })
    .required("target", Kind::Object, "the object's id")
    .optional(
        "viewpoint",
        Kind::Integer { min: 1, max: 4 },
        "the side to stand on: 1 east, 2 north, 3 west, 4 south",
    )
}

fn time_for_route(context: &Context) -> Duration {
    let seconds = context.journey.route.length() / context.settings.profile.limits.speed;
    context.settings.skill_timeout.mul_f64((seconds / ORDINARY_WALK_SECONDS).clamp(1.0, 1e4))
}

fn confirm_arrival(target: &Known) -> Tree<Context> {
    action("confirm_arrival", ConfirmArrival { target: target.clone(), at: Duration::ZERO })
}

/// Ends the motion, and checks where the robot has come to rest.
struct ConfirmArrival {
    target: Known,
    at: Duration,
}

impl Action<Context> for ConfirmArrival {
    fn start(&mut self, context: &mut Context) -> Result<(), Fault> {
        motion::end(context);
        self.at = context.snapshot.now + SETTLING_TIME;
        Ok(())
    }

    fn poll(&mut self, context: &mut Context) -> Result<Progress, Fault> {
        if context.snapshot.now < self.at {
            return Ok(Progress::Running);
        }
        let place = context.place();
        if context.journey.route.legs.last().is_some_and(|leg| leg.to.distance(place) > Arrival::TOLERANCE) {
            return Err(codes::SHORT_ARRIVAL.because("the robot stopped short"));
        }
        context.journey.arrival = Some(Arrival::new(self.target.id.clone(), self.target.point(), place));
        context.result = "Arrived.".into();
        Ok(Progress::Done)
    }
}
