//! Rust, which the site does not offer.

mod toolchain;

use judge_model::problem::Signature;
use judge_model::value::{Scalar, Type};

use super::{C_LIKE, Language, Launch, Wire, args, native, placeholder};
use crate::builder::{BuildError, Builder, Step};

pub static RUST: Language = Language {
    name: "rust",
    extensions: &["rs"],
    line_comment: "//",
    comments_and_literals: C_LIKE,
    reads_input: r"\bstdin\s*\(",
    out_of_memory: &["memory allocation of"],
    tools: toolchain::TOOLS,
    starter,
    build,
    tidy_trace: |stderr| {
        stderr.replace(
            "note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace\n",
            "",
        )
    },
};

const DRIVER: &str = include_str!("driver.rs");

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
    let (text, file) = (&builder.source.text, RUST.submission_file());
    let rustc = |rest| {
        Step::running(
            [args![&builder.toolchain.program, "--edition=2021", "--cap-lints=allow", &file], rest]
                .concat(),
        )
    };
    let alone = rustc(args!["--crate-type=lib", "--emit=metadata"]).file(&file, text);

    // The user's file stays the crate's root, where a private `solution` and `crate::` paths work.
    let names: String =
        (0..builder.signature.params.len()).map(|index| format!("judge_{index},")).collect();
    let reads = "judge_input.argument(),".repeat(builder.signature.params.len());
    let root = format!(
        "#![no_main] {text}
mod judge_driver;
#[export_name = \"main\"]
extern \"C\" fn judge_main() -> ::std::primitive::i32 {{
    judge_driver::run(|judge_input| {{
        let ({names}) = ({reads});
        judge_driver::time(move || solution({names}))
    }})
}}
"
    );
    let with_driver = rustc(args!["-O", "-Cstrip=debuginfo", "-o", native::EXECUTABLE])
        .file(&file, root)
        .file("judge_driver.rs", DRIVER);
    let folder = builder.step_or_diagnose(&with_driver, &alone)?;
    Ok(Launch::new(folder.join(native::EXECUTABLE), Vec::new(), Wire::Binary))
}
