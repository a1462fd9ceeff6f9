use crate::{Name, State};
use serde::Serialize;

/// A snapshot of a tree, for viewers.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub name: Name,
    pub kind: &'static str,
    pub state: State,
    pub children: Vec<View>,
}
