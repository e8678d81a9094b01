//! Runs Roslyn by itself: a project would cost a restore and a build server.

use std::fs;
use std::path::PathBuf;

use super::{CSHARP, toolchain};
use crate::Error;
use crate::builder::{BuildError, Builder, Step};
use crate::language::{SUBMISSION, args, pattern};

const DRIVER: [(&str, &str); 8] = [
    ("Driver.cs", include_str!("Driver.cs")),
    ("Solution.cs", include_str!("Solution.cs")),
    ("Arguments.cs", include_str!("Arguments.cs")),
    ("Result.cs", include_str!("Result.cs")),
    ("Streams.cs", include_str!("Streams.cs")),
    ("Facts.cs", include_str!("Facts.cs")),
    ("Clock.cs", include_str!("Clock.cs")),
    ("Fault.cs", include_str!("Fault.cs")),
];

/// A step that compiles `files` into the assembly `name`.
pub fn csc(
    builder: &Builder<'_>,
    name: &str,
    options: &[&str],
    files: &[(&str, &str)],
) -> Result<Step, BuildError> {
    let folder = toolchain::references(builder.toolchain)
        .map_err(|cause| Error::Toolchain { language: &CSHARP, cause: cause.into() })?;
    let names = fs::read_dir(&folder).into_iter().flatten().flatten();
    let mut references: Vec<_> = (names.flat_map(|file| file.file_name().into_string()))
        .filter(|name| name.ends_with(".dll"))
        .map(|name| format!("-reference:\"{}\"\n", folder.join(name).display()))
        .collect();
    references.sort();

    let mut command = args![
        &builder.toolchain.program,
        builder.toolchain.home.join(toolchain::COMPILER),
        "-nologo",
        "-noconfig",
        "-nostdlib",
        "-warn:0",
        "-codepage:65001",
        "-utf8output",
        // They would not fit on a command line of Windows.
        "@references.rsp",
        format!("-out:{name}.dll"),
    ];
    command.extend(options.iter().chain(files.iter().map(|(name, _)| name)).map(Into::into));
    let step = Step::running(command).file("references.rsp", references.concat());
    Ok(files.iter().fold(step, |step, (name, text)| step.file(name, *text)))
}

/// The driver's assembly, which is built once for all solutions.
pub fn driver(builder: &mut Builder<'_>) -> Result<PathBuf, BuildError> {
    let major = toolchain::major_version(builder.toolchain);
    let framework =
        serde_json::json!({ "name": "Microsoft.NETCore.App", "version": format!("{major}.0.0-0") });
    let settings = serde_json::json!({ "runtimeOptions": { "framework": framework } });
    let step = csc(builder, "judge_driver", &["-optimize", "-nullable"], &DRIVER)?
        .file("judge_driver.runtimeconfig.json", settings.to_string());
    Ok(builder.support_step(&step)?.join("judge_driver.dll"))
}

/// `a.cs(3,5)` becomes `a.cs:3:5`, as other compilers write it and terminals link it.
pub fn with_usual_places(output: &str) -> String {
    let place = pattern(&format!(r"(?m)^({SUBMISSION}\.cs)\((\d+),(\d+)\)"));
    place.replace_all(output, "$1:$2:$3").into_owned()
}
