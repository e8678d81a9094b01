//! Rust, which the site does not offer.

mod crash;
mod debug;
mod program;
mod reserved;
mod toolchain;

use std::ffi::OsString;

use judge_model::problem::Signature;
use judge_model::value::{Scalar, Type};

use super::native::probe;
use super::{C_LIKE, Language, Launch, Wire, args, native, placeholder};
use crate::builder::{BuildError, Builder, Step};
use crate::{Profile, Source};

pub static RUST: Language = Language {
    name: "rust",
    title: "Rust",
    extensions: &["rs"],
    line_comment: "//",
    comments_and_literals: C_LIKE,
    tools: toolchain::TOOLS,
    site_check: None,
    starter,
    is_reserved: reserved::is_reserved,
    build,
    read_fatal_error: crash::read_fatal_error,
    tidy_trace: crash::tidy_trace,
    profiles: probe::PROFILES,
    slow_habit: |_, _| None,
    programs: Some(program::PROGRAMS),
    debugging: debug::DEBUGGING,
};

const DRIVER: [(&str, &str); 3] = [
    ("judge_driver.rs", include_str!("driver.rs")),
    ("clock.rs", include_str!("clock.rs")),
    ("fault.rs", include_str!("fault.rs")),
];

fn starter(signature: &Signature) -> String {
    let value = placeholder(signature.returns, ["Vec::new()", "String::new()", "true", "0.0", "0"]);
    let params = signature.list(|param| format!("{}: {}", param.name, spell(param.ty)));
    format!("pub fn solution({params}) -> {} {{\n    {value}\n}}\n", spell(signature.returns))
}

fn spell(ty: Type) -> String {
    let scalar = match ty.scalar {
        Scalar::Int => "i32",
        Scalar::Long => "i64",
        Scalar::Double => "f64",
        Scalar::Bool => "bool",
        Scalar::String => "String",
    };
    format!("{}{scalar}{}", "Vec<".repeat(ty.depth), ">".repeat(ty.depth))
}

fn build(builder: &mut Builder<'_>) -> Result<Launch, BuildError> {
    let flags = flags(builder)?;
    let (text, file) = (&builder.source.text, RUST.submission_file());
    let rustc = |rest| {
        Step::running(
            [args![&builder.toolchain.program, "--edition=2021", "--cap-lints=allow", &file], rest]
                .concat(),
        )
    };
    // Metadata is moved in from another folder, which Landlock forbids before Linux 5.19.
    let alone = rustc(args!["--crate-type=lib", "--emit=obj"]).file(&file, text);

    // The user's file stays the crate's root, where a private `solution` and `crate::` paths work.
    let (text, body) = match builder.signature.is_program() {
        true => (text.clone(), "judge_driver::run_program(main)".to_owned()),
        false => (noting_input(builder.source), call(builder.source, builder.signature)),
    };
    let entry = format!(
        "mod judge_driver;
#[export_name = \"main\"]
extern \"C\" fn judge_main() -> ::std::primitive::i32 {{
    {body}
}}
"
    );
    let with_driver = (DRIVER.iter())
        .fold(rustc(flags), |step, (name, text)| step.file(name, *text))
        .file(&file, format!("#![no_main] {text}\n::std::include!(\"judge_main.rs\");\n"))
        .file("judge_main.rs", entry);
    let executable = builder.step_or_diagnose(&with_driver, &alone)?.join(native::EXECUTABLE);
    Ok(probe::prepared(Launch::new(executable, Vec::new(), Wire::Binary), builder))
}

fn call(source: &Source, signature: &Signature) -> String {
    let names: String =
        (0..signature.params.len()).map(|index| format!("judge_{index},")).collect();
    let reads = "judge_input.argument(),".repeat(signature.params.len());
    // A second thread makes every allocation slower, and `println!` needs none.
    let may_leave_a_line_open = source.has(r"\b(print\s*!|stdout\b)");
    format!(
        "if {may_leave_a_line_open} {{
        judge_driver::keep_flushing();
    }}
    judge_driver::run(|judge_input| {{
        let ({names}) = ({reads});
        judge_driver::time(move || solution({names}))
    }})"
    )
}

fn flags(builder: &mut Builder<'_>) -> Result<Vec<OsString>, BuildError> {
    let mut flags = match builder.profile {
        Profile::Checked => args!["--cfg=judge_checked", "-Cdebug-assertions=no"],
        Profile::CheckedArithmetic => args!["--cfg=judge_checked", "-Coverflow-checks"],
        Profile::Sampled => args!["-Copt-level=1"],
        _ => args!["-O", "-Cstrip=debuginfo"],
    };
    flags.extend(args!["-o", native::EXECUTABLE]);
    if probe::is_needed(builder.profile) {
        flags.extend(args!["-Cdebuginfo=1", "-Crelocation-model=static"]);
        for arg in probe::link_args(builder, &toolchain::linker(builder.toolchain))? {
            flags.push(OsString::from_iter(["-Clink-arg=".into(), arg]));
        }
    }
    Ok(flags)
}

/// Has each `io::stdin()` tell the driver when it runs.
fn noting_input(source: &Source) -> String {
    let mut calls = source.find(r"(?:\bfn\s+stdin\b|[^\w.:]((?:::)?(?:\w+::)*stdin\(\)))");
    calls.retain(|call| !source.code[..call.start].trim_end().ends_with(['.', ':']));
    source.edited(calls.into_iter().map(|call| {
        let noted = format!("crate::judge_driver::noting_input({})", &source.text[call.clone()]);
        (call, noted)
    }))
}
