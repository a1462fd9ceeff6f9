use crate::Workers;

/// How time passes for the tick loop.
pub trait Pacer {
    /// A real robot sleeps until the next tick is due; a simulated one advances its world.
    fn wait_for_tick(&mut self);
    fn workers(&self) -> Workers;
}
