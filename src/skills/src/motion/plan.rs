//! Planning on a worker, at first and again when the way is blocked.

use crate::guards::stale_pose;
use crate::{Context, codes};
use bt_agent_robot::{Job, Pose};
use bt_agent_tree::{Action, Code, Fault, Progress, Tree, action};
use bt_agent_world::{Goal, Known, NoRoute, Planner, Route, VIEWPOINTS};
use std::time::Duration;

/// Whoever is in the way gets this long to step aside.
const COURTESY: Duration = Duration::from_secs(1);
/// Within this range every hit counts, and the latest scan replaces what was remembered.
const CLOSE_RANGE: f64 = 1.5;
/// Out to this range, hits count if the map does not explain them.
const FAR_RANGE: f64 = 4.0;
const EXPLAINED_BY_MAP: f64 = 0.15;
/// An approval covers a detour up to twice the route shown, and this much more.
const DETOUR_ALLOWANCE: f64 = 5.0;

pub fn plan_route(goal: Goal) -> Tree<Context> {
    action("plan_route", Plan { goal, is_replan: false, not_before: Duration::ZERO, job: None })
}

/// Does nothing unless `follow_route` has just failed.
pub fn replan_if_blocked(goal: Goal) -> Tree<Context> {
    action("replan", Plan { goal, is_replan: true, not_before: Duration::ZERO, job: None })
}

/// A fault that also offers the target's other viewpoints.
pub(super) fn with_viewpoints(code: Code, cause: &str, context: &Context) -> Fault {
    let name = |viewpoint: &u8| format!("{viewpoint} ({})", VIEWPOINTS[usize::from(viewpoint - 1)]);
    let offers: Vec<String> = context.journey.other_viewpoints.iter().map(name).collect();
    code.because(if offers.is_empty() {
        cause.to_owned()
    } else {
        format!("{cause}; viewpoints: {}", offers.join(", "))
    })
}

/// The route, and the target's other viewpoints.
type Planned = (Result<Route, NoRoute>, Vec<u8>);

struct Plan {
    goal: Goal,
    is_replan: bool,
    not_before: Duration,
    job: Option<Job<Planned>>,
}

impl Plan {
    fn begin(&mut self, context: &mut Context, pose: Pose) {
        if self.is_replan {
            note_blockages(context, pose);
        }
        let mut planner = Planner {
            terrain: context.terrain.clone(),
            footprint: context.settings.profile.footprint,
            blockages: context.journey.blockages.clone(),
            panels: context
                .memory
                .objects()
                .iter()
                .filter(|object| object.pressable)
                .map(Known::point)
                .collect(),
        };
        let (goal, is_replan) = (self.goal, self.is_replan);
        self.job = Some(context.robot.workers().start(move |abandoned| {
            let mut route = planner.plan(pose, goal, abandoned);
            if route.is_err() && !is_replan && !planner.blockages.is_empty() {
                // What was in the way earlier may have gone.
                planner.blockages.clear();
                route = planner.plan(pose, goal, abandoned);
            }
            let others = match goal {
                // A search with a free choice of side has already tried them all.
                Goal::View { target, viewpoint } if viewpoint.is_some() || route.is_ok() || is_replan => {
                    planner.viewpoints(target).into_iter().filter(|&other| Some(other) != viewpoint).collect()
                }
                _ => Vec::new(),
            };
            (route, others)
        }));
    }
}

impl Action<Context> for Plan {
    fn start(&mut self, context: &mut Context) -> Result<(), Fault> {
        context.journey.is_blocked &= self.is_replan;
        self.not_before = context.snapshot.now + if self.is_replan { COURTESY } else { Duration::ZERO };
        self.job = None;
        Ok(())
    }

    fn poll(&mut self, context: &mut Context) -> Result<Progress, Fault> {
        if self.is_replan && !context.journey.is_blocked {
            return Ok(Progress::Done);
        }
        if self.job.is_none() && context.snapshot.now >= self.not_before {
            self.begin(context, context.pose().ok_or_else(stale_pose)?);
        }
        let Some(planned) = self.job.as_mut().and_then(Job::poll) else { return Ok(Progress::Running) };
        let (route, others) = planned.map_err(|cause| codes::INTERNAL.because(cause))?;
        context.journey.other_viewpoints = others;
        let (code, cause) = match route {
            Ok(route)
                if self.is_replan
                    && route.length() > 2.0 * context.journey.approved_length + DETOUR_ALLOWANCE =>
            {
                (codes::BLOCKED, "the detour is too long for this approval")
            }
            Ok(route) => {
                (context.journey.route, context.journey.is_blocked) = (route, false);
                return Ok(Progress::Done);
            }
            Err(NoRoute::HemmedIn) => (codes::BLOCKED, "the robot is too near an obstacle to set off"),
            Err(NoRoute::Unreachable) if self.is_replan => (codes::BLOCKED, "an obstacle is in the way"),
            Err(NoRoute::Unreachable) => (codes::UNREACHABLE, "no route leads there"),
        };
        Err(with_viewpoints(code, cause, context))
    }

    fn halt(&mut self, _: &mut Context) {
        self.job = None;
    }
}

fn note_blockages(context: &mut Context, pose: Pose) {
    let (footprint, terrain) = (context.settings.profile.footprint, &context.terrain);
    let is_explained = |point| terrain.obstacles().any(|field| field.at(point) < EXPLAINED_BY_MAP);
    let hits = context
        .robot
        .obstacles()
        .into_iter()
        .filter(|&hit| !footprint.contains(hit) && hit.length() < FAR_RANGE);
    let blockages = &mut context.journey.blockages;
    // Distant ones are forgotten too, which keeps the planner's grid of them small.
    blockages.retain(|old| (CLOSE_RANGE..30.0).contains(&old.distance(pose.position)));
    blockages.extend(hits.filter_map(|hit| {
        Some(pose.to_parent(hit)).filter(|&point| hit.length() < CLOSE_RANGE || !is_explained(point))
    }));
}
