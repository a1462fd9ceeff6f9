use crate::Name;
use serde::Serialize;
use std::borrow::Cow;

/// A kind of failure, with what could help. Each skill set declares its own as constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Code {
    pub name: &'static str,
    pub advice: &'static str,
}

impl Code {
    pub const TIMEOUT: Self = Self::new("timeout", "Try once more, or another way.");
    pub const EMPTY: Self = Self::new("empty", "Give the selector a child.");

    pub const fn new(name: &'static str, advice: &'static str) -> Self {
        Self { name, advice }
    }

    pub fn because(self, detail: impl Into<Cow<'static, str>>) -> Fault {
        Fault { code: self, detail: detail.into() }
    }
}

/// Why a leaf fails. The engine adds which leaf it was.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Fault {
    pub code: Code,
    pub detail: Cow<'static, str>,
}

impl Fault {
    pub fn at(self, leaf: &Name) -> Failure {
        Failure { leaf: leaf.clone(), code: self.code, detail: self.detail }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Failure {
    pub leaf: Name,
    pub code: Code,
    pub detail: Cow<'static, str>,
}
