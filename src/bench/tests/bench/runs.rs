use crate::common::*;
use bt_agent_bench::*;
use std::path::Path;

/// Without their timings, in a fixed order.
fn episodes(folder: &Path) -> Vec<Episode> {
    let text = std::fs::read_to_string(folder.join("episodes.jsonl")).unwrap();
    let mut episodes: Vec<_> =
        text.lines().map(|line| Episode { seconds: 0.0, ..serde_json::from_str(line).unwrap() }).collect();
    episodes.sort_by_key(|episode| (episode.arm.to_string(), episode.task.clone(), episode.seed));
    episodes
}

fn run_into(run: &Run<'_>, folder: &Path) -> Results {
    results(run, Some(&mut Folder::open(folder).unwrap()))
}

#[test]
fn workers_shards_and_a_resumed_run_all_give_the_same_episodes() {
    let (suite, root) = (Suite::load(&shipped("suites/primary")).unwrap(), tempfile::tempdir().unwrap());
    let (arms, folder) = ([arm("oracle", "all", "none")], |name: &str| root.path().join(name));
    let run = || Run { seeds: 2, ..plain(&suite, &arms) };
    let whole = run_into(&run(), &folder("one"));
    let expected = episodes(&folder("one"));
    assert!(
        expected.len() == 100 && expected.iter().filter(|episode| !episode.faults.is_empty()).count() > 50
    );

    run_into(&Run { workers: 3, ..run() }, &folder("three"));
    assert_eq!(episodes(&folder("three")), expected);

    for shard in ["1/2", "2/2"] {
        assert_eq!(
            run_into(&Run { shard: shard.parse().unwrap(), ..run() }, &folder(&shard[..1])).arms[0]
                .tasks_missing,
            25
        );
    }
    let merged = Folder::open(&folder("merged")).unwrap().merge(&["1", "2", "1"].map(folder)).unwrap();
    assert_eq!((episodes(&folder("merged")), merged.arms[0].tasks_missing), (expected.clone(), 0));

    // A kill can cut the record anywhere.
    let record = folder("one").join("episodes.jsonl");
    let written = std::fs::read(&record).unwrap();
    let cut = &written[..written.len() / 2];
    std::fs::write(&record, cut).unwrap();
    assert_eq!(run_into(&run(), &folder("one")).figures.successes, whole.figures.successes);
    assert_eq!(episodes(&folder("one")), expected);
    assert!(
        std::fs::read(&record)
            .unwrap()
            .starts_with(&cut[..cut.iter().rposition(|&byte| byte == b'\n').unwrap()])
    );
}

#[test]
fn arms_are_paired_with_their_nominal_twin_and_with_the_first_agent() {
    let suite = Suite::load(&shipped("suites/primary")).unwrap();
    let results = results(
        &plain(
            &suite,
            &[
                arm("oracle", "none", "none"),
                arm("oracle", "false_success", "none"),
                arm("idle", "none", "none"),
            ],
        ),
        None,
    );
    let pairs: Vec<_> =
        results.paired.iter().map(|pair| (pair.arm.as_str(), pair.baseline.as_str(), pair.tasks)).collect();
    assert_eq!(pairs, [("oracle faults=false_success", "oracle", 50), ("idle", "oracle", 50)]);
    assert!((results.paired[0].difference - (results.arms[1].figures.success_rate - 1.0)).abs() < 1e-9);
    assert!(results.paired[0].interval[1] < 0.0 && results.paired[1].difference == -1.0);
}

#[test]
fn the_page_shows_markup_as_text_and_a_changed_suite_is_not_resumed() {
    let (folder, suite) =
        suite_of(&["category: '<b>', instruction: '<script>go</script>', goal: [visit: [desk_1]]"]);
    let (suite, arms, out) = (suite.unwrap(), [arm("oracle", "none", "none")], folder.path().join("out"));
    run_into(&plain(&suite, &arms), &out);
    Folder::open(&out).unwrap().merge(&[]).unwrap();
    let page = std::fs::read_to_string(out.join("report.html")).unwrap();
    assert!(
        page.contains("&lt;script&gt;go")
            && page.contains("navigate(desk_1)")
            && !page.contains("<script")
            && !page.contains("Success: <b>")
    );

    let tasks = folder.path().join("tasks.yaml");
    std::fs::write(&tasks, std::fs::read_to_string(&tasks).unwrap().replace("desk_1", "plant_1")).unwrap();
    let changed = Suite::load(folder.path()).unwrap();
    assert!(
        plain(&changed, &arms)
            .run(Some(&mut Folder::open(&out).unwrap()), &mut || {})
            .unwrap_err()
            .contains("another version")
    );
}
