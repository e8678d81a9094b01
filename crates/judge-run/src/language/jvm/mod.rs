//! What Java, Kotlin and Scala share: the JDK, and one driver that finds `solution` by reflection.

pub mod debug;
pub mod toolchain;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use judge_model::finding::SiteObjection;
use judge_model::value::Type;

use super::{Launch, Wire, args};
use crate::builder::{BuildError, Builder, Step};
use crate::cache::CacheError;
use crate::{Profile, SAMPLING_TIME};

/// The folder, within a step's own, that compilers write to.
pub const CLASSES: &str = "classes";
/// The word `package` and all that belongs to its line.
pub const PACKAGE_LINE: &str = r"^(?:\s*@file:.*)*\s*(package\s[^;\n]*;?)";

pub const PROFILES: &[Profile] = &[
    Profile::Checked,
    Profile::CheckedArithmetic,
    Profile::Timed,
    Profile::Sampled,
    Profile::SiteStack,
];

macro_rules! sources {
    ($($file:literal),* $(,)?) => { [$(($file, include_str!($file))),*] };
}

const DRIVER: [(&str, &str); 20] = sources![
    "Driver.java",
    "Call.java",
    "Arguments.java",
    "ScalaSequences.java",
    "Facts.java",
    "Json.java",
    "Fault.java",
    "SourceLines.java",
    "ClassFile.java",
    "Instruction.java",
    "CodeEditor.java",
    "StackMaps.java",
    "FreshLoader.java",
    "Clocks.java",
    "Timing.java",
    "CheckedArithmetic.java",
    "Exact.java",
    "Sampler.java",
    "LineMarks.java",
    "Probe.java",
];

/// Options for every JVM, a compiler's too.
pub const OPTIONS: [&str; 5] = [
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];
/// For compilers, which end before the optimising tier would pay.
pub const QUICK_START: &str = "-XX:TieredStopAtLevel=1";

/// `javac` with its options, for a step to add files to.
pub fn javac(builder: &Builder<'_>, files: &[&str]) -> Step {
    let mut command = args![builder.toolchain.program.with_file_name("javac")];
    command.extend(OPTIONS.iter().chain([&QUICK_START]).map(|option| format!("-J{option}").into()));
    // Inline concatenation spares each case some 30 ms of start-up inside the timed call.
    command.extend(args![
        "-encoding",
        "UTF-8",
        "-g",
        "-nowarn",
        "-proc:none",
        "-XDstringConcat=inline",
        "-d",
        CLASSES
    ]);
    command.extend(files.iter().map(Into::into));
    Step::running(command).file(&format!("{CLASSES}/.keep"), "")
}

/// How to start the classes that a step compiled into `folder`.
pub fn launch(
    builder: &mut Builder<'_>,
    folder: &Path,
    libraries: &[PathBuf],
) -> Result<Launch, BuildError> {
    let types: Vec<_> = builder.signature.params.iter().map(|param| param.ty).collect();
    launch_as(builder, folder, libraries, &types)
}

/// [`launch`], with the `types` of the arguments.
pub fn launch_as(
    builder: &mut Builder<'_>,
    folder: &Path,
    libraries: &[PathBuf],
    types: &[Type],
) -> Result<Launch, BuildError> {
    let compile = javac(builder, &DRIVER.map(|(name, _)| name));
    let driver = builder
        .support_step(&DRIVER.iter().fold(compile, |step, (name, text)| step.file(name, *text)))?;
    let class_path =
        [driver.join(CLASSES), folder.join(CLASSES)].into_iter().chain(libraries.iter().cloned());
    let class_path =
        std::env::join_paths(class_path).map_err(|_| CacheError::NoClassPath(folder.to_owned()))?;
    let types: Vec<String> = types.iter().map(Type::to_string).collect();
    let classes = class_names(&folder.join(CLASSES));

    let mut objections = Vec::new();
    if builder.source.has(PACKAGE_LINE) {
        objections.push(SiteObjection::PackageLine);
    }
    // Kotlin's `main` stands outside any class.
    let needs_class = !builder.signature.is_program() || builder.source.language.name == "java";
    if needs_class && !classes.first().is_some_and(|name| is_solution_class(name)) {
        objections.push(SiteObjection::ClassName);
    }

    let mut args = OPTIONS.map(Into::into).to_vec();
    let (profile, options) = profile_and_options(builder.profile);
    args.extend(options);
    args.extend(args![
        "-Xmn16m",
        format!("-Xmx{}m", builder.memory_mb.max(64)),
        // An answer that is built with `%n` must not depend on the system.
        "-Dline.separator=\n",
        // Newer JDKs would otherwise set up method handles inside the timed call.
        "-Djdk.reflect.useNativeAccessorOnly=true",
        "-cp",
        class_path,
        "judgedriver.Driver",
        profile,
        types.join(","),
    ]);
    args.extend(classes.into_iter().map(Into::into));
    Ok(Launch { objections, ..Launch::new(builder.toolchain.program.clone(), args, Wire::Binary) })
}

/// From release 24 the JVM warns of a compiler's own code. Older ones refuse the flags to stop it.
pub fn without_its_warnings(error: BuildError) -> BuildError {
    let BuildError::Refused(output) = error else { return error };
    let is_the_jvms = |line: &&str| line.starts_with("WARNING: ") || line.trim().is_empty();
    BuildError::Refused(output.split_inclusive('\n').skip_while(is_the_jvms).collect())
}

/// The driver's name for a profile, and the JVM's options for it. All run the same class files.
fn profile_and_options(profile: Profile) -> (&'static str, Vec<OsString>) {
    // The simple compiler has one speed from the start, and drops none of the sampler's marks.
    let steady = |option: &str| args![QUICK_START, "-XX:-DontCompileHugeMethods", option];
    match profile {
        Profile::Judged => ("judged", args![]),
        Profile::SiteStack => ("site-stack", args![]),
        // Not for verdicts: it slows solutions that catch their own bad indices.
        Profile::Checked => ("judged", args!["-XX:-OmitStackTraceInFastThrow"]),
        Profile::CheckedArithmetic => ("checked-arithmetic", args![]),
        // Waiting for the compiler costs no processor time, however busy the machine is.
        Profile::Timed => ("timed", steady("-Xbatch")),
        Profile::Sampled => {
            ("sampled", steady(&format!("-Djudge.samplingMillis={}", SAMPLING_TIME.as_millis())))
        }
    }
}

/// `Solution` first, then the outer classes, then the nested ones. Scala's `object Solution` is the
/// class `Solution$`, which goes before the class that only forwards to it.
fn class_names(folder: &Path) -> Vec<String> {
    let name = |file: walkdir::DirEntry| {
        Some(
            file.path()
                .strip_prefix(folder)
                .ok()?
                .to_str()?
                .strip_suffix(".class")?
                .replace(std::path::MAIN_SEPARATOR, "."),
        )
    };
    let mut names: Vec<String> =
        walkdir::WalkDir::new(folder).into_iter().flatten().filter_map(name).collect();
    names.sort_by_key(|name| {
        (name != "Solution$", !is_solution_class(name), name.contains('$'), name.clone())
    });
    names
}

fn is_solution_class(name: &str) -> bool {
    name.rsplit('.').next() == Some("Solution")
}
