use super::store::store;
use crate::{Context, Skill, codes, guarded};
use bt_agent_model::Kind;
use bt_agent_robot::Evidence;

pub fn skill() -> Skill {
    Skill::new("report", "Tell the operator an answer, or why the task cannot be done.", |arguments| {
        let text = arguments.text("text").filter(|text| !text.trim().is_empty());
        let text = text.ok_or(codes::INVALID_ARGUMENTS.because("text is empty"))?.to_owned();
        Ok(guarded("report").runs(store(move |context: &mut Context| {
            // The operator gets the words even if the disk will not take them.
            context.reports.push(text.clone());
            context.result = "Reported.".into();
            Some(Evidence::Report { text: text.clone() })
        })))
    })
    .required("text", Kind::Text { max_characters: 2000 }, "what to say")
}
