//! A problem's own programs, and how its generated cases are asked for.

use std::num::NonZeroU32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Gives the right answer.
    Reference,
    /// Makes an input from a seed, a size and a shape.
    Generator,
    /// Says whether an input keeps the rules that bounds cannot state.
    Validator,
    /// Says whether an answer other than the reference's is right too.
    Checker,
}

impl Role {
    pub const ALL: [Role; 4] = [Role::Reference, Role::Generator, Role::Validator, Role::Checker];

    pub fn name(self) -> &'static str {
        match self {
            Role::Reference => "reference",
            Role::Generator => "generator",
            Role::Validator => "validator",
            Role::Checker => "checker",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Location {
    /// A file in the problem's folder.
    File(String),
    /// Linked into the judge, with the built-in problem of this id.
    Linked(&'static str),
}

/// In the order of [`Role::ALL`].
#[derive(Clone, Debug, Default)]
pub struct Programs(pub [Option<Location>; 4]);

impl Programs {
    pub fn get(&self, role: Role) -> Option<&Location> {
        self.0[role as usize].as_ref()
    }

    pub fn has(&self, role: Role) -> bool {
        self.get(role).is_some()
    }

    pub fn are_linked(&self) -> bool {
        matches!(self.get(Role::Reference), Some(Location::Linked(_)))
    }

    /// The files that they come from.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flatten().map(|location| match location {
            Location::File(name) => name.as_str(),
            Location::Linked(_) => Programs::LINKED_FILE,
        })
    }

    pub const LINKED_FILE: &str = "problem.rs";
}

/// What makes one input, the same on every machine.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Recipe {
    #[serde(skip)]
    pub maker: Maker,
    pub seed: i64,
    pub size: NonZeroU32,
    pub shape: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Maker {
    /// The problem's generator.
    Generator,
    /// [`crate::draw`].
    Bounds,
}
