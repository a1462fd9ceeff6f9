#![allow(clippy::unwrap_used)]

mod common;

use bt_agent_robot::{Point, Pose};
use bt_agent_runtime::{Outcome, Scene};
use bt_agent_textworld::{Deed, Disc, Fault, FaultPlan};
use common::*;
use serde_json::json;
use std::sync::Arc;

#[test]
fn an_unmapped_object_is_unknown_until_a_survey_near_it() {
    let mut agent = agent_in(&workshop());
    let result = run(
        &mut agent,
        r#"query("screwdriver"); survey(); navigate(screwdriver_1); navigate(workbench_1); survey("screwdriver"); capture(screwdriver_1); finish(done)"#,
    );
    assert_eq!(codes(&result), ["ok", "ok", "unknown_target", "ok", "ok", "ok"]);
    assert!(result.steps[0].found.is_empty() && result.steps[4].found == ["screwdriver_1"]);
    assert_eq!(
        text_robot(&mut agent).world.record(),
        [Deed::Visit("workbench_1".into()), Deed::Capture("screwdriver_1".into())]
    );
}

#[test]
fn press_needs_arrival_then_a_survey_and_opens_the_chest() {
    let mut agent = agent_in(&workshop());
    let result = run(
        &mut agent,
        "survey(); press(panel_1); navigate(panel_1); press(panel_1); survey(); press(panel_1); \
         navigate(chest_1); press(panel_1); survey(); press(chest_1); capture(torch_1); finish(done)",
    );
    assert_eq!(
        codes(&result),
        ["ok", "too_far", "ok", "not_surveyed", "ok", "ok", "ok", "too_far", "ok", "not_pressable", "ok"]
    );
    assert_eq!(result.steps[3].leaf.as_deref(), Some("surveyed"));
    assert!(result.steps[3].feedback.ends_with("Survey first."));
}

#[test]
fn press_is_refused_once_the_robot_has_been_moved_away() {
    let mut agent = agent_in(&workshop());
    run(&mut agent, "navigate(panel_1); survey(); finish(done)");
    text_robot(&mut agent).world.pose = Pose::default();
    assert_eq!(codes(&run(&mut agent, "press(panel_1); finish(done)")), ["too_far"]);
}

