#![allow(clippy::unwrap_used)]

mod common;

use bt_agent_model::{Form, ModelError, Reply, Request, Response};
use bt_agent_runtime::*;
use common::*;

/// A model made of a function.
struct Fake<F>(F);

impl<F: FnMut(&Request<'_>) -> Result<Reply, ModelError> + Send> Model for Fake<F> {
    fn respond(&mut self, request: &Request<'_>, _: &Cancel) -> Result<Response, ModelError> {
        self.0(request).map(|reply| Response { reply, output_tokens: 10 })
    }
}

fn call(text: &str) -> Result<Reply, ModelError> {
    Ok(Reply::Call(calls(text).remove(0)))
}

fn run_model(
    rules: Rules,
    model: impl FnMut(&Request<'_>) -> Result<Reply, ModelError> + Send,
) -> TaskResult {
    let mut agent = agent_in(&workshop());
    agent.rules = rules;
    agent.run_task(
        &mut ModelActor(&mut Fake(model)),
        "Find the screwdriver near the workbench",
        &Cancel::default(),
        &mut |_| {},
    )
}

#[test]
fn each_result_comes_before_the_next_decision_and_widens_what_can_be_named() {
    let mut seen = Vec::new();
    let result = run_model(Rules::default(), |request| {
        let Form::Call { objects, .. } = request.form else { panic!() };
        let turns = &request.conversation.turns;
        seen.push((
            turns.last().map(|turn| turn.feedback.clone()).unwrap_or(request.conversation.task.clone()),
            objects.to_vec(),
        ));
        call(["navigate(workbench_1)", r#"survey("screwdriver")"#, "finish(done)"][turns.len()])
    });
    assert_eq!((result.outcome, result.output_tokens), (Outcome::Done, 30));
    assert_eq!(
        seen[0].0,
        "Known: workbench_1 (workbench, workshop)\nTask: Find the screwdriver near the workbench"
    );
    assert_eq!(seen[1], ("Arrived.".into(), vec!["workbench_1".into()]));
    assert_eq!(seen[2].1, ["workbench_1", "screwdriver_1"]);
}

#[test]
fn a_model_error_ends_the_task_with_its_cause() {
    let result = run_model(Rules::default(), |_| Err(ModelError::Failed("out of memory".into())));
    assert_eq!((result.outcome, result.cause.as_deref()), (Outcome::Failed, Some("model: out of memory")));
    assert_eq!(
        run_model(Rules::default(), |_| Err(ModelError::ContextFull("tiny".into()))).outcome,
        Outcome::Failed
    );
}

#[test]
fn a_long_task_is_compacted_and_keeps_its_instruction_and_latest_steps() {
    let mut count = 0;
    let result = run_model(Rules::default(), |Request { conversation, .. }| {
        if conversation.task.len() + 40 * conversation.turns.len() > 2000 {
            return Err(ModelError::ContextFull("full".into()));
        }
        let shown = format!("{conversation:?}");
        assert!(
            shown.contains("Find the screwdriver")
                && (count < 20 || shown.contains(&format!("note {}", count - 19)))
        );
        count += 1;
        if count > 200 { call("finish(done)") } else { call(&format!("report(\"note {count}\")")) }
    });
    assert_eq!((result.outcome, result.reports.len()), (Outcome::Done, 200));
}

fn alarm(rules: Rules, replies: &[&str]) -> (String, usize) {
    let mut turns = 0;
    let result = run_model(rules, |_| {
        turns += 1;
        Some(replies[turns % replies.len()])
            .filter(|text| text.contains('('))
            .map_or(Ok(Reply::Text("Hmm.".into())), call)
    });
    assert_eq!(result.outcome, Outcome::Failed);
    (result.cause.unwrap().split(": ").nth(1).unwrap().into(), turns)
}

#[test]
fn the_watchdog_names_what_went_nowhere() {
    let (on, off) = (Rules::default(), Rules { watchdog: false, max_calls: 30, ..Rules::default() });
    for (replies, expected, turns) in [
        (&["prose"][..], "unusable_outputs", 3),
        (&[r#"query("the red mug")"#, r#"query("Mug, red")"#], "equivalent_queries", 5),
        (&["capture(rack_1)", "survey()"], "identical_failures", 10),
        (&["navigate(desk_1)"], "repeated_call", 5),
        (&["navigate(desk_1)", "navigate(plant_1)"], "repeated_call", 24),
    ] {
        assert_eq!(alarm(on, replies), (expected.into(), turns));
        assert_eq!(alarm(off, replies), ("call_limit".into(), 30));
    }
}

#[test]
fn the_watchdog_has_a_token_limit() {
    struct Chatty;
    impl Model for Chatty {
        fn respond(&mut self, _: &Request<'_>, _: &Cancel) -> Result<Response, ModelError> {
            call("survey()").map(|reply| Response { reply, output_tokens: 60_000 })
        }
    }
    let result =
        agent_in(&workshop()).run_task(&mut ModelActor(&mut Chatty), "look", &Cancel::default(), &mut |_| {});
    assert!(result.cause.unwrap().starts_with("watchdog: token_limit") && result.steps.len() == 1);
}

#[test]
fn finish_counts_as_a_call() {
    for (max_calls, outcome) in [(2, Outcome::Done), (1, Outcome::Failed)] {
        let mut agent = agent_in(&workshop());
        agent.rules.max_calls = max_calls;
        assert_eq!(run(&mut agent, "survey(); finish(done)").outcome, outcome);
    }
}
