//! Asks the site's compiler about a source that the user's own compiler takes.

use std::ffi::OsString;
use std::path::Path;

use judge_model::finding::SiteComplaint;
use judge_model::problem::Signature;
use judge_model::value::{Scalar, Type};

use crate::builder::{Builder, Step};
use crate::language::{args, pattern};
use crate::toolchain::{on_path, real_path};
use crate::{Runner, Source, Toolchain};

/// What every Clang refuses. Any other error may be one that only the installed release makes.
const SURE_ERRORS: [&str; 10] = [
    "cannot be narrowed",
    "variable-sized object may not be initialized",
    "variably modified type cannot be captured",
    "fields must have a constant size",
    "function definition is not allowed here",
    "should return a value",
    "implicit instantiation of undefined template",
    "use of undeclared identifier",
    "no template named",
    "in namespace 'std'",
];

/// How to have Clang check a language's syntax.
#[derive(Debug)]
pub struct SiteCheck {
    pub compiler: &'static str,
    /// From the start of a command, steps that must all refuse a source. The last is the most exact.
    pub steps: fn(&Source, &[OsString]) -> Vec<Step>,
}

impl Runner {
    /// `None` also where that compiler is not installed, or is the one that judged.
    pub fn site_complaint(&self, source: &Source) -> Option<SiteComplaint> {
        let check = source.language.site_check.as_ref()?;
        if self.toolchain(source.language).ok()?.is_clang() {
            return None;
        }
        let clang = unasked(&on_path(&[check.compiler]).ok()?)?;
        let start = args![&clang.program, "-fsyntax-only", "-fno-caret-diagnostics", "-w"];
        // Nothing is called, so any will do.
        let signature = &Signature::function(Vec::new(), Type::scalar(Scalar::Int));
        let output = self.with_turn(|sandbox| {
            let mut builder = Builder::new(source, signature, &clang, sandbox, self.cache()?);
            let mut steps = (check.steps)(source, &start).into_iter();
            Ok(steps.try_fold(String::new(), |_, step| builder.refusal_of(step).ok()?))
        });
        complaint_in(&output.ok()??, source)
    }
}

/// Known by its file, since to ask its version would cost more than all the rest of a cached check.
fn unasked(program: &Path) -> Option<Toolchain> {
    let real = real_path(program).ok()?;
    let file = real.metadata().ok()?;
    let version = format!("{} {} {:?}", real.display(), file.len(), file.modified().ok()?);
    Some(Toolchain::installed_at(program.to_owned(), &version))
}

/// Only the first error counts: the rest may follow from it.
fn complaint_in(output: &str, source: &Source) -> Option<SiteComplaint> {
    let error = pattern(r"(?m)^(.*?):(\d+):\d+: (?:fatal )?error: (.*?)(?: \[-W.*\])?$");
    let error = error.captures(output)?;
    let (line, message) = (error[2].parse::<usize>().ok()?, error[3].to_owned());
    // Newer releases take empty braces for an array of any size.
    let has_empty_braces = || {
        let code = source.code.lines().nth(line.saturating_sub(1)).unwrap_or_default();
        message.starts_with("variable-sized") && pattern(r"\{\s*\}").is_match(code)
    };
    let is_sure = error[1] == source.language.submission_file()
        && SURE_ERRORS.iter().any(|words| message.contains(words))
        && !has_empty_braces();
    is_sure.then_some(SiteComplaint { line: Some(line), message })
}
