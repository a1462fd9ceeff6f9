use crate::Received;
use serde::Serialize;

pub trait Detector {
    /// What the newest frame shows, `None` before the first one, or why this robot cannot see.
    fn look(&mut self) -> Result<Option<Received<Vec<Detection>>>, String>;
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Detection {
    /// Which object this is, if the source knows. Otherwise label and position decide.
    pub id: Option<String>,
    pub label: String,
    pub score: f32,
    /// In the map.
    pub position: [f64; 3],
    pub attributes: Vec<String>,
    /// What is written on it, if legible from here.
    pub text: Option<String>,
    /// Such as `open`. A panel shows `pressed` or `released`.
    pub state: Option<String>,
}

impl Detection {
    pub const PRESSED: &str = "pressed";
    pub const RELEASED: &str = "released";
}
