//! One page with no scripts and no outside files: plots, tables, then each episode's trace.

use super::Results;
use super::summary::Figures;
use crate::Episode;
use crate::arm::name_of;
use html_escape::encode_text as escape;

const HEAD: &str = include_str!("report_head.html");

/// A bar from 0 to `value`, with a line from `low` to `high`; all are shares of the width.
fn bar(name: &str, value: f64, [low, high]: [f64; 2], label: &str) -> String {
    let [value, low, high] = [value, low, high].map(|share| share * 100.0);
    format!(
        "<span>{}</span><svg><rect width='{value:.1}%' height='100%'/><line x1='{low:.1}%' x2='{high:.1}%' y1='50%' y2='50%'/></svg><span>{label}</span>",
        escape(name)
    )
}

fn plot(title: &str, bars: impl Iterator<Item = String>) -> String {
    format!("<h3>{}</h3><div class=plot>{}</div>\n", escape(title), bars.collect::<String>())
}

fn success_bar(name: &str, figures: &Figures) -> String {
    bar(name, figures.success_rate, figures.interval, &format!("{:.0}%", figures.success_rate * 100.0))
}

pub fn summary(results: &Results) -> String {
    let arms = || results.arms.iter();
    let mut page = HEAD.to_owned()
        + &plot("Success, with its 95% interval", arms().map(|arm| success_bar(&arm.name, &arm.figures)));
    let most = arms().map(|arm| arm.figures.output_tokens.p99).fold(0.0, f64::max);
    if most > 0.0 {
        let bars = arms().filter(|arm| arm.arm.model.is_some()).map(|arm| {
            let tokens = arm.figures.output_tokens;
            bar(
                &arm.name,
                tokens.median / most,
                [tokens.median / most, tokens.p99 / most],
                &format!("{} / {}", tokens.median, tokens.p99),
            )
        });
        page += &plot("Output tokens an episode: median, with a line to p99", bars);
    }
    for category in results.by_category.keys() {
        let bars = arms().filter_map(|arm| Some(success_bar(&arm.name, arm.by_category.get(category)?)));
        page += &plot(&format!("Success: {category}"), bars);
    }
    page += "<h2>Tables</h2>";
    for table in results.tables() {
        let cells =
            |row: &Vec<String>| row.iter().map(|cell| format!("<td>{}", escape(cell))).collect::<String>();
        page += &format!(
            "<table>{}</table>\n",
            table.iter().map(|row| format!("<tr>{}", cells(row))).collect::<String>()
        );
    }
    page + "<h2>Episodes</h2><input type=checkbox id=only><label for=only>Failures only</label>\n"
}

pub fn episode(episode: &Episode) -> String {
    let verdict = if episode.shortfall.is_none() { "passed" } else { "failed" };
    let title = format!("{} · {}/{} · seed {}", episode.arm, episode.suite, episode.task, episode.seed);
    let faults = episode.faults.iter().map(|fault| ("fault".to_owned(), name_of(fault)));
    let grader = episode.shortfall.iter().map(|shortfall| ("grader".to_owned(), shortfall.clone()));
    let lines = episode.trace.iter().cloned().chain(faults).chain(grader);
    let lines: String =
        lines.map(|(kind, detail)| format!("<dt>{}<dd>{}", escape(&kind), escape(&detail))).collect();
    format!(
        "<details class={verdict}><summary><b>{verdict}</b> {}</summary><p>{}<dl>{lines}</dl></details>\n",
        escape(&title),
        escape(&episode.instruction)
    )
}
