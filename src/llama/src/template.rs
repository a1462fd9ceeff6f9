//! Learns from a model's chat template what goes between the messages.
//!
//! The template is run once, on placeholders, and never on a real conversation. That keeps the prompt
//! append-only where the template is not (Qwen's rewrites earlier turns), and keeps markup apart from text.

use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{Environment, Error, ErrorKind};
use serde_json::json;

const PLACEHOLDER: &str = "BT0AGENT0MESSAGE";

#[derive(Clone, Debug, PartialEq)]
pub struct Template {
    pub before_system: String,
    pub after_system: String,
    /// Ends a user message and opens the reply, with thinking off.
    pub before_reply: String,
    /// Ends a reply and opens a user message.
    pub after_reply: String,
}

impl Template {
    pub fn for_adapters() -> Result<Self, String> {
        Self::new(crate::adapter::CHAT_TEMPLATE, "", "")
    }

    pub fn new(source: &str, bos_token: &str, eos_token: &str) -> Result<Self, String> {
        let markup = |roles: &[&str]| {
            let text = render(source, roles, bos_token, eos_token).map_err(|error| error.to_string())?;
            Ok::<Vec<String>, String>(text.split(PLACEHOLDER).map(str::to_owned).collect())
        };
        let with_system =
            markup(&["system", "user", "assistant", "user"]).ok().filter(|gaps| gaps.len() == 5);
        let gaps = match with_system {
            Some(gaps) => gaps,
            // Without a system role, the system prompt opens the first user message.
            None => {
                let mut gaps = markup(&["user", "assistant", "user"])?;
                gaps.insert(1, "\n\n".to_owned());
                gaps
            }
        };
        let [before_system, after_system, _, after_reply, before_reply] =
            gaps.try_into().map_err(|_| "it does not show each message once")?;
        Ok(Self { before_system, after_system, before_reply, after_reply })
    }
}

fn render(source: &str, roles: &[&str], bos_token: &str, eos_token: &str) -> Result<String, Error> {
    let mut environment = Environment::new();
    // The settings of transformers, for which these templates are written.
    environment.set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
    environment.set_unknown_method_callback(minijinja_contrib::pycompat::unknown_method_callback);
    environment.add_function("raise_exception", |message: String| -> Result<(), Error> {
        Err(Error::new(ErrorKind::InvalidOperation, message))
    });
    // The prompt must not depend on the day.
    environment.add_function("strftime_now", |_format: String| "unknown");
    let messages: Vec<_> = roles.iter().map(|role| json!({"role": role, "content": PLACEHOLDER})).collect();
    let variables = json!({
        "messages": messages,
        "add_generation_prompt": true,
        "enable_thinking": false,
        "bos_token": bos_token,
        "eos_token": eos_token,
    });
    // A tag of transformers' own, which only marks text for training.
    let source = source.replace("endgeneration -%}", "endif -%}").replace(" generation -%}", " if true -%}");
    environment.render_str(&source, Serde(&variables))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thinking_is_off_before_every_reply_though_the_template_drops_it_from_the_history() {
        let source = "{% for m in messages %}<{{ m.role }}>{{ m.content.strip() }}{{ eos_token }}{% endfor %}\
            <assistant>{% if enable_thinking is false %}<think></think>{% endif %}";
        let expected = Template {
            before_system: "<system>".into(),
            after_system: "</s><user>".into(),
            before_reply: "</s><assistant><think></think>".into(),
            after_reply: "</s><user>".into(),
        };
        assert_eq!(Template::new(source, "<s>", "</s>"), Ok(expected));
    }

    #[test]
    fn a_template_without_a_system_role_gets_it_in_the_first_message() {
        let source = "{{ bos_token }}{% for m in messages %}{% if m.role == 'system' %}\
            {{ raise_exception('no system role') }}{% endif %}[{{ m.role }}]{{ m.content }}{% endfor %}[go]";
        let template = Template::new(source, "<s>", "").unwrap();
        assert_eq!((template.before_system.as_str(), template.after_system.as_str()), ("<s>[user]", "\n\n"));
    }

    #[test]
    fn the_generation_tag_is_ignored() {
        let source =
            "{% for m in messages %}{%- generation -%}[{{ m.content }}]{%- endgeneration -%}{% endfor %}";
        assert_eq!(Template::new(source, "", "").unwrap().after_reply, "][");
    }

    #[test]
    fn an_unusable_template_is_an_error() {
        assert!(Template::new("{{ messages[0].content }}", "", "").unwrap_err().contains("each message"));
        assert!(Template::new("{% for", "", "").unwrap_err().contains("syntax error"));
    }
}