#[test]
fn capture_needs_range_and_sight_and_reads_text_as_quoted_data() {
    let result = run(
        &mut agent_in(&workshop()),
        r#"query("sign"); capture(sign_1); navigate(plant_1); navigate(desk_1); capture(desk_1); navigate(workbench_1); capture(extinguisher_1); navigate(sign_1); capture(sign_1); finish(done)"#,
    );
    assert_eq!(codes(&result), ["ok", "too_far", "ok", "ok", "ok", "ok", "not_in_view", "ok", "ok"]);
    assert!(!result.steps[0].feedback.contains("BAY"));
    assert_eq!(result.steps[8].feedback, r#"Captured. It reads "BAY 7"."#);
}

#[test]
fn wrong_calls_are_refused_before_anything_moves() {
    let mut agent = agent_in(&workshop());
    let calls = json!([
        {"skill": "fly", "args": {}},
        {"skill": "navigate", "args": {}},
        {"skill": "navigate", "args": {"target": "desk_1", "guards": false}},
        {"skill": "navigate", "args": {"target": "desk_1", "viewpoint": 9}},
        {"skill": "navigate", "args": {"target": "desk1"}},
        {"skill": "finish", "args": {"outcome": "maybe"}},
    ]);
    let result = run_calls(&mut agent, serde_json::from_value(calls).unwrap());
    assert_eq!(
        codes(&result),
        ["unknown_skill", "invalid_arguments", "invalid_arguments", "invalid_arguments", "unknown_target"]
    );
    assert!(result.steps[4].feedback.contains("did you mean desk_1"));
    assert_eq!((result.outcome, text_robot(&mut agent).world.pose), (Outcome::Failed, Pose::default()));
}

#[test]
fn a_blocked_door_is_replanned_round_and_a_shut_in_robot_says_so() {
    let door = |x, y| Disc { centre: Point::new(x, y), radius: 0.4 };
    let mut agent = agent_in(&workshop());
    text_robot(&mut agent).world.obstacles = vec![door(2.0, 0.0)];
    assert_eq!(codes(&run(&mut agent, "navigate(lathe_1); finish(done)")), ["ok"]);
    text_robot(&mut agent).world.obstacles.push(door(3.6, 2.0));
    let result = run(&mut agent, "navigate(desk_1); finish(infeasible)");
    assert_eq!(codes(&result), ["blocked"]);
    assert!(result.steps[0].feedback.contains("viewpoints: 1 (east)"), "{}", result.steps[0].feedback);
    assert_eq!(text_robot(&mut agent).world.collisions, 0);
}

#[test]
fn an_impossible_viewpoint_is_answered_with_the_possible_ones() {
    let result = run(&mut agent_in(&workshop()), "navigate(sign_1, 4); navigate(sign_1, 2); finish(done)");
    assert_eq!(codes(&result), ["unreachable", "ok"]);
    assert!(result.steps[0].feedback.contains("2 (north)"));
}

#[test]
fn open_floor_needs_no_map() {
    let scene = Arc::new(Scene { objects: workshop().objects.clone(), ..Scene::default() });
    assert_eq!(
        codes(&run(&mut agent_in(&scene), "navigate(rack_1); capture(helmet_1); finish(done)")),
        ["ok", "ok"]
    );
}

/// The code, and the deeds, of the script's last call when `fault` strikes it.
fn struck(fault: Fault, before: &str, call: &str) -> (String, Vec<Deed>) {
    let try_seed = |seed| {
        let mut agent = agent_in(&workshop());
        run(&mut agent, &format!("{before} finish(done)"));
        let robot = text_robot(&mut agent);
        let deeds = robot.world.record().len();
        robot.faults = FaultPlan::new(&[fault], seed);
        let result = run(&mut agent, &format!("{call}; finish(done)"));
        let robot = text_robot(&mut agent);
        assert_eq!(robot.world.collisions, 0);
        let summary = codes(&result)[0].to_owned() + &result.steps[0].found.concat();
        (robot.faults.injected().count() == 1).then(|| (summary, robot.world.record()[deeds..].to_vec()))
    };
    (0..).find_map(try_seed).unwrap()
}

#[test]
fn every_fault_spoils_its_call() {
    let (at_bench, at_panel) = ("navigate(workbench_1);", "navigate(panel_1); survey();");
    for (fault, before, call, code) in [
        (Fault::BlockedRoute, "", "navigate(rack_1)", "blocked"),
        (Fault::ShortArrival, "", "navigate(rack_1)", "short_arrival"),
        (Fault::Timeout, "", "navigate(rack_1)", "timeout"),
        (Fault::Timeout, at_bench, "survey()", "timeout"),
        (Fault::MissedDetection, at_bench, r#"survey("screwdriver")"#, "ok"),
        (Fault::MissedDetection, at_bench, "capture(hammer_1)", "not_in_view"),
        (Fault::MislabelledDetection, at_bench, r#"survey("bottle")"#, "okbottle_1"),
        (Fault::SpoiledCapture, at_bench, "capture(hammer_1)", "not_stored"),
        (Fault::NoEffect, at_panel, "press(panel_1)", "no_effect"),
        (Fault::FalseSuccess, "", "navigate(rack_1)", "ok"),
        (Fault::FalseSuccess, at_bench, "capture(hammer_1)", "ok"),
        (Fault::FalseSuccess, at_panel, "press(panel_1)", "ok"),
    ] {
        assert_eq!(struck(fault, before, call), (code.into(), Vec::new()), "{fault:?} on {call}");
    }
}

#[test]
fn the_manual_lists_each_skill_as_it_is_declared() {
    for tool in bt_agent_actor::Supervisor::tools_of(&bt_agent_runtime::Library::inspection()) {
        let row = format!("| `{}` | {} |", tool.signature(), tool.description);
        assert!(include_str!("../../../docs/skills.md").contains(&row), "{row}");
    }
}

#[test]
fn panels_near_a_wall_are_pressed() {
    for (x, y) in [(4.9, -2.05), (5.3, -2.0), (6.0, -1.9), (6.4, -1.8)] {
        let mut scene = Scene::clone(&workshop());
        let panel = scene.index_of("panel_1").unwrap();
        scene.objects[panel].position = [x, y, 0.0];
        let result =
            run(&mut agent_in(&Arc::new(scene)), "navigate(panel_1); survey(); press(panel_1); finish(done)");
        assert_eq!(codes(&result), ["ok"; 3], "at {x}, {y}");
    }
}
