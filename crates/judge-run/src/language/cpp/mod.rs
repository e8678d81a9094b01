//! C++20. The driver deduces the types that the user declared.

mod toolchain;

use std::convert::identity;

use judge_model::problem::Signature;
use judge_model::value::{Scalar, Type};

use super::{C_LIKE, Language, Launch, Wire, args, native, placeholder};
use crate::Source;
use crate::builder::{BuildError, Builder, Step};

pub static CPP: Language = Language {
    name: "cpp",
    extensions: &["cpp", "cc", "cxx", "c++"],
    line_comment: "//",
    comments_and_literals: C_LIKE,
    reads_input: native::READS_INPUT,
    out_of_memory: &["std::bad_alloc"],
    tools: toolchain::TOOLS,
    starter,
    build,
    tidy_trace: identity,
};

const DRIVER: &str = include_str!("driver.hpp");
const ALL_HEADERS: &str = include_str!("stdc++.h");
/// A function that ends without `return` would otherwise run on into whatever code follows it.
const TRAP_ON_MISSING_RETURN: [&str; 2] =
    ["-fsanitize=return", "-fsanitize-undefined-trap-on-error"];

fn starter(signature: &Signature) -> String {
    let result = spell(signature.returns);
    let value = placeholder(signature.returns, ["", " = \"\"", " = true", " = 0", " = 0"]);
    format!(
        "#include <string>\n#include <vector>\n\nusing namespace std;\n\n\
         {result} solution({}) {{\n    {result} answer{value};\n    return answer;\n}}\n",
        signature.list(|param| format!("{} {}", spell(param.ty), param.name))
    )
}

fn spell(ty: Type) -> String {
    let scalar = match ty.scalar {
        Scalar::Int => "int",
        Scalar::Long => "long long",
        Scalar::Double => "double",
        Scalar::Bool => "bool",
        Scalar::String => "string",
    };
    format!("{}{scalar}{}", "vector<".repeat(ty.depth), ">".repeat(ty.depth))
}

fn build(builder: &mut Builder<'_>) -> Result<Launch, BuildError> {
    let file = CPP.submission_file();
    let runtime = native::runtime(builder)?;
    let mut compiler = args![&builder.toolchain.program, "-std=gnu++20", "-O2", "-w", "-pthread"];
    compiler.extend(TRAP_ON_MISSING_RETURN.map(Into::into));
    if builder.source.has(r"#\s*include\s*<bits/stdc\+\+\.h>") {
        let headers = builder.support_step(&Step::default().file("bits/stdc++.h", ALL_HEADERS))?;
        compiler.extend(args!["-idirafter", headers]);
        // Macros and pragmas above the line would change what the header means.
        if builder.source.has(r"^(\s*#\s*include.*)*?\s*#\s*include\s*<bits/stdc") {
            let precompile = Step::running(
                [compiler.clone(), args!["-x", "c++-header", "all.h", "-o", "all.h.gch"]].concat(),
            );
            let folder =
                builder.support_step(&precompile.file("all.h", "#include <bits/stdc++.h>\n"))?;
            compiler.extend(args!["-include", folder.join("all.h")]);
        }
    }

    let compile = |rest| Step::running([compiler.clone(), rest].concat());
    let arity = builder.signature.params.len();
    let alone = compile(args!["-c", &file]).file(&file, &builder.source.text);
    let with_driver = compile(args!["main.cpp", runtime, "-o", native::EXECUTABLE])
        .file(&file, with_synced_prints(builder.source))
        .file("runtime.h", native::RUNTIME_HEADER)
        .file("driver.hpp", format!("{DRIVER}{}", deduction(arity)))
        .file("main.cpp", native::preamble("driver.hpp", &file) + MAIN);
    let folder = builder.step_or_diagnose(&with_driver, &alone)?;
    Ok(Launch::new(folder.join(native::EXECUTABLE), Vec::new(), Wire::Binary))
}

/// Out of sync, `cout` keeps its prints in a buffer of its own, which a crash would lose.
fn with_synced_prints(source: &Source) -> String {
    let switches = source.find(r"\bsync_with_stdio\s*\(\s*(false|0|NULL)\s*\)");
    source.edited(switches.into_iter().map(|switch| (switch, "true".to_owned())))
}

/// Calls by name, so that default arguments apply.
const MAIN: &str = "judge_status main() {
    return judge_driver::judge_run(judge_parameters(::solution, 0), [](auto &&...judge_arguments) {
        return ::solution(static_cast<decltype(judge_arguments)>(judge_arguments)...);
    });
}
";

/// Picks the overload of this arity, or else the first parameters of the only `solution`.
fn deduction(arity: usize) -> String {
    let each =
        |prefix: &str| (0..arity).map(|index| format!("{prefix}P{index}")).collect::<Vec<_>>();
    let overload = |more_classes: &[&str], more_types: &[&str], rank: &str| {
        let joined = |first: Vec<String>, more: &[&str]| {
            first
                .iter()
                .map(String::as_str)
                .chain(more.iter().copied())
                .collect::<Vec<_>>()
                .join(", ")
        };
        format!(
            "template <{}>\njudge_driver::Parameters<{}> judge_parameters(Result (*)({}), {rank}) {{ return {{}}; }}\n",
            joined(each("class "), more_classes),
            each("").join(", "),
            joined(each(""), more_types),
        )
    };
    overload(&["class Result"], &[], "int")
        + &overload(&["class Result", "class... Rest"], &["Rest..."], "long")
}
