use crate::MotionId;
use serde::Serialize;

/// The person who approves motion. Their answer goes to the gate, never to the agent.
pub trait Operator {
    fn ask(&mut self, request: &ApprovalRequest);
    fn withdraw(&mut self);
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ApprovalRequest {
    pub id: MotionId,
    pub skill: String,
    pub summary: String,
}
