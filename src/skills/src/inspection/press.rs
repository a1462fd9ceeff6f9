use super::look::look;
use crate::guards::{guard, stale_pose};
use crate::motion::{Arrival, await_approval, follow_route, plan_route};
use crate::{Context, Skill, codes, guarded};
use bt_agent_model::Kind;
use bt_agent_robot::{Detection, Point};
use bt_agent_tree::{Progress, Tree, action, sequence, timeout};
use bt_agent_world::{Goal, Known, Leg};
use std::time::Duration;

const STEP_TIME: Duration = Duration::from_secs(30);
const PANEL_RADIUS: f64 = 0.2;
const ON_THE_PANEL: f64 = 0.3;
const STEP_BACK: f64 = 0.5;

pub fn skill() -> Skill {
    Skill::new("press", "Step on a floor panel. First navigate to it, then survey.", |arguments| {
        let target = arguments.object("target")?;
        Ok(guarded("press")
            .moves()
            .requires(within_reach(target))
            .requires(surveyed())
            .requires(pressable(target))
            .runs(sequence([
                plan_route(Goal::Onto(target.point())),
                step_off_first(target.point()),
                await_approval("press", target),
                timeout(|context: &Context| STEP_TIME.min(context.settings.skill_timeout), follow_route())
                    .named("in_time"),
                confirm_pressed(target),
            ])))
    })
    .required("target", Kind::Object, "the panel's id")
}

fn within_reach(target: &Known) -> Tree<Context> {
    let id = target.id.clone();
    guard("within_reach", codes::TOO_FAR, "the robot is not at it", move |context| {
        // Lining up may lead away from the panel; `follow_route` sees to it that the robot keeps to that route.
        let is_stepping = context.link.motion.is_some_and(|motion| motion.is_approved);
        let arrival = context.journey.arrival.as_ref().filter(|arrival| arrival.target == id);
        arrival.is_some_and(|arrival| is_stepping || arrival.still_holds(context.place()))
    })
}

fn surveyed() -> Tree<Context> {
    guard("surveyed", codes::NOT_SURVEYED, "the robot has not looked since arriving", |context| {
        matches!(context.journey.arrival, Some(Arrival { has_surveyed: true, .. }))
    })
}

fn pressable(target: &Known) -> Tree<Context> {
    let is_pressable = target.pressable;
    guard("pressable", codes::NOT_PRESSABLE, "it cannot be pressed", move |_| is_pressable)
}

/// A robot that is standing on the panel can press it again only by leaving it.
fn step_off_first(panel: Point) -> Tree<Context> {
    action("step_off_first", move |context: &mut Context| {
        let pose = context.pose().ok_or_else(stale_pose)?;
        if pose.position.distance(panel) < ON_THE_PANEL {
            let behind = pose.to_parent(Point::new(-STEP_BACK, 0.0));
            context.journey.route.legs = vec![
                Leg { from: pose.position, to: behind, heading: pose.yaw },
                Leg { from: behind, to: panel, heading: (panel - behind).angle() },
            ];
        }
        Ok(Progress::Done)
    })
}

fn confirm_pressed(target: &Known) -> Tree<Context> {
    let (id, panel, shows_state) = (target.id.clone(), target.point(), target.state.is_some());
    look("confirm_pressed", move |context, frame| {
        context.result = match context.memory.find_in(frame, &id).and_then(|seen| seen.state.as_deref()) {
            Some(Detection::PRESSED) => "Pressed.".into(),
            None if !shows_state && context.place().distance(panel) <= PANEL_RADIUS => {
                "Pressed. The robot stands on it, but the detector does not show a panel's state.".into()
            }
            _ => return Err(codes::NO_EFFECT.because("the panel was not seen to go down")),
        };
        Ok(())
    })
}
