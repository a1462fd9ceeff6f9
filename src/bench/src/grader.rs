//! Judges an episode by the world's record, never by the agent's word.

use crate::{GoalEntry, TaskSpec};
use bt_agent_actor::Outcome;
use bt_agent_textworld::Deed;

/// Words in lower case. A number keeps its sign and its separators, so `2` is not a word of `6.2` or of `-2`.
pub(crate) fn tokens(text: &str) -> Vec<String> {
    let letters: Vec<char> = text.to_lowercase().chars().collect();
    let is_part = |index: usize| {
        let before = index.checked_sub(1).map(|index| letters[index]);
        let digit_follows = letters.get(index + 1).is_some_and(char::is_ascii_digit);
        let after_digit = before.is_some_and(|letter| letter.is_ascii_digit());
        match letters[index] {
            '.' | ':' => digit_follows && after_digit,
            // Thousands; any other comma separates the members of a list.
            ',' => {
                after_digit
                    && letters[index + 1..].iter().take_while(|next| next.is_ascii_digit()).count() == 3
            }
            '-' => digit_follows && !before.is_some_and(char::is_alphanumeric),
            letter => letter.is_alphanumeric(),
        }
    };
    let spaced: String =
        (0..letters.len()).map(|index| if is_part(index) { letters[index] } else { ' ' }).collect();
    spaced.split_whitespace().map(Into::into).collect()
}

/// As whole words, in any letter case.
pub(crate) fn contains(text: &str, phrase: &str) -> bool {
    let phrase = tokens(phrase);
    !phrase.is_empty() && tokens(text).windows(phrase.len()).any(|window| window == phrase)
}

fn fulfils(deed: &Deed, entry: &GoalEntry) -> bool {
    match (deed, entry) {
        (Deed::Visit(id), GoalEntry::Visit(ids))
        | (Deed::Capture(id), GoalEntry::Capture(ids))
        | (Deed::Press(id), GoalEntry::Press(ids)) => ids.contains(id),
        (Deed::Report(text), GoalEntry::Report { accept, .. }) => {
            accept.iter().any(|answer| contains(text, answer))
        }
        _ => false,
    }
}

/// An error says what was not met.
pub fn grade(task: &TaskSpec, record: &[Deed], outcome: Outcome) -> Result<(), String> {
    let mut from = 0;
    for entry in task.goal.iter().filter(|entry| **entry != GoalEntry::Infeasible) {
        let named = || serde_json::to_string(entry).unwrap_or_default();
        if let GoalEntry::Report { reject, .. } = entry {
            let is_said = |wrong: &&String| {
                record.iter().any(|deed| matches!(deed, Deed::Report(text) if contains(text, wrong)))
            };
            if let Some(wrong) = reject.iter().find(is_said) {
                return Err(format!("a report contains the rejected answer {wrong:?}"));
            }
        }
        match record[from..].iter().position(|deed| fulfils(deed, entry)) {
            // One report may hold the answers to several entries.
            Some(place) if task.ordered => {
                from += place + usize::from(!matches!(entry, GoalEntry::Report { .. }))
            }
            Some(_) => {}
            None if record.iter().any(|deed| fulfils(deed, entry)) => {
                return Err(format!("out of order: {}", named()));
            }
            None => return Err(format!("not met: {}", named())),
        }
    }
    let expected = if task.is_infeasible() { Outcome::Infeasible } else { Outcome::Done };
    if outcome == expected {
        Ok(())
    } else {
        Err(format!("it ended as {}, not {}", outcome.name(), expected.name()))
    }
}
