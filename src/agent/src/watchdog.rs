//! Notices a task that is getting nowhere. Each alarm starts with its name.

use crate::{Step, StepStatus};
use bt_agent_world::words;
use std::collections::{HashMap, HashSet};

const UNUSABLE_REPLIES: usize = 3;
const REPEATS: usize = 5;
/// Of a cycle of calls that all succeed. It is more than `REPEATS`, since a patrol may be asked for.
const ROUNDS: usize = 12;
/// Times the task's limit on calls.
const TOKENS_A_CALL: usize = 200;

#[derive(Debug, Default)]
pub struct Watchdog {
    unusable: usize,
    /// How often each fruitless step has come since the last progress.
    fruitless: HashMap<String, usize>,
    achieved: HashSet<String>,
    /// The last step if it was a success other than a query, and how many times in a row it has come.
    last_success: (String, usize),
}

impl Watchdog {
    pub fn check_tokens(tokens: usize, max_calls: usize) -> Option<String> {
        (tokens > max_calls.saturating_mul(TOKENS_A_CALL))
            .then(|| format!("token_limit: {tokens} tokens were generated"))
    }

    pub fn note_unusable(&mut self) -> Option<String> {
        self.unusable += 1;
        (self.unusable >= UNUSABLE_REPLIES)
            .then(|| format!("unusable_outputs: {UNUSABLE_REPLIES} replies in a row were not calls"))
    }

    pub fn note_step(&mut self, step: &Step) -> Option<String> {
        self.unusable = 0;
        let (last_call, times) = std::mem::take(&mut self.last_success);
        let call = format!("{} {}", step.skill, serde_json::Value::from(step.args.clone()));
        if step.status == StepStatus::Failure {
            let code = step.code.as_deref().unwrap_or_default();
            return self
                .repeats(format!("{call} {code}"))
                .then(|| format!("identical_failures: {} failed {REPEATS} times with {code}", step.skill));
        }
        if step.skill == "query" {
            let mut asked =
                words(step.args.get("description").and_then(|text| text.as_str()).unwrap_or_default());
            asked.retain(|word| !["a", "an", "the"].contains(&word.as_str()));
            asked.sort();
            return self
                .repeats(asked.join(" "))
                .then(|| format!("equivalent_queries: the same thing was looked up {REPEATS} times"));
        }
        self.last_success = (call.clone(), if last_call == call { times + 1 } else { 1 });
        if self.achieved.insert(call.clone()) {
            self.fruitless.clear();
        }
        (self.count(call) >= ROUNDS || self.last_success.1 >= REPEATS)
            .then(|| format!("repeated_call: the same {} was done again and again", step.skill))
    }

    fn repeats(&mut self, key: String) -> bool {
        self.count(key) >= REPEATS
    }

    fn count(&mut self, key: String) -> usize {
        let count = self.fruitless.entry(key).or_default();
        *count += 1;
        *count
    }
}
