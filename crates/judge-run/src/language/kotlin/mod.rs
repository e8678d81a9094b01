//! Kotlin, on the JVM.

mod debug;
mod program;
mod reserved;
mod toolchain;

use std::convert::identity;

use judge_model::problem::Signature;
use judge_model::value::{Scalar, Type};

use super::debugging::Edit;
use super::{C_LIKE, Language, Launch, args, jvm, placeholder};
use crate::Source;
use crate::builder::{BuildError, Builder, Step};

pub static KOTLIN: Language = Language {
    name: "kotlin",
    title: "Kotlin",
    extensions: &["kt"],
    line_comment: "//",
    comments_and_literals: C_LIKE,
    tools: toolchain::TOOLS,
    site_check: None,
    starter,
    is_reserved: reserved::is_reserved,
    build,
    read_fatal_error: |_, _| None,
    tidy_trace: identity,
    profiles: jvm::PROFILES,
    slow_habit: |_, _| None,
    programs: Some(program::PROGRAMS),
    debugging: debug::DEBUGGING,
};

const COMPILER_JAR: &str = "lib/kotlin-compiler.jar";

/// The site's Kotlin is older, and takes `toUpperCase` and the like, which newer ones refuse.
const ALLOW_DEPRECATED: &str = "@file:Suppress(\"DEPRECATION_ERROR\") ";

fn starter(signature: &Signature) -> String {
    let result = spell(signature.returns);
    let array = match result.strip_suffix("Array") {
        Some(primitive) => format!("{}ArrayOf()", primitive.to_lowercase()),
        None => "arrayOf()".to_owned(),
    };
    let value = placeholder(signature.returns, [&array, "\"\"", "true", "0.0", "0"]);
    format!(
        "class Solution {{\n    fun solution({}): {result} {{\n        var answer: {result} = {value}\n        return answer\n    }}\n}}\n",
        signature.list(|param| format!("{}: {}", param.name, spell(param.ty)))
    )
}

fn spell(ty: Type) -> String {
    match (ty.element(), ty.scalar) {
        (Some(element), _) if element.levels() == 0 => format!("{}Array", spell(element)),
        (Some(element), _) => format!("Array<{}>", spell(element)),
        (None, Scalar::Int) => "Int".to_owned(),
        (None, Scalar::Long) => "Long".to_owned(),
        (None, Scalar::Double) => "Double".to_owned(),
        (None, Scalar::Bool) => "Boolean".to_owned(),
        (None, Scalar::String) => "String".to_owned(),
    }
}

fn build(builder: &mut Builder<'_>) -> Result<Launch, BuildError> {
    let (home, file) = (builder.toolchain.home.clone(), KOTLIN.submission_file());
    let mut command = args![
        &builder.toolchain.program,
        jvm::QUICK_START,
        "-Xmx1g",
        "-Xss8m",
        "-Djava.io.tmpdir=."
    ];
    command.extend(jvm::OPTIONS.map(Into::into));
    command.extend(args![
        "-cp",
        home.join(COMPILER_JAR),
        "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler",
        "-kotlin-home",
        &home
    ]);
    // Lambdas as classes, like inline concatenation, keep start-up out of the timed call.
    command.extend(args![
        "-nowarn",
        "-no-reflect",
        "-Xlambdas=class",
        "-Xstring-concat=inline",
        "-d",
        jvm::CLASSES,
        &file
    ]);
    let text = builder.source.edited(allowing_deprecated(builder.source));
    let compile = Step::running(command).file(&file, text);
    let folder = builder.step(&compile).map_err(without_foreign_words)?;
    jvm::launch(builder, &folder, &[home.join("lib/kotlin-stdlib.jar")])
}

/// The annotation may stand only once.
fn allowing_deprecated(source: &Source) -> Option<Edit> {
    (!source.has(r"@file\s*:\s*Suppress")).then(|| (0..0, ALLOW_DEPRECATED.to_owned()))
}

fn without_foreign_words(error: BuildError) -> BuildError {
    match jvm::without_its_warnings(error) {
        BuildError::Refused(output) => BuildError::Refused(output.replace(ALLOW_DEPRECATED, "")),
        other => other,
    }
}
