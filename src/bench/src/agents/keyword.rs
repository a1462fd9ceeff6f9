//! What rules alone can do with the same skills and the same search: split the instruction into clauses, read
//! each one's verb, and look its nouns up. It shows what a model adds.

use super::errands::{finish, go_and, persist, visit};
use bt_agent_actor::{Actor, Ending, Task};
use bt_agent_world::words;
use serde_json::json;
use std::convert::Infallible;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Verb {
    Go,
    Photograph,
    Press,
    Tell,
}

/// The first that fits a clause decides, so "go and photograph" is a photograph.
const VERBS: [(Verb, &str); 4] = [
    (Verb::Press, "press push step stand trigger activate hit stomp"),
    (Verb::Tell, "read tell report say says what which written"),
    (
        Verb::Photograph,
        "photo photos photograph picture pictures pic snap snapshot capture image shot document",
    ),
    (
        Verb::Go,
        "go walk head move visit navigate drive approach find locate look search check face return stop come",
    ),
];
const PREPOSITIONS: &str = "on in near by beside next under from at behind inside above";
const FILLERS: &str =
    "a an the of to it its me us please and then that this take get for over up is there one";
const BREAKS: &str = "then afterwards finally next";
const NEGATIONS: &str = "not don never ignore skip";

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|entry| entry == word)
}

fn is_verb(word: &str) -> bool {
    VERBS.iter().any(|(_, list)| is_in(list, word))
}

/// In the order in which they are to be done.
fn clauses(instruction: &str) -> Vec<Vec<String>> {
    let mut all = Vec::new();
    for sentence in instruction.split(['.', '!', '?', ';']) {
        let (first, words) = (all.len(), words(sentence));
        let mut clause: Vec<String> = Vec::new();
        for (index, word) in words.iter().enumerate() {
            let rest = &words[index + 1..];
            let starts_errand = rest.iter().take(3).any(|word| is_verb(word));
            if is_in(BREAKS, word) && rest.first().is_none_or(|next| next != "to")
                || is_in("and after before", word) && starts_errand
            {
                all.push(std::mem::take(&mut clause));
            }
            clause.push(word.clone());
        }
        all.push(clause);
        // In "A after B", B comes first.
        if let [.., before, last] = &mut all[first..]
            && last.first().is_some_and(|word| word == "after")
        {
            std::mem::swap(before, last);
        }
    }
    all
}

/// The words for the object, and those for where it is.
fn phrases(clause: &[String]) -> (String, String) {
    let is_content = |word: &String| {
        !is_verb(word)
            && ![FILLERS, PREPOSITIONS, BREAKS, "after before"].iter().any(|list| is_in(list, word))
    };
    let start = clause.iter().position(|word| is_verb(word)).unwrap_or(0);
    let first = clause[start..].iter().position(is_content).map_or(clause.len(), |offset| start + offset);
    let end = clause[first..]
        .iter()
        .position(|word| is_in(PREPOSITIONS, word))
        .map_or(clause.len(), |offset| first + offset);
    let join = |words: &[String]| {
        words.iter().filter(|word| is_content(word)).take(12).cloned().collect::<Vec<_>>().join(" ")
    };
    (join(&clause[first..end]), join(&[&clause[end..], &clause[..start]].concat()))
}

/// The best known object that `name` speaks of, with `place` choosing among namesakes.
fn look_up(task: &Task<'_>, name: &str, place: &str) -> Option<String> {
    let (memory, from) = (&task.context().memory, task.context().place());
    let named = memory.search(name, memory.objects().iter(), from, 8);
    // A colour or a room alone does not name an object.
    let label = &named
        .iter()
        .rfind(|found| words(&found.object.label).iter().any(|word| name.contains(word.as_str())))?
        .object
        .label;
    let both = format!("{name} {place}");
    memory
        .search(&both, memory.objects().iter(), from, 16)
        .iter()
        .find(|found| found.object.label == *label)
        .map(|found| found.object.id.clone())
}

fn resolve(task: &mut Task<'_>, verb: Verb, name: &str, place: &str) -> Result<Option<String>, Ending> {
    if let Some(id) = look_up(task, name, place) {
        return Ok(Some(id));
    }
    let landmark = look_up(task, place, "");
    if let Some(landmark) = &landmark {
        visit(task, landmark)?;
    }
    persist(task, "survey", json!({"description": name.chars().take(200).collect::<String>()}))?;
    // Directions often end with the place to go to.
    Ok(look_up(task, name, place).or(landmark.filter(|_| verb == Verb::Go)))
}

pub struct Keyword;

impl Actor for Keyword {
    fn act(&mut self, task: &mut Task<'_>) -> Result<Infallible, Ending> {
        let (mut subject, mut last_verb, mut has_acted) = (None, None, false);
        for clause in clauses(task.instruction()) {
            let verb = VERBS
                .iter()
                .find(|(_, list)| clause.iter().any(|word| is_in(list, word)))
                .map(|(verb, _)| *verb);
            let (name, place) = phrases(&clause);
            let carries_on = verb.is_none() && look_up(task, &name, "").is_some();
            let Some(verb) = verb.or(last_verb.or(Some(Verb::Go)).filter(|_| carries_on)) else { continue };
            if clause.iter().take(3).any(|word| is_in(NEGATIONS, word)) {
                continue;
            }
            let refers_back = subject.is_some()
                && look_up(task, &name, "").is_none()
                && (name.is_empty() || clause.iter().any(|word| word == "it"));
            if !refers_back {
                match resolve(task, verb, &name, &place)? {
                    Some(id) => subject = Some(id),
                    // Directions such as "turn left" name nothing.
                    None if verb == Verb::Go || name.is_empty() => continue,
                    None => return finish(task, false),
                }
            }
            let Some(id) = &subject else { continue };
            let step = match verb {
                Verb::Go => visit(task, id)?,
                Verb::Press => go_and(task, "press", id)?,
                Verb::Photograph | Verb::Tell => go_and(task, "capture", id)?,
            };
            let Some(step) = step else { return finish(task, false) };
            if verb == Verb::Tell {
                let known = task.context().memory.get(id).filter(|known| known.text.is_none());
                let looks =
                    known.map(|known| format!(" It is the {} {}.", known.attributes.join(" "), known.label));
                persist(task, "report", json!({"text": step.feedback + &looks.unwrap_or_default()}))?;
            }
            (last_verb, has_acted) = (Some(verb), true);
        }
        finish(task, has_acted)
    }
}
