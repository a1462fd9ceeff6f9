//! Agents whose model writes commands as free text. They get the `bt` agent's guidance and tool descriptions.

use bt_agent_actor::{Actor, Ending, GUIDANCE, History, Task, system_prompt};
use bt_agent_model::{Call, Model, Reply, Tool, describe_tools};
use std::convert::Infallible;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// The `bt` agent's own prompt, with nothing to constrain the reply.
    Bare,
    Act,
    React,
}

impl Style {
    fn format(self) -> &'static str {
        match self {
            Self::Bare => "Reply with exactly one call.",
            Self::Act => {
                "Reply with one line that gives one call, then wait for its result. For example:\n\
                 Action: navigate(ladder_1)"
            }
            Self::React => {
                "Reply with one line of thought and one that gives one call, then wait for its result. For example:\n\
                 Thought: The ladder is known, so I walk to it first.\nAction: navigate(ladder_1)"
            }
        }
    }
}

pub struct TextActor<'a> {
    pub model: &'a mut dyn Model,
    pub style: Style,
    pub max_tokens: usize,
}

pub fn text_of(reply: Reply, tools: &[Tool]) -> String {
    match reply {
        Reply::Text(text) => text,
        Reply::Call(call) => call.render(tools),
    }
}

/// The first call after `Action:`, or failing that the first anywhere, and where its line ends.
fn find_call(text: &str, tools: &[Tool]) -> Option<(Call, usize)> {
    let call_at = |place: usize| {
        let rest = &text[place..];
        let names_tool =
            tools.iter().any(|tool| rest.strip_prefix(&tool.name).is_some_and(|rest| rest.starts_with('(')));
        let call = names_tool.then(|| Call::parse(rest, tools).ok())??;
        Some((call, rest.find('\n').map_or(text.len(), |end| place + end)))
    };
    let places = text.char_indices().map(|(place, _)| place);
    let action = text.find("Action:").unwrap_or(0);
    places.clone().filter(|&place| place >= action).chain(places).find_map(call_at)
}

impl Actor for TextActor<'_> {
    fn act(&mut self, task: &mut Task<'_>) -> Result<Infallible, Ending> {
        let tools = describe_tools(task.tools());
        let system = match self.style {
            Style::Bare => format!("{}\n{tools}", system_prompt()),
            style => format!("{GUIDANCE}\n{tools}\n{}", style.format()),
        };
        let mut history = History::begin(self.model, task, system);
        loop {
            let mut text = text_of(history.ask(self.model, task, Some(self.max_tokens))?, task.tools());
            let feedback = match find_call(&text, task.tools()) {
                Some((call, end)) => {
                    // Results that the model imagined after its call must not stay in its history.
                    text.truncate(end);
                    task.call(&call)?.feedback
                }
                None => {
                    task.unusable(&text)?;
                    format!("That held no call. {}", self.style.format())
                }
            };
            history.push(Reply::Text(text), feedback);
        }
    }
}
