//! The commands as a user runs them.
#![allow(clippy::unwrap_used)]

use serde_json::{Value, json};
use std::path::Path;
use std::process::Command;

const SCENE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../sim/scenes/workshop.yaml");

/// The exit status, and all of standard output as one JSON value.
fn bt_agent(folder: &Path, arguments: &[&str]) -> (i32, Value) {
    let output =
        Command::new(env!("CARGO_BIN_EXE_bt-agent")).current_dir(folder).args(arguments).output().unwrap();
    (output.status.code().unwrap(), serde_json::from_slice(&output.stdout).unwrap())
}

fn run_script(lines: &[Value]) -> (i32, Value) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("my script.jsonl"),
        lines.iter().map(|line| format!("{line}\n")).collect::<String>(),
    )
    .unwrap();
    bt_agent(folder.path(), &["run", "--scene", SCENE, "Go.", "--json", "--model", "script:my script.jsonl"])
}

#[test]
fn run_gives_its_steps_and_reports_and_exits_by_outcome() {
    let mut lines = vec![
        json!({"skill": "press", "args": {"target": "panel_1"}}),
        json!({"skill": "report", "args": {"text": "No."}}),
    ];
    let (status, result) = run_script(&lines);
    assert_eq!((status, &result["outcome"], &result["reports"]), (1, &json!("failed"), &json!(["No."])));
    let step = &result["steps"][0];
    assert_eq!(
        [&step["skill"], &step["args"]["target"], &step["status"], &step["code"]],
        ["press", "panel_1", "failure", "too_far"]
    );
    for (outcome, expected) in [("done", 0), ("infeasible", 1)] {
        lines.truncate(2);
        lines.push(json!({"skill": "finish", "args": {"outcome": outcome}}));
        let (status, result) = run_script(&lines);
        assert_eq!(
            (status, &result["outcome"], result["steps"].as_array().unwrap().len()),
            (expected, &json!(outcome), 2)
        );
    }
}

#[test]
fn bad_input_exits_with_2_and_is_json_too() {
    for (arguments, cause) in [
        (&["--json"][..], "subcommand"),
        (&["run", "--json", "Go."], "--scene"),
        (&["--json", "run", "--scene", "gone.yaml", "Go."], "gone.yaml"),
        (&["--json", "run", "--scene", SCENE, " "], "empty"),
        (&["--json", "run", "--scene", SCENE, "--model", "gone.gguf", "Go."], "gone.gguf"),
        (&["--json", "run", "--scene", SCENE, "--model", "tinny", "Go."], "tiny"),
        (&["--json", "bench", "--suite", ".", "--agent", "idle"], "tasks.yaml"),
        (&["--json", "bench", "--suite", ".", "--faults", "gremlins"], "blocked_route"),
        (&["--json", "bench", "--suite", ".", "--shard", "0/2"], "I/N"),
    ] {
        let (status, answer) = bt_agent(Path::new("."), arguments);
        assert!(status == 2 && answer["error"].as_str().unwrap().contains(cause), "{arguments:?}: {answer}");
    }
}

#[test]
fn check_tells_the_kind_of_file_and_counts_a_maps_cells() {
    let folder = tempfile::tempdir().unwrap();
    let check = |file: &str| bt_agent(folder.path(), &["check", file, "--json"]);
    assert_eq!(check(SCENE), (0, json!({"kind": "scene", "errors": [], "warnings": []})));
    let (status, map) = check(&SCENE.replace("workshop", "workshop_map"));
    let cells: u64 = ["free", "occupied", "unknown"].iter().map(|key| map[key].as_u64().unwrap()).sum();
    assert_eq!((status, &map["kind"], cells), (0, &json!("map"), 230 * 210));
    std::fs::write(folder.path().join("bad.yaml"), "format: 1\nobjects:\n  - {id: a, label: b}\n").unwrap();
    let (status, bad) = check("bad.yaml");
    assert!(status == 2 && bad["errors"][0].as_str().unwrap().contains("position"), "{bad}");
}

#[test]
fn a_generated_suite_is_repeatable_sound_and_can_be_benchmarked_in_shards() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| bt_agent(folder.path(), &line.split(' ').chain(["--json"]).collect::<Vec<_>>());
    let statuses = ["a --seed 1", "b --seed 1", "c --seed 2", "a"]
        .map(|rest| run(&format!("generate --tasks 25 {rest}")).0);
    let [first, same, other] =
        ["a", "b", "c"].map(|name| std::fs::read(folder.path().join(name).join("tasks.yaml")).unwrap());
    assert!(statuses == [0, 0, 0, 2] && first == same && first != other);
    assert_eq!(run("check a").0, 0);

    let (status, idle) = run("bench --suite a --agent idle");
    assert_eq!((status, &idle["episodes"], &idle["successes"]), (0, &json!(25), &json!(0)));
    assert!(idle["wall_s"].is_number() && idle["by_category"]["multi_target"]["episodes"].is_number());
    run("bench --suite a --agent oracle --shard 1/2 --out first");
    run("bench --suite a --agent oracle --shard 2/2 --out second");
    assert_eq!(run("merge --out both first second").1["successes"], 25);
    assert!(folder.path().join("both/report.html").exists());
}
