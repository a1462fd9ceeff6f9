//! Results as tables of text, which the terminal and the page both show.

use super::summary::{Figures, Results};
use std::fmt::{self, Display, Formatter};

/// The first row is the heading.
pub type Table = Vec<Vec<String>>;

fn row(name: String, figures: &Figures) -> Vec<String> {
    let Figures {
        episodes,
        successes,
        success_rate,
        interval: [low, high],
        output_tokens: tokens,
        decision_ms: decision,
        ..
    } = figures;
    vec![
        name,
        format!("{successes}/{episodes}"),
        format!("{:.1}%", success_rate * 100.0),
        format!("{:.0} to {:.0}", low * 100.0, high * 100.0),
        format!("{:.0} / {:.0}", tokens.median, tokens.p99),
        format!("{:.0} / {:.0}", decision.median, decision.p99),
        format!("{:.0}", figures.episodes_per_hour),
    ]
}

impl Results {
    pub(super) fn tables(&self) -> Vec<Table> {
        let heading = |names: &[&str]| vec![names.iter().map(ToString::to_string).collect::<Vec<_>>()];
        let mut main = heading(&[
            "",
            "successes",
            "rate",
            "95% interval",
            "tokens, median / p99",
            "decision ms, median / p99",
            "episodes an hour",
        ]);
        let mut endings = heading(&["", "endings"]);
        for arm in &self.arms {
            let missing = if arm.tasks_missing > 0 {
                format!(" ({} tasks missing)", arm.tasks_missing)
            } else {
                String::new()
            };
            main.push(row(arm.name.clone() + &missing, &arm.figures));
            let suites = arm.by_suite.iter().filter(|_| arm.by_suite.len() > 1);
            main.extend(suites.map(|(suite, figures)| row(format!("  suite {suite}"), figures)));
            main.extend(
                arm.by_category.iter().map(|(category, figures)| row(format!("  {category}"), figures)),
            );
            let counts: Vec<_> =
                arm.figures.endings.iter().map(|(ending, count)| format!("{ending} {count}")).collect();
            endings.push(vec![arm.name.clone(), counts.join(", ")]);
        }
        let mut paired = heading(&["paired", "against", "tasks", "points", "95% interval"]);
        paired.extend(self.paired.iter().map(|pair| {
            let [difference, low, high] = [pair.difference, pair.interval[0], pair.interval[1]]
                .map(|rate| format!("{:+.1}", rate * 100.0));
            vec![
                pair.arm.clone(),
                pair.baseline.clone(),
                pair.tasks.to_string(),
                difference,
                format!("{low} to {high}"),
            ]
        }));
        [main, paired, endings].into_iter().filter(|table| table.len() > 1).collect()
    }
}

impl Display for Results {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        for table in self.tables() {
            let width =
                |column: usize| table.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
            for row in &table {
                let cells: Vec<_> = row
                    .iter()
                    .enumerate()
                    .map(|(column, cell)| format!("{cell:<0$}", width(column)))
                    .collect();
                writeln!(formatter, "{}", cells.join("  ").trim_end())?;
            }
            writeln!(formatter)?;
        }
        write!(formatter, "{} episodes in {:.2} s", self.figures.episodes, self.wall_s)
    }
}
