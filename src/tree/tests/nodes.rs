use bt_agent_tree::*;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use std::time::Duration;

const BROKEN: Code = Code::new("broken", "");

/// Leaf `n` answers with `answers[n]`; `None` is a failure.
#[derive(Default)]
struct Bench {
    now: Duration,
    answers: [Option<Progress>; 32],
    log: Vec<(&'static str, usize)>,
    live: Vec<usize>,
    overlaps: usize,
}

impl Clocked for Bench {
    fn now(&self) -> Duration {
        self.now
    }
}

impl Bench {
    fn answering(answers: &[Option<Progress>]) -> Self {
        let mut bench = Self::default();
        bench.answers[..answers.len()].copy_from_slice(answers);
        bench
    }
}

struct Scripted(usize);

impl Action<Bench> for Scripted {
    fn start(&mut self, bench: &mut Bench) -> Result<(), Fault> {
        bench.log.push(("start", self.0));
        bench.overlaps += bench.live.len();
        bench.live.push(self.0);
        Ok(())
    }

    fn poll(&mut self, bench: &mut Bench) -> Result<Progress, Fault> {
        if matches!(bench.answers[self.0], None | Some(Progress::Done)) {
            bench.live.retain(|&leaf| leaf != self.0);
        }
        bench.answers[self.0].ok_or(BROKEN.because("as scripted"))
    }

