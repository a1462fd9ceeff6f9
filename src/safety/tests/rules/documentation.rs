use crate::rig::*;

#[test]
fn the_safety_page_lists_every_cause_in_order_with_its_effect() {
    let page = include_str!("../../../../docs/safety.md");
    let section = page.split("\n## ").find(|section| section.starts_with("Causes")).unwrap();
    let rows: Vec<(&str, &str)> = (section.lines())
        .filter_map(|line| line.strip_prefix("| `")?.split_once("` | "))
        .filter_map(|(name, rest)| Some((name, rest.split_once(" |")?.0)))
        .collect();
    let kind = |cause: &Cause| match cause.effect() {
        Effect::Latch => "latch",
        Effect::Pause => "pause",
        Effect::Motion => "motion",
    };
    assert_eq!(rows, Cause::ALL.iter().map(|cause| (cause.name(), kind(cause))).collect::<Vec<_>>());
}
