//! One task, run by the oracle through the real skills and gate.

use crate::assignment::{Assignment, Errand};
use crate::oracle::Oracle;
use crate::site;
use bt_agent_model::{Cancel, Conversation};
use bt_agent_runtime::{Agent, Outcome};
use bt_agent_safety::Input;
use bt_agent_textworld::{Deed, Fault, FaultPlan, TextRobot};
use rand::RngExt;
use rand::rngs::StdRng;
use std::sync::Arc;

/// The faults that show in the feedback, and so can be learned from.
const FAULTS: [Fault; 6] = [
    Fault::BlockedRoute,
    Fault::ShortArrival,
    Fault::MissedDetection,
    Fault::SpoiledCapture,
    Fault::NoEffect,
    Fault::Timeout,
];

pub struct Episode {
    pub conversation: Conversation,
    /// The turns that were deliberate mistakes.
    pub slips: Vec<usize>,
}

impl Episode {
    /// `None` unless the oracle gave up or, by the world's record, did all that was asked.
    pub fn draw(random: &mut StdRng) -> Result<Option<Self>, String> {
        let site = site::generate(random);
        let assignment = Assignment::draw(&site, random);
        let mut agent = Agent::in_text_world(&Arc::new(site.scene()), site.start)?;
        make_trouble(text_robot(&mut agent)?, random);
        let mut oracle = Oracle::new(&assignment, random);
        let result = agent.run_task(&mut oracle, &assignment.instruction, &Cancel::default(), &mut |_| {});
        let is_sound = match result.outcome {
            Outcome::Done => was_done(&assignment, text_robot(&mut agent)?.world.record()),
            outcome => outcome == Outcome::Infeasible,
        };
        Ok(is_sound.then_some(Self { conversation: oracle.conversation, slips: oracle.slips }))
    }
}

fn text_robot(agent: &mut Agent) -> Result<&mut TextRobot, String> {
    agent.robot().ok_or_else(|| "the agent is not in the text world".to_owned())
}

fn make_trouble(robot: &mut TextRobot, random: &mut StdRng) {
    match random.random_range(0..100) {
        0..14 => robot.faults = FaultPlan::new(&FAULTS, random.random()),
        14..17 => robot.approves = false,
        17..19 => robot.world.battery = random.random_range(0.03..0.09),
        19..21 => robot.tell_gate(Input::Estop(true)),
        _ => {}
    }
}

fn was_done(assignment: &Assignment, record: &[Deed]) -> bool {
    let mut deeds = record.iter();
    assignment.goals.iter().all(|goal| {
        deeds.any(|deed| match (goal.errand, deed) {
            (Errand::Visit, Deed::Visit(id))
            | (Errand::Press, Deed::Press(id))
            | (Errand::Photograph | Errand::Read, Deed::Capture(id)) => goal.targets.contains(id),
            _ => false,
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use bt_agent_runtime::skills::Skill;
    use bt_agent_runtime::{Library, ModelActor, check_model};
    use rand::SeedableRng;

    fn episodes(count: usize) -> Vec<Conversation> {
        let mut random = StdRng::seed_from_u64(0);
        (0..count)
            .filter_map(|_| Episode::draw(&mut random).unwrap())
            .map(|episode| episode.conversation)
            .collect()
    }

    #[test]
    fn the_oracle_does_its_tasks_and_meets_every_kind_of_trouble() {
        let episodes = episodes(200);
        assert!(episodes.len() >= 190, "only {} were sound", episodes.len());
        let all = serde_json::to_string(&episodes).unwrap();
        let outcomes = |outcome: &str| all.matches(&format!(r#""outcome":"{outcome}""#)).count();
        assert!(outcomes("done") > 3 * outcomes("infeasible"));
        for words in [
            "too_far",
            "not_surveyed",
            "blocked",
            "timeout",
            "denied",
            "battery",
            "could not find",
            "It reads",
        ] {
            assert!(all.contains(words), "no episode has {words}");
        }
    }

    #[test]
    fn a_seed_decides_the_episodes() {
        assert_eq!(episodes(5), episodes(5));
    }

    /// Fails if the skills, their feedback or the prompt drift away from what the adapter learned.
    #[test]
    fn the_shipped_adapter_does_one_step_tasks_that_it_was_not_trained_on() {
        let options = bt_agent_llama::Options { threads: Some(1), ..Default::default() };
        let mut model = bt_agent_llama::open("tiny", &options).unwrap().model().unwrap();
        let mut library = Library::inspection();
        assert_eq!(check_model(model.as_mut(), &library), Ok(()));
        library.register(Skill::new("wave", "Wave.", |_| unreachable!()));
        assert!(check_model(model.as_mut(), &library).unwrap_err().contains("not trained on the skill wave"));

        let (mut actor, mut random) = (ModelActor(model), StdRng::seed_from_u64(1));
        let mut outcomes = Vec::new();
        while outcomes.len() < 10 {
            let site = site::generate(&mut random);
            let assignment = Assignment::draw(&site, &mut random);
            if !matches!(&assignment.goals[..], [goal] if !goal.targets.is_empty()) {
                continue;
            }
            let mut agent = Agent::in_text_world(&Arc::new(site.scene()), site.start).unwrap();
            agent.rules.max_calls = 20;
            let result = agent.run_task(&mut actor, &assignment.instruction, &Cancel::default(), &mut |_| {});
            let record = text_robot(&mut agent).unwrap().world.record();
            outcomes.push((
                result.outcome == Outcome::Done && was_done(&assignment, record),
                assignment.instruction,
            ));
        }
        assert!(outcomes.iter().filter(|(succeeded, _)| *succeeded).count() >= 6, "{outcomes:#?}");
    }
}
