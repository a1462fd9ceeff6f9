use crate::common::*;
use bt_agent_bench::*;

#[test]
fn the_shipped_suites_are_solvable_and_not_by_doing_nothing() {
    for (name, tasks) in [("primary", 50), ("transfer", 111)] {
        let suite = Suite::load(&shipped("suites").join(name)).unwrap();
        assert_eq!(check_suite(&suite), Findings::default());
        let results =
            results(&plain(&suite, &[arm("oracle", "none", "none"), arm("idle", "none", "none")]), None);
        let scores: Vec<_> = results
            .arms
            .iter()
            .map(|arm| (arm.figures.successes, arm.figures.episodes, arm.figures.collisions))
            .collect();
        assert_eq!(scores, [(tasks, tasks, 0), (0, tasks, 0)]);
    }
}

#[test]
fn check_finds_tasks_that_cannot_be_done() {
    for (task, cause) in [
        ("goal: [press: [desk_1]]", "not_pressable"),
        ("max_calls: 4, goal: [capture: [torch_1]]", "4 calls"),
        ("goal: [report: [BAY 9]]", "observe"),
        ("goal: [report: [three]]", "observe"),
        ("goal: [{report: [BAY 7], reject: [bay]}]", "rejected"),
    ] {
        let errors =
            check_suite(&suite_of(&[&format!("instruction: How many mugs?, {task}")]).1.unwrap()).errors;
        assert!(
            errors.len() == 1 && errors[0].contains("task t0") && errors[0].contains(cause),
            "{errors:?}"
        );
    }
    let sound = ["goal: [capture: [torch_1]]", "goal: [report: [two]]", "goal: [report: [yellow]]"]
        .map(|goal| format!("instruction: How many mugs?, {goal}"));
    assert_eq!(check_suite(&suite_of(&sound.each_ref().map(String::as_str)).1.unwrap()), Findings::default());
}

#[test]
fn a_wrong_suite_is_refused_with_its_cause() {
    for (task, cause) in [
        ("goal: []", "empty"),
        ("goal: [visit: []]", "exactly one"),
        ("goal: [{visit: [desk_1], press: [panel_1]}]", "line 3"),
        ("goal: [vist: [desk_1]]", "vist"),
        ("goal: [visit: [desk1]]", "did you mean desk_1"),
        ("start: [2.05, 1.5, 0], goal: [visit: [desk_1]]", "free floor"),
    ] {
        let error = suite_of(&[&format!("instruction: Go., {task}")]).1.unwrap_err();
        assert!(error.contains("tasks.yaml") && error.contains(cause), "{error}");
    }
}
