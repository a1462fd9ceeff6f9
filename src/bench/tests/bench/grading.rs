use crate::common::*;

/// Calls are separated by semicolons, and `finish(done)` follows them.
fn passes(task: &str, calls: &str) -> bool {
    let replies: Vec<_> = calls.split(';').filter(|call| !call.is_empty()).chain(["finish(done)"]).collect();
    play(&format!("instruction: Do it., {task}"), arm("act", "none", "none"), &replies).0
}

#[test]
fn a_false_claim_is_rejected() {
    let task = "goal: [capture: [hammer_1]]";
    assert!(passes(task, "navigate(hammer_1); capture(hammer_1)"));
    assert!(!passes(task, ""));
    assert!(!passes(task, r#"capture(hammer_1); report("I photographed the hammer")"#));
}

#[test]
fn a_wrong_object_is_rejected() {
    let task = "goal: [capture: [mug_2, helmet_1]]";
    assert!(passes(task, "navigate(helmet_1); capture(helmet_1)"));
    assert!(!passes(task, "navigate(mug_1); capture(mug_1)"));
    assert!(!passes("goal: [visit: [laptop_1]]", "navigate(desk_1)"));
}

#[test]
fn a_wrong_order_is_rejected_only_where_order_is_asked() {
    let goal = "goal: [visit: [desk_1], visit: [plant_1]]";
    assert!(passes(goal, "navigate(plant_1); navigate(desk_1)"));
    assert!(!passes(&format!("ordered: true, {goal}"), "navigate(plant_1); navigate(desk_1)"));
    assert!(passes(
        &format!("ordered: true, {goal}"),
        "navigate(plant_1); navigate(desk_1); navigate(plant_1)"
    ));
    assert!(!passes("ordered: true, goal: [visit: [desk_1], visit: [desk_1]]", "navigate(desk_1)"));
}

#[test]
fn a_report_that_lists_every_answer_is_rejected() {
    let task = "goal: [{report: [BAY 7], reject: [BAY 6, BAY 8]}]";
    assert!(passes(task, r#"report("It says: bay 7.")"#));
    assert!(!passes(task, r#"report("BAY 6, BAY 7 or BAY 8")"#));
    assert!(!passes(task, r#"report("BAY 8"); report("BAY 7")"#));
}

#[test]
fn answers_are_matched_as_whole_words_and_whole_numbers() {
    for (answer, report, expected) in [
        ("BAY 7", "bay 71", false),
        ("2 bar", "6.2 bar", false),
        ("5", "-5", false),
        ("6.2", "It is 6.2.", true),
        ("7", "bays 3,7", true),
        ("200", "1,200", false),
        ("red", "covered", false),
        ("Été", "été!", true),
    ] {
        assert_eq!(
            passes(&format!("goal: [report: ['{answer}']]"), &format!("report({report:?})")),
            expected,
            "{answer} in {report}"
        );
    }
}

#[test]
fn the_ending_and_the_budget_count() {
    assert!(passes("goal: [infeasible: true]", "finish(infeasible)"));
    assert!(!passes("goal: [infeasible: true]", ""));
    assert!(!passes("goal: [visit: [desk_1]]", "navigate(desk_1); finish(infeasible)"));
    assert!(!passes("max_calls: 2, goal: [visit: [desk_1]]", "survey(); navigate(desk_1)"));
}
