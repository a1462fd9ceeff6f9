use super::look::look;
use super::store::store;
use crate::describe::quoted;
use crate::guards::{guard, stale_pose};
use crate::{Context, Skill, codes, guarded};
use bt_agent_model::Kind;
use bt_agent_robot::{Capture, Detection, Evidence};
use bt_agent_tree::{Fault, sequence};

const RANGE: f64 = 3.0;

pub fn skill() -> Skill {
    Skill::new(
        "capture",
        "Photograph an object that is in view and within 3 m, and read any text on it.",
        |arguments| {
            let target = arguments.object("target")?;
            let (id, point) = (target.id.clone(), target.point());
            Ok(guarded("capture")
                .needs_pose()
                .requires(guard("within_range", codes::TOO_FAR, "it is over 3 m away", move |context| {
                    context.place().distance(point) <= RANGE
                }))
                .runs(sequence([
                    look("find_in_view", move |context, frame| frame_target(context, frame, &id)),
                    store(|context| context.capture.take().map(Evidence::Capture)),
                ])))
        },
    )
    .required("target", Kind::Object, "the object's id")
}

fn frame_target(context: &mut Context, frame: &[Detection], id: &str) -> Result<(), Fault> {
    let detection =
        context.memory.find_in(frame, id).ok_or(codes::NOT_IN_VIEW.because("the camera does not show it"))?;
    context.memory.merge(&[Detection { id: Some(id.into()), ..detection.clone() }]);
    let known = context.memory.get(id);
    let state = known
        .filter(|known| !known.pressable && detection.state.is_some())
        .and_then(|known| known.state.as_ref());
    let text = known.filter(|_| detection.text.is_some()).and_then(|known| known.text.as_ref());
    let findings = state
        .map(|state| format!(" It is {state}."))
        .into_iter()
        .chain(text.map(|text| format!(" It reads {}.", quoted(text))));
    context.result = findings.fold("Captured.".to_owned(), |all, finding| all + &finding).as_str().into();
    context.capture = Some(Capture {
        target: id.into(),
        pose: context.pose().ok_or_else(stale_pose)?,
        detection: detection.clone(),
    });
    Ok(())
}
