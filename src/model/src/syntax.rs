//! The compact call syntax: `navigate(mug_1, 2)`, `report("It says \"BAY 7\"")`, `finish(done)`.

use crate::{Call, Kind, Parameter, Tool};
use serde_json::{Map, Value};

/// Whether `text` can stand without quotes, as ids and choices do.
pub fn is_bare(text: &str) -> bool {
    !text.is_empty() && text.chars().all(is_bare_character)
}

fn is_bare_character(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '-' | '.')
}

/// An id or a choice as it is written in a call.
pub fn render_word(word: &str) -> String {
    if is_bare(word) { word.to_owned() } else { Value::from(word).to_string() }
}

impl Call {
    /// Arguments are positional. One that follows a gap, or that the tool lacks, is written `name=value`.
    pub fn render(&self, tools: &[Tool]) -> String {
        let parameters = Tool::find(tools, &self.skill).map_or(&[][..], |tool| &tool.parameters);
        let given = |name: &str| self.args.get(name).filter(|value| !value.is_null());
        let mut arguments = Vec::new();
        for (position, parameter) in parameters.iter().enumerate() {
            let Some(value) = given(&parameter.name) else { continue };
            let value = match (&parameter.kind, value) {
                (Kind::Object | Kind::Choice(_), Value::String(word)) => render_word(word),
                _ => value.to_string(),
            };
            let in_place = parameters[..position].iter().all(|earlier| given(&earlier.name).is_some());
            arguments.push(if in_place { value } else { format!("{}={value}", parameter.name) });
        }
        let unknown =
            self.args.iter().filter(|(name, _)| parameters.iter().all(|known| known.name != **name));
        arguments.extend(unknown.map(|(name, value)| format!("{name}={value}")));
        format!("{}({})", self.skill, arguments.join(", "))
    }

    /// Reads the call that `text` starts with and ignores what follows it. Quoted ids, single quotes and
    /// `name=value` are accepted too. The arguments still need [`Tool::validate`].
    pub fn parse(text: &str, tools: &[Tool]) -> Result<Call, String> {
        let mut reader = Reader(text);
        let skill = reader.word();
        if skill.is_empty() || !reader.eat('(') {
            return Err("expected a call, written skill(arguments)".to_owned());
        }
        let tool = Tool::find(tools, skill)?;
        let mut args = Map::new();
        while !reader.eat(')') {
            let parameter = match reader.name() {
                Some(name) => tool.parameter(name)?,
                None => tool
                    .parameters
                    .get(args.len())
                    .ok_or_else(|| format!("too many arguments: the form is {}", tool.signature()))?,
            };
            if args.insert(parameter.name.clone(), reader.value(&parameter.kind)?).is_some() {
                return Err(format!("{skill} was given `{}` twice", parameter.name));
            }
            if !reader.eat(',') && !reader.0.starts_with(')') {
                return Err(format!("expected `,` or `)` after `{}`; text goes in quotes", parameter.name));
            }
        }
        Ok(Call { skill: skill.to_owned(), args })
    }
}

/// The text that is still to be read.
struct Reader<'a>(&'a str);

impl<'a> Reader<'a> {
    fn eat(&mut self, character: char) -> bool {
        self.0 = self.0.trim_start();
        self.0.strip_prefix(character).map(|rest| self.0 = rest).is_some()
    }

    fn word(&mut self) -> &'a str {
        let text = self.0.trim_start();
        let (word, rest) = text.split_at(text.find(|c| !is_bare_character(c)).unwrap_or(text.len()));
        self.0 = rest;
        word
    }

    /// Takes `name=` or `name:` if one is next.
    fn name(&mut self) -> Option<&'a str> {
        let mut ahead = Reader(self.0);
        let name = ahead.word();
        (!name.is_empty() && (ahead.eat('=') || ahead.eat(':'))).then(|| {
            self.0 = ahead.0;
            name
        })
    }

    fn value(&mut self, kind: &Kind) -> Result<Value, String> {
        if self.eat('\'') {
            let (text, rest) = self.0.split_once('\'').ok_or("a quote is not closed")?;
            self.0 = rest;
            return Ok(text.into());
        }
        if self.0.starts_with('"') {
            let mut strings = serde_json::Deserializer::from_str(self.0).into_iter::<String>();
            let text = strings.next().and_then(Result::ok).ok_or("quoted text must be a JSON string")?;
            self.0 = &self.0[strings.byte_offset()..];
            return Ok(text.into());
        }
        let word = self.word();
        match (kind, word.parse::<i64>()) {
            _ if word.is_empty() => Err("expected an argument or `)`".to_owned()),
            (Kind::Integer { .. }, Ok(number)) => Ok(number.into()),
            _ => Ok(word.into()),
        }
    }
}

impl Tool {
    /// `navigate(target, viewpoint?)`
    pub fn signature(&self) -> String {
        let name = |parameter: &Parameter| {
            format!("{}{}", parameter.name, if parameter.required { "" } else { "?" })
        };
        format!("{}({})", self.name, self.parameters.iter().map(name).collect::<Vec<_>>().join(", "))
    }
}

/// Prompt text that teaches the syntax and lists the tools.
pub fn describe_tools(tools: &[Tool]) -> String {
    let mut text = "Reply with one call, written skill(arguments), and nothing else. Put text in double \
                    quotes; write ids, choices and numbers bare. An argument marked ? may be left out."
        .to_owned();
    for tool in tools {
        text += &format!("\n{}: {}", tool.signature(), tool.description);
        for parameter in &tool.parameters {
            text += &format!("\n  {} ({}): {}", parameter.name, parameter.kind, parameter.description);
        }
    }
    text
}
