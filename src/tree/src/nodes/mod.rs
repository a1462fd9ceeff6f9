mod action;
mod condition;
mod ordered;
mod parallel;
mod reactive;
mod repeat;
mod timeout;

pub use action::{Action, Progress, action};
pub use condition::condition;
pub use ordered::{selector, sequence};
pub use parallel::parallel;
pub use reactive::{reactive_selector, reactive_sequence};
pub use repeat::{repeat, retry};
pub use timeout::{Clocked, timeout};

use crate::{Code, Name, State, Status};

/// The result that lets a sequence or a selector go on to its next child.
#[derive(Clone, Copy, PartialEq)]
enum GoesOn {
    AfterSuccess,
    AfterFailure,
}

impl GoesOn {
    #[inline]
    fn accepts(self, status: &Status) -> bool {
        status.state() == if self == Self::AfterSuccess { State::Success } else { State::Failure }
    }

    fn without_children(self, name: &Name) -> Status {
        match self {
            Self::AfterSuccess => Status::Success,
            Self::AfterFailure => Status::Failure(Code::EMPTY.because("it has no children").at(name)),
        }
    }
}
