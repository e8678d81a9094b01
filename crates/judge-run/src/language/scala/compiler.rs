//! Compiles as Scala 3, or else in the syntax of Scala 2, which most published solutions have.

use std::env;
use std::path::PathBuf;

use super::{SCALA, toolchain};
use crate::builder::{BuildError, Builder, Step};
use crate::cache::CacheError;
use crate::language::{args, jvm, pattern};

/// It cannot be the only way: it turns off indentation and the new keywords.
pub const OLD_SYNTAX: &str = "-source:3.0-migration";

/// Gives the step's folder.
pub fn compile(builder: &mut Builder<'_>, libraries: &[PathBuf]) -> Result<PathBuf, BuildError> {
    let (as_new, as_old) =
        (step(builder, libraries, None)?, step(builder, libraries, Some(OLD_SYNTAX))?);
    // The second is cached only if the first has failed before.
    if builder.is_cached(&as_old) {
        return builder.step(&as_old);
    }
    let refusal = match builder.step(&as_new).map_err(tidy) {
        Err(BuildError::Refused(output)) if !is_error_in_both(&output) => output,
        result => return result,
    };
    let is_about_syntax =
        |output: &str| pattern(r"(?m)^-- (\[E\d+\] Syntax )?Error").is_match(output);
    match builder.step(&as_old).map_err(tidy) {
        Err(BuildError::Refused(output)) if is_about_syntax(&output) => {
            Err(BuildError::Refused(refusal))
        }
        result => result,
    }
}

fn step(
    builder: &Builder<'_>,
    libraries: &[PathBuf],
    syntax: Option<&str>,
) -> Result<Step, BuildError> {
    let (home, file) = (&builder.toolchain.home, SCALA.submission_file());
    let joined =
        |jars: &[PathBuf]| env::join_paths(jars).map_err(|_| CacheError::NoClassPath(home.clone()));
    let (own, class_path) = (joined(&toolchain::compiler_class_path(home))?, joined(libraries)?);
    let mut command = args![&builder.toolchain.program, jvm::QUICK_START, "-Xmx1g", "-Xss8m"];
    command.extend(jvm::OPTIONS.map(Into::into));
    command.extend(args!["-cp", own, "dotty.tools.dotc.Main"]);
    command.extend(args![
        "-classpath",
        class_path,
        "-encoding",
        "UTF-8",
        "-color:never",
        "-nowarn"
    ]);
    command.extend(syntax.map(Into::into));
    command.extend(args!["-d", jvm::CLASSES, &file]);
    let step = Step::running(command).file(&format!("{}/.keep", jvm::CLASSES), "");
    Ok(step.file(&file, &builder.source.text))
}

/// Whether the first error is one that a second, slow try would only repeat.
fn is_error_in_both(output: &str) -> bool {
    pattern(r"^-- \[E\d+\] (Not Found|Type Mismatch) Error").is_match(output)
}

/// Some messages are coloured whatever the options say.
fn tidy(error: BuildError) -> BuildError {
    match jvm::without_its_warnings(error) {
        BuildError::Refused(output) => {
            BuildError::Refused(pattern(r"\x1b\[\d+m").replace_all(&output, "").into_owned())
        }
        other => other,
    }
}
