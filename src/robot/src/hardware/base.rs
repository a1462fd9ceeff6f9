use crate::Lease;

/// The way to the legs, which is always through the gate.
pub trait Base {
    fn send(&mut self, lease: &Lease);
}
