//! C#, on .NET. The site's is Mono.

mod compiler;
mod crash;
mod debug;
mod program;
mod reserved;
mod toolchain;

use std::path::PathBuf;

use judge_model::finding::SiteObjection;
use judge_model::problem::Signature;
use judge_model::value::{Scalar, Type};

use super::debugging::Edit;
use super::{Language, Launch, SUBMISSION, Wire, args, placeholder};
use crate::builder::{BuildError, Builder};
use crate::{Profile, Source};

pub static CSHARP: Language = Language {
    name: "csharp",
    title: "C#",
    extensions: &["cs", "csharp"],
    line_comment: "//",
    comments_and_literals: r#"//.*|/\*(?s:.*?)(?:\*/|$)|"""(?s:.*?)(?:"""|$)|@\$?"(?:""|[^"])*"?|"(?:\\.|[^"\\\n])*"?|'(?:\\.\w*|[^'\\\n])'"#,
    tools: toolchain::TOOLS,
    site_check: None,
    starter,
    is_reserved: reserved::is_reserved,
    build,
    read_fatal_error: crash::read_fatal_error,
    tidy_trace: crash::tidy_trace,
    profiles: &[Profile::Checked, Profile::CheckedArithmetic, Profile::Timed],
    slow_habit: |_, _| None,
    programs: Some(program::PROGRAMS),
    debugging: debug::DEBUGGING,
};

/// What a new project implies, and so an editor leaves out.
const USUAL_USINGS: &str = "global using System; global using System.Collections.Generic; \
    global using System.IO; global using System.Linq;";

/// Room for recursion a million calls deep. The runtime takes a second to report one that is full.
const STACK_MB: u32 = 64;
/// An exception takes long to gather its frames, so the build that guards the stack has few.
const GUARDED_STACK_MB: u32 = 8;

fn starter(signature: &Signature) -> String {
    let result = spell(signature.returns, false);
    let array = format!("new {result} {{}}");
    let value = placeholder(signature.returns, [&array, "\"\"", "true", "0", "0"]);
    format!(
        "using System;\n\npublic class Solution {{\n    public {result} solution({}) {{\n        {result} answer = {value};\n        return answer;\n    }}\n}}\n",
        signature.list(|param| {
            format!("{} {}", spell(param.ty, param.bounds.lets_rows_differ()), param.name)
        })
    )
}

fn spell(ty: Type, is_jagged: bool) -> String {
    let scalar = match ty.scalar {
        Scalar::Int => "int",
        Scalar::Long => "long",
        Scalar::Double => "double",
        Scalar::Bool => "bool",
        Scalar::String => "string",
    };
    match ty.depth {
        depth if depth == 0 || is_jagged => scalar.to_owned() + &"[]".repeat(depth),
        depth => format!("{scalar}[{}]", ",".repeat(depth - 1)),
    }
}

fn build(builder: &mut Builder<'_>) -> Result<Launch, BuildError> {
    let (folder, lacks_usings) = compile(builder).map_err(|error| match error {
        BuildError::Refused(output) if output.starts_with("error CS5001") => {
            BuildError::Misdeclared
        }
        BuildError::Refused(output) => BuildError::Refused(compiler::with_usual_places(&output)),
        other => other,
    })?;
    let (profile, signature) = (builder.profile, builder.signature);
    let stack_mb = if profile == Profile::Checked { GUARDED_STACK_MB } else { STACK_MB };
    let submission = folder.join(format!("{SUBMISSION}.dll"));
    let mut args = args![compiler::driver(builder)?, submission, stack_mb.to_string()];
    args.extend(signature.params.iter().map(|param| param.ty.to_string().into()));

    let mut launch = Launch::new(builder.toolchain.program.clone(), args, Wire::Binary);
    launch.translate_notes = crash::with_stack_overflow;
    if profile == Profile::Timed {
        launch = launch.timed();
        // One speed from the start.
        launch.env.push(("DOTNET_TieredCompilation".to_owned(), "0".into()));
    }
    if profile == Profile::CheckedArithmetic {
        launch.env.push(("JUDGE_OVERFLOW".to_owned(), "1".into()));
    }
    // Left alone, the collector would size itself by the machine.
    for (name, megabytes) in [("GCgen0size", 16), ("GCHeapHardLimit", builder.memory_mb.max(64))] {
        launch.env.push((format!("DOTNET_{name}"), format!("{:x}", megabytes << 20).into()));
    }
    if !signature.is_program() && !has_sites_class(builder.source) {
        launch.objections.push(SiteObjection::CSharpClass);
    }
    launch.objections.extend(lacks_usings.then_some(SiteObjection::MissingUsings));
    Ok(launch)
}

/// Gives the assembly's folder, and whether it took [`USUAL_USINGS`].
fn compile(builder: &mut Builder<'_>) -> Result<(PathBuf, bool), BuildError> {
    let (source, file) = (builder.source, CSHARP.submission_file());
    let mut edits = without_clearing(source);
    let mut options =
        vec![if builder.signature.is_program() { "-target:exe" } else { "-target:library" }];
    // Optimised code blames a failed check on any line of its method, so it is given no lines.
    options.extend(match builder.profile {
        Profile::Checked => &["-debug:embedded"][..],
        Profile::CheckedArithmetic => &["-debug:embedded", "-checked"],
        _ => &["-optimize"],
    });
    if builder.profile == Profile::Checked {
        edits.extend(crash::stack_guards(source));
        edits.sort_by_key(|(place, _)| place.start);
    }
    let text = source.edited(edits);
    let step = |usings: &str| {
        let surroundings = usings.to_owned() + include_str!("MonoNamespaces.cs");
        let files = [(&*file, &*text), ("surroundings.cs", &surroundings)];
        compiler::csc(builder, SUBMISSION, &options, &files)
    };
    let (as_written, completed) = (step("")?, step(USUAL_USINGS)?);

    // The second is cached only if the first has failed before.
    if !builder.is_cached(&completed) {
        match builder.step(&as_written) {
            Err(BuildError::Refused(output)) if names_the_unknown(&output) => {}
            result => return Ok((result?, false)),
        }
    }
    Ok((builder.step(&completed)?, true))
}

/// Whether the compiler misses a name, a type or an extension method.
fn names_the_unknown(output: &str) -> bool {
    ["CS0103", "CS0246", "CS1061", "CS1935", "CS1501", "CS7036"]
        .iter()
        .any(|it| output.contains(it))
}

fn has_sites_class(source: &Source) -> bool {
    let classes = source.find(r"\b(?:class|struct)\s+(Solution)\b");
    classes.iter().any(|name| source.is_top_level(name.start))
        && !source.has(r"\bnamespace\s+[\w.]+\s*;")
}

/// The site's starter for a program calls `Console.Clear()`, which on Windows needs a terminal.
fn without_clearing(source: &Source) -> Vec<Edit> {
    let calls = source.find(r"\bConsole\s*\.\s*(Clear)\s*\(").into_iter();
    calls.map(|name| (name, "Out.Flush".to_owned())).collect()
}
