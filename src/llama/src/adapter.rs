//! A LoRA adapter, and the record of what it was trained on.

use crate::prompt::Prompt;
use crate::template::Template;
use bt_agent_model::{Call, Conversation, Form, Kind, Reply, Request, Tool, Turn};
use safetensors::SafeTensors;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::path::Path;

/// The key of the record, in an adapter's metadata and in the GGUF it is merged into.
pub const RECORD_KEY: &str = "bt_agent.adapter";

/// An adapted model has learned its roles, so it is spared the eleven tokens a turn that name them.
pub const CHAT_TEMPLATE: &str = "<|im_start|>{% for message in messages %}{{ message.content }}\
    {{ '<|im_end|>' if message.role == 'user' else '\\n' }}{% endfor %}";

/// An adapted model is shown no skills, so it works only with the ones and the prompt it learned.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// A name in the catalogue.
    pub base: String,
    /// A sample conversation as the prompt code rendered it.
    pub prompt_format: String,
    pub skills: Vec<String>,
}

impl Record {
    pub(crate) fn new(base: &str, tools: &[Tool]) -> Result<Self, String> {
        let skills = tools.iter().map(signature).collect();
        Ok(Self { base: base.to_owned(), prompt_format: prompt_format()?, skills })
    }

    /// Also refuses a record of another prompt format.
    pub(crate) fn parse(json: &str) -> Result<Self, String> {
        let record: Self = serde_json::from_str(json).map_err(|error| format!("{RECORD_KEY}: {error}"))?;
        if record.prompt_format != prompt_format()? {
            return Err("the adapter was trained on another prompt format; train it again".to_owned());
        }
        Ok(record)
    }

    /// Offering fewer skills than were learned is fine.
    pub(crate) fn check(&self, tools: &[Tool]) -> Result<(), String> {
        match tools.iter().map(signature).find(|skill| !self.skills.contains(skill)) {
            None => Ok(()),
            Some(skill) => Err(format!(
                "the model's adapter was not trained on the skill {skill}, only on {}; train it again or \
                 use a model without an adapter",
                self.skills.join(", ")
            )),
        }
    }
}

/// Leaves out descriptions, which the model never sees, and limits, which the grammar enforces.
fn signature(tool: &Tool) -> String {
    let kinds = tool.parameters.iter().map(|parameter| match &parameter.kind {
        Kind::Text { .. } => "text".to_owned(),
        Kind::Object => "id".to_owned(),
        Kind::Integer { .. } => "integer".to_owned(),
        Kind::Choice(choices) => choices.join("|"),
    });
    format!("{} [{}]", tool.signature(), kinds.collect::<Vec<_>>().join(", "))
}

fn prompt_format() -> Result<String, String> {
    let parameter = |kind: Kind| {
        let name = kind.to_string();
        bt_agent_model::Parameter { name, description: String::new(), kind, required: true }
    };
    let kinds = [Kind::Object, Kind::Integer { min: 0, max: 1 }, Kind::Text { max_characters: 4 }];
    let parameters = kinds.map(parameter).into();
    let tools = [Tool { name: "skill".to_owned(), description: String::new(), parameters }];
    let reply = Reply::Call(Call::parse("skill(id, 1, 'text')", &tools)?);
    let turns = vec![Turn { reply, feedback: "feedback".to_owned() }];
    let conversation = Conversation { system: "system".to_owned(), task: "task".to_owned(), turns };
    let request = Request { conversation: &conversation, form: Form::Call { tools: &tools, objects: &[] } };
    Ok(Prompt::new(&request, &Template::for_adapters()?, true).to_string())
}

/// For a weight `NAME.weight`, the tensors `NAME.lora_a` and `NAME.lora_b`, whose product is added to it.
pub struct Adapter {
    pub record: Record,
    pub bytes: Cow<'static, [u8]>,
}

impl Adapter {
    pub fn load(path: &Path) -> Result<Self, String> {
        let bytes = std::fs::read(path).map_err(|error| error.to_string());
        bytes
            .and_then(|bytes| Self::read(bytes.into()))
            .map_err(|cause| format!("{}: {cause}", path.display()))
    }

    pub fn read(bytes: Cow<'static, [u8]>) -> Result<Self, String> {
        let (_, header) =
            SafeTensors::read_metadata(&bytes).map_err(|error| format!("not a safetensors file: {error}"))?;
        let record = header.metadata().as_ref().and_then(|metadata| metadata.get(RECORD_KEY));
        let record = Record::parse(record.ok_or("not an adapter made by training/train.py")?)?;
        Ok(Self { record, bytes })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use bt_agent_model::Parameter;

    fn tool(name: &str, kind: Kind) -> Tool {
        let parameter = Parameter { name: "target".into(), description: String::new(), kind, required: true };
        Tool { name: name.into(), description: String::new(), parameters: vec![parameter] }
    }

    #[test]
    fn new_or_changed_skills_are_refused() {
        let record = Record::new("base", &[tool("go", Kind::Object), tool("press", Kind::Object)]).unwrap();
        assert_eq!(record.check(&[tool("press", Kind::Object)]), Ok(()));
        assert!(record.check(&[tool("jump", Kind::Object)]).unwrap_err().contains("jump(target)"));
        assert!(record.check(&[tool("go", Kind::Text { max_characters: 9 })]).is_err());
    }

    #[test]
    fn another_prompt_format_is_refused() {
        let mut record = Record::new("base", &[]).unwrap();
        assert_eq!(
            record.prompt_format,
            "<|im_start|>\ntask<|im_end|>skill( id, 1, \"text\")\nfeedback<|im_end|>"
        );
        let reread = |record: &Record| Record::parse(&serde_json::to_string(record).unwrap());
        assert_eq!(reread(&record).as_ref(), Ok(&record));
        record.prompt_format.push(' ');
        assert!(reread(&record).unwrap_err().contains("another prompt format"));
    }
}
