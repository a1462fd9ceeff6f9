use crate::common::*;

const READ: &str = "instruction: What does the sign say?, goal: [report: [BAY 7]]";

#[test]
fn react_acts_on_its_action_and_not_on_its_thought() {
    let replies = [
        "Thought: I will finish(done) later.\nAction: navigate(\"sign_1\")\nObservation: imagined\nAction: finish(done)",
        "Let me see.",
        "Thought: now.\nAction: `capture(target=sign_1)`",
        "Action: report('BAY 7')",
        "finish(done)",
    ];
    let (passed, heard) = play(READ, arm("react", "none", "none"), &replies);
    assert!(passed && heard[0] == "Arrived." && heard[1].starts_with("That held no call"), "{heard:?}");
}

#[test]
fn code_keeps_its_variables_and_revises_after_an_error() {
    let replies = [
        "Here:\n```python\nsign = query('sign').ids[0]\nfirst = capture(sign)\nprint(first.ok, first.code)\nundefined_name\n```",
        "```\nsign = query('sign').ids[0]\nfirst = capture(sign)\nprint(first.ok, first.code)\n1 // 0\n```",
        "```\nif not first.ok:\n    navigate(target=sign)\nreport(capture(sign).reads)\nfinish('done')\nreport('never')\n```",
    ];
    let (passed, heard) = play(READ, arm("code", "none", "none"), &replies);
    assert!(
        heard[0].contains("undefined_name")
            && heard[1].contains("False too_far")
            && heard[1].contains("zero"),
        "{heard:?}"
    );
    assert!(passed);
}

#[test]
fn code_cannot_leave_its_sandbox_or_run_for_ever() {
    for (program, cause) in [
        ("load('os', 'system')", "load"),
        ("open('notes.txt')", "open"),
        ("for a in range(1000000):\n    for b in range(1000000):\n        pass", "tick"),
        ("def again():\n    again()\nagain()", "stack"),
    ] {
        let (_, heard) = play(READ, arm("code", "none", "none"), &[program, "finish('done')"]);
        assert!(heard[0].to_lowercase().contains(cause), "{heard:?}");
    }
}

#[test]
fn ablations_take_away_what_they_name() {
    let heard = |ablation| {
        play(READ, arm("act", "none", ablation), &["capture(sign_1)", "press(panel_1)", "finish(done)"]).1
    };
    let full = heard("none");
    assert!(full.iter().all(|feedback| feedback.ends_with("Navigate to it first.")));
    assert_eq!(heard("status_only"), ["capture failed.", "press failed."]);
    assert_eq!(heard("no_capture_guidance"), ["Failed at within_range: too_far.", &full[1]]);
    let prose = ["Hmm.", "Hmm.", "Hmm.", "report('BAY 7')", "finish(done)"];
    assert_eq!(
        [
            play(READ, arm("act", "none", "none"), &prose).0,
            play(READ, arm("act", "none", "no_watchdog"), &prose).0
        ],
        [false, true]
    );
    assert!(play(READ, arm("bt", "none", "no_structured_calls"), &prose[3..]).0);
}

#[test]
fn keyword_does_plainly_worded_tasks() {
    let (_folder, suite) = suite_of(&[
        READ,
        "instruction: Find the screwdriver near the workbench and photograph it., goal: [capture: [screwdriver_1]]",
        "instruction: 'Go to the desk, then press the floor panel.', ordered: true, goal: [visit: [desk_1], press: [panel_1]]",
        "instruction: Take a picture of the red mug after you visit the lathe., ordered: true, goal: [visit: [lathe_1], capture: [mug_2]]",
        "instruction: Photograph the giraffe on the table., goal: [infeasible: true]",
    ]);
    assert_eq!(
        results(&plain(&suite.unwrap(), &[arm("keyword", "none", "none")]), None).figures.successes,
        5
    );
}
