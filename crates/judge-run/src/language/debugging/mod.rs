//! A copy of a solution with a `main`, which runs by itself with the plain toolchain.
//!
//! The copy is one file. The user's lines keep their numbers, and all that is added follows them.

mod declaration;
mod spelling;

use std::ops::Range;
use std::path::Path;

use judge_model::problem::Signature;
use judge_model::value::{Type, Value};

use super::names;
use crate::Source;
pub(super) use declaration::{Declaration, declarations};
pub(super) use spelling::{Escapes, Lengths, items, packed};

/// Compilers choke on large literals, so beyond this many elements and characters an input is text.
const MOST_IN_LITERALS: usize = 1000;

pub(crate) type Debugging = fn(&Copier<'_>) -> Result<DebugCopy, NoCopy>;

pub struct DebugRequest<'a> {
    pub source: &'a Source,
    pub signature: &'a Signature,
    pub input: &'a [Value],
    pub expected: Option<&'a Value>,
    /// Where the copy will be.
    pub folder: &'a Path,
    pub captions: Captions,
}

/// The copy's words, in the user's language.
pub struct Captions {
    /// The comment above what is added.
    pub heading: String,
    /// What is printed before the result.
    pub result: String,
    /// The line after the result.
    pub expected: String,
}

pub struct DebugCopy {
    pub name: String,
    pub text: String,
    /// The names and texts of those that the toolchain lacks.
    pub headers: Vec<(&'static str, &'static str)>,
    /// The words of each command that it takes to run it.
    pub commands: Vec<Vec<String>>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum NoCopy {
    /// No `solution` takes the problem's parameters, or a program has no `main`.
    Misdeclared,
    /// C cannot take this argument, whose rows differ in length.
    Jagged(String),
    /// Nor can a `T[,]` of C#.
    JaggedMatrix(String),
}

impl DebugRequest<'_> {
    pub fn copy(&self) -> Result<DebugCopy, NoCopy> {
        let language = self.source.language;
        let signature = names::without_reserved(self.signature.clone(), language.is_reserved);
        let argument = |(param, value): (&judge_model::problem::Param, _)| Argument {
            name: free_name(&param.name, self.source),
            ty: param.ty,
            value,
            is_large: weight(value) > MOST_IN_LITERALS / self.input.len(),
        };
        let arguments = signature.params.iter().zip(self.input).map(argument).collect();
        let copier = Copier { request: self, source: self.source, arguments };
        match language.programs.as_ref().filter(|_| self.signature.is_program()) {
            Some(programs) if programs.lacks_main(self.source) => Err(NoCopy::Misdeclared),
            Some(programs) => Ok((programs.copy)(&copier)),
            None => (language.debugging)(&copier),
        }
    }
}

/// What each language's part works from.
pub(crate) struct Copier<'a> {
    pub request: &'a DebugRequest<'a>,
    pub source: &'a Source,
    pub arguments: Vec<Argument<'a>>,
}

pub(crate) struct Argument<'a> {
    /// Of its variable in the `main`.
    pub name: String,
    pub ty: Type,
    pub value: &'a Value,
    pub is_large: bool,
}

pub(super) type Edit = (Range<usize>, String);

impl Copier<'_> {
    /// The variables, with commas between.
    pub fn names(&self) -> String {
        let names: Vec<_> = self.arguments.iter().map(|argument| &*argument.name).collect();
        names.join(", ")
    }

    /// The captions of the result and of the expected value, as literals.
    pub fn captions(&self, escapes: &Escapes) -> [String; 2] {
        let Captions { result, expected, .. } = &self.request.captions;
        [result, expected].map(|caption| escapes.quote(caption))
    }

    /// Replaces the first group in each match of `regex` in the code.
    pub fn replacing(&self, regex: &str, text: &str) -> Vec<Edit> {
        self.source.find(regex).into_iter().map(|place| (place, text.to_owned())).collect()
    }

    pub fn renaming_main(&self) -> Vec<Edit> {
        self.replacing(r"\b(main)\s*\(", "unused_main")
    }

    /// The source after `edits`, which may come in any order.
    pub fn edited(&self, mut edits: Vec<Edit>) -> String {
        edits.sort_by_key(|(place, _)| (place.start, place.end));
        self.source.edited(edits)
    }

    /// The source after `edits`, and then `added`.
    pub fn text(&self, edits: Vec<Edit>, added: &str) -> String {
        let (comment, heading) =
            (self.source.language.line_comment, &self.request.captions.heading);
        format!("{}\n\n{comment} {heading}\n{added}", self.edited(edits).trim_end())
    }

    /// In the `commands`, a word that starts with `./` is a path in the copy's folder.
    pub fn finish(&self, file: &str, text: String, commands: &[&str]) -> DebugCopy {
        let word = |word: &str| match word.strip_prefix("./") {
            Some(name) => self.request.folder.join(name).to_string_lossy().into_owned(),
            None => word.to_owned(),
        };
        DebugCopy {
            name: file.to_owned(),
            text,
            headers: Vec::new(),
            commands: commands.iter().map(|line| line.split(' ').map(word).collect()).collect(),
        }
    }
}

/// A variable must hide neither `solution` nor a type, and be no macro or constant of the user's.
fn free_name(name: &str, source: &Source) -> String {
    let mut name = name.to_owned();
    let defined = r"(?:#\s*define|\bstatic(?:\s+mut)?|\bconst|\btype|\busing|\bclass)\s+";
    while name == "solution" || source.has(&format!(r"{defined}{name}\b")) {
        name.push('_');
    }
    name
}

fn weight(value: &Value) -> usize {
    1 + match value {
        Value::List(items) => items.iter().map(weight).sum(),
        Value::String(text) => text.len(),
        _ => 0,
    }
}
