//! Patterns for instructions, all model-written. `@` stands for the object.

use crate::assignment::Errand;
use crate::phrase::draw;
use rand::RngExt;
use rand::rngs::StdRng;

const GO: &str = "go (to|to|over to|up to|and stand by|and find|back to) @|(walk|head|move|come) (over|up|across|) to @|\
    (navigate|drive|proceed|travel|get|return|run) to @|(approach|visit|reach|stop by|stop at) @|\
    (make your way|get yourself|take me|find your way) to @|(stand|wait|park|position yourself) (by|at|beside|in front of) @|\
    (move|head|walk) (toward|towards|close to) @|(find|locate) @|(find|locate|look for|search for) @ (and go to it|and walk up to it|)";

const FIND: &str =
    "(find|find|locate|look for|search for|track down|seek out|see if you can find|hunt for) @";
const REACH: &str = "(go|walk|head|move|navigate|get) (over|) to @|(find|locate|approach|visit) @";

const PHOTOGRAPH: &str = "(photograph|photograph|capture|snap|document|shoot|image) @|\
    (take|take|get|snap|grab|capture|shoot) (a photo|a picture|an image|a snapshot|a shot|a pic|a photograph|a close-up) of @|\
    (send|bring|get|show) me (a photo|a picture|an image|a snapshot) of @|(I need|I want|I'd like|we need) (a photo|a picture|an image) of @|\
    get @ on camera|(take|get) a (good|clear|quick) (photo|picture|shot) of @";
const PHOTOGRAPH_IT: &str = "(photograph|photograph|capture|snap|document) it|\
    (take|get|snap|grab|send me) (a photo|a picture|an image|a snapshot|a shot) (of it|)|take its (picture|photo)";

const PRESS: &str = "(press|press|push|activate|trigger|hit|operate|depress|engage|trip) @|(step|stand|stomp|tread|press down|push down) on @|\
    (put your (foot|weight) on|set off|go and press|go step on) @";
const PRESS_IT: &str = "(press|push|activate|trigger|hit|step on|stand on) it";

const READ: &str = "(tell me|tell me|report|let me know|find out|check|say) what @ (says|says|reads|shows)|\
    read @ (|to me|for me|out|aloud|and report back|and tell me what it says|and report (it|the text|the value))|\
    (tell me|report|find out|read|see) (what is|what's) (written|printed|shown|) on @|what does @ (say|read|show)|\
    (report|read|give me|read out|send me|relay) the (text|words|value|reading|number|message|writing) on @|\
    (what is|what's) written on @|(check|look at|inspect) @ and (tell me|report) what it (says|reads|shows)|(read out|transcribe) @";
const READ_IT: &str = "(tell me|report|let me know) what it (says|reads|shows)|read it (|to me|out|and report back)|\
    (report|read|give me) (its|the) (text|value|reading)|tell me (what is|what's) (written|) on it";

pub const ON: &str =
    "on|on|on top of|(that is|that's|sitting|lying|I left) on|near|near|by|next to|at|(somewhere|) around";
pub const NEAR: &str = "near|near|by|next to|beside|close to|(that is|that's) (near|by)";
pub const IN: &str = "in|in|in|over in|(that is|that's) in|inside";
pub const ARTICLE: &str = "the|the|the|the|the|the|the|the|the|the|the|the|my|that|our|";
/// What people call a floor panel when they do not know its label.
pub const PANEL: &str = "button|switch|pad|plate|pedal";

const AND: &str = " and| and|, and|, then|, then| and then|, and then| then|. Then|. Next,|. After that,|;|,|\
    , and after that|. Afterwards|. Once that is done,|. Also";
const OPENING: &str = "please|please|(could|can|would|will) you (please|)|I (need|want|would like) you to|robot,|\
    (hey|hi|OK|okay) (robot|there|),|first|first,|now|your (job|task) is to|quickly|when you can,|time to|just|go ahead and";
const CLOSING: &str = ", please| please| for me|. Thanks|, thank you| now|. That is all| and stop there|. Be careful| right away";
const CONFIRM: &str =
    "(let me know|tell me|report back|say) (when|once) (you are|you're|it is) (done|finished)";

/// Says what to do with `object`, a noun phrase.
pub fn clause(errand: Errand, object: &str, random: &mut StdRng) -> String {
    let (direct, follow_up) = match errand {
        Errand::Visit => (GO, None),
        Errand::Photograph => (PHOTOGRAPH, Some(PHOTOGRAPH_IT)),
        Errand::Press => (PRESS, Some(PRESS_IT)),
        Errand::Read => (READ, Some(READ_IT)),
    };
    let pattern = match follow_up.filter(|_| random.random_bool(0.35)) {
        Some(follow_up) => format!("({FIND}|{REACH})( and| and| and|, then| and then|,) ({follow_up})"),
        None => direct.to_owned(),
    };
    draw(&pattern, random).replace('@', object)
}

/// Names the place to search before the thing to look for.
pub fn search_clause(errand: Errand, object: &str, landmark: &str, random: &mut StdRng) -> String {
    let lead = "(go|walk|head) to @( and|, then|,) (find|look for|search for) $ (there|)|\
        (check|search|look around|look on|look near) @ for $|$ (should be|is|might be|was last seen) (on|near|by) @(.|;|,) (go and|) find it";
    let pattern = match errand {
        Errand::Photograph => format!("({lead})( and|, then) ({PHOTOGRAPH_IT})"),
        _ => lead.to_owned(),
    };
    draw(&pattern, random).replace('@', landmark).replace('$', object)
}

/// Joins clauses that are to be carried out in order, and perhaps asks for word when they are done.
pub fn instruction(clauses: &[String], confirm: bool, random: &mut StdRng) -> String {
    let mut text = match clauses {
        [first, second] if random.random_bool(0.1) => {
            let pattern = "(after|once) you @, $|before you $, @|@ before you $|first @, and only then $";
            draw(pattern, random).replace('@', first).replace('$', second)
        }
        _ => {
            let link = |text: String, clause: String| format!("{text}{} {clause}", attached(AND, random));
            clauses.iter().cloned().reduce(link).unwrap_or_default()
        }
    };
    if random.random_bool(0.2) && !text.starts_with(['I', 'w']) {
        text = format!("{} {text}", draw(OPENING, random).replace(" ,", ","));
    }
    if confirm {
        text += &format!(" and {}", draw(CONFIRM, random));
    } else if random.random_bool(0.1) {
        text += &attached(CLOSING, random);
    }
    if random.random_bool(0.15) {
        return text.to_lowercase();
    }
    let is_question = ["what", "could", "can", "would", "will"].iter().any(|word| text.starts_with(word));
    let mut letters = text.chars();
    let capital = letters.next().unwrap_or_default().to_uppercase();
    format!(
        "{capital}{}{}",
        letters.as_str(),
        if is_question { "?".to_owned() } else { draw(".|.|.|.|.|!|", random) }
    )
}

/// A word needs a space before it, and punctuation does not.
fn attached(pattern: &str, random: &mut StdRng) -> String {
    let text = draw(pattern, random);
    if text.starts_with(char::is_alphabetic) { format!(" {text}") } else { text }
}