    fn halt(&mut self, bench: &mut Bench) {
        assert!(bench.live.contains(&self.0), "only a live action is halted");
        bench.log.push(("halt", self.0));
        bench.live.retain(|&leaf| leaf != self.0);
    }
}

const DONE: Option<Progress> = Some(Progress::Done);
const RUNS: Option<Progress> = Some(Progress::Running);
const WAITS: Option<Progress> = Some(Progress::Waiting);

fn work(leaf: usize) -> Tree<Bench> {
    action(format!("work_{leaf}"), Scripted(leaf))
}

fn check(leaf: usize) -> Tree<Bench> {
    condition(format!("check_{leaf}"), move |bench: &Bench| {
        bench.answers[leaf].map(drop).ok_or(BROKEN.because("no"))
    })
}

fn failed_leaf(status: Status) -> String {
    let Status::Failure(failure) = status else { panic!("{status:?} is no failure") };
    failure.leaf.to_string()
}

#[test]
fn a_sequence_keeps_its_place_and_passes_the_failure_up() {
    let mut bench = Bench::answering(&[DONE, WAITS]);
    let mut tree = sequence([work(0), work(1), work(2)]);
    assert_eq!(tree.tick(&mut bench), Status::Waiting);
    bench.answers[1] = DONE;
    let expected = BROKEN.because("as scripted").at(&"work_2".into());
    assert_eq!(tree.tick(&mut bench), Status::Failure(expected));
    assert_eq!(bench.log, [("start", 0), ("start", 1), ("start", 2)]);
}

#[test]
fn a_selector_does_not_look_back() {
    let mut bench = Bench::answering(&[None, RUNS]);
    let mut tree = selector([check(0), work(1)]);
    assert_eq!(tree.tick(&mut bench), Status::Running);
    bench.answers[..2].copy_from_slice(&[DONE, None]);
    assert_eq!(failed_leaf(tree.tick(&mut bench)), "work_1");
    assert_eq!(tree.tick(&mut bench), Status::Success);
    assert_eq!(failed_leaf(selector([]).tick(&mut bench)), "selector");
}

#[test]
fn a_failed_guard_halts_the_work_and_shows_in_the_view() {
    let mut bench = Bench::answering(&[DONE, RUNS]);
    let mut tree = reactive_sequence([check(0), work(1)]);
    assert_eq!([tree.tick(&mut bench), tree.tick(&mut bench)], [Status::Running, Status::Running]);
    bench.answers[0] = None;
    assert_eq!(failed_leaf(tree.tick(&mut bench)), "check_0");
    assert_eq!(bench.log, [("start", 1), ("halt", 1)]);
    let states: Vec<_> = tree.view().children.iter().map(|child| child.state).collect();
    assert_eq!(states, [State::Failure, State::Halted]);
}

#[test]
fn the_old_branch_is_halted_before_the_new_one_starts() {
    let mut bench = Bench::answering(&[None, RUNS, RUNS]);
    let mut tree = reactive_selector([reactive_sequence([check(0), work(1)]), work(2)]);
    tree.tick(&mut bench);
    tree.tick(&mut bench);
    bench.answers[0] = DONE;
    tree.tick(&mut bench);
    assert_eq!(bench.log, [("start", 2), ("halt", 2), ("start", 1)]);
}

#[test]
fn parallel_counts_and_halts_the_rest() {
    let mut bench = Bench::answering(&[DONE, WAITS, RUNS]);
    let mut tree = parallel(2, [work(0), work(1), work(2)]);
    assert_eq!(tree.tick(&mut bench), Status::Running);
    bench.answers[2] = None;
    assert_eq!(tree.tick(&mut bench), Status::Waiting);
    bench.answers[1] = None;
    assert_eq!(failed_leaf(tree.tick(&mut bench)), "work_1");

    let mut bench = Bench::answering(&[DONE, RUNS, DONE]);
    assert_eq!(tree.tick(&mut bench), Status::Success);
    assert_eq!(bench.log.last(), Some(&("halt", 1)));
}

#[test]
fn retry_and_loop_take_one_round_a_tick() {
    for (mut tree, answer, last) in
        [(retry(3, work(0)), None, State::Failure), (repeat(Some(3), work(0)), DONE, State::Success)]
    {
        let mut bench = Bench::answering(&[answer]);
        let states = [(); 4].map(|()| tree.tick(&mut bench).state());
        assert_eq!(states, [State::Running, State::Running, last, State::Running]);
    }
    assert_eq!(retry(3, work(0)).tick(&mut Bench::answering(&[DONE])), Status::Success);
    assert_eq!(failed_leaf(repeat(None, work(0)).tick(&mut Bench::default())), "work_0");
}

#[test]
fn a_timeout_halts_its_child_and_starts_afresh() {
    let mut bench = Bench::answering(&[RUNS]);
    let mut tree = timeout(|_| Duration::from_secs(2), work(0));
    let states = [5, 6, 7, 8].map(|seconds| {
        bench.now = Duration::from_secs(seconds);
        tree.tick(&mut bench).state()
    });
    assert_eq!(states, [State::Running, State::Running, State::Failure, State::Running]);
    assert_eq!(bench.log, [("start", 0), ("halt", 0), ("start", 0)]);
}

#[test]
fn a_steady_tick_allocates_nothing() {
    let mut bench = Bench::answering(&[None, DONE, RUNS, WAITS]);
    let work = parallel(2, [retry(2, work(2)), repeat(None, sequence([selector([work(3)])]))]);
    let mut tree =
        reactive_selector([check(0), reactive_sequence([check(1), timeout(|_| Duration::MAX, work)])]);
    tree.tick(&mut bench);
    let counted = allocation_counter::measure(|| assert_eq!(tree.tick(&mut bench), Status::Running));
    assert_eq!(counted.count_total, 0);
}

fn random_tree(random: &mut StdRng, leaves: &mut usize, depth: u32) -> Tree<Bench> {
    let kind = random.random_range(0..if depth == 0 { 2 } else { 9 });
    if kind < 2 {
        *leaves += 1;
        return if kind == 0 { check(*leaves) } else { work(*leaves) };
    }
    let mut children: Vec<_> = (0..3).map(|_| random_tree(random, leaves, depth - 1)).collect();
    match kind {
        2 => sequence(children),
        3 => selector(children),
        4 => reactive_sequence(children),
        5 => reactive_selector(children),
        6 => retry(2, children.remove(0)),
        7 => repeat(Some(2), children.remove(0)),
        _ => timeout(|_| Duration::from_secs(3), children.remove(0)),
    }
}

#[test]
fn without_parallel_no_two_actions_overlap_and_none_outlives_the_tree() {
    let mut random = StdRng::seed_from_u64(1);
    for _ in 0..2000 {
        let (mut bench, mut tree) = (Bench::default(), random_tree(&mut random, &mut 0, 3));
        for _ in 0..20 {
            bench.now += Duration::from_secs(1);
            bench.answers = bench.answers.map(|_| [None, DONE, RUNS, WAITS][random.random_range(0..4)]);
            if !tree.tick(&mut bench).state().is_active() {
                assert_eq!(bench.live, [0; 0]);
            }
        }
        tree.halt(&mut bench);
        assert_eq!((bench.overlaps, bench.live.len()), (0, 0));
    }
}
