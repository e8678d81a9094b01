//! C. An array travels as a pointer and its lengths.

mod toolchain;

use std::convert::identity;

use judge_model::problem::{Param, Signature};
use judge_model::value::{Scalar, Type};

use super::{C_LIKE, Language, Launch, Wire, args, native, pattern};
use crate::Source;
use crate::builder::{BuildError, Builder, Step};

pub static C: Language = Language {
    name: "c",
    extensions: &["c"],
    line_comment: "//",
    comments_and_literals: C_LIKE,
    reads_input: native::READS_INPUT,
    out_of_memory: &[],
    tools: toolchain::TOOLS,
    starter,
    build,
    tidy_trace: identity,
};

const DRIVER_HEADER: &str = include_str!("driver.h");
const DRIVER: &str = include_str!("driver.c");

fn starter(signature: &Signature) -> String {
    let returns = signature.returns;
    let result = spell(returns.scalar).replace("const ", "") + &"*".repeat(returns.depth);
    let (note, value) = match (returns.levels(), returns.scalar) {
        (0, Scalar::Bool) => ("", "true"),
        (0, _) => ("", "0"),
        _ => ("    // Allocate the answer with malloc.\n", "NULL"),
    };
    format!(
        "#include <stdio.h>\n#include <stdbool.h>\n#include <stdlib.h>\n\n\
         {result} solution({}) {{\n{note}    {result} answer = {value};\n    return answer;\n}}\n",
        signature.list(declare)
    )
}

fn spell(scalar: Scalar) -> &'static str {
    match scalar {
        Scalar::Int => "int",
        Scalar::Long => "long long",
        Scalar::Double => "double",
        Scalar::Bool => "bool",
        Scalar::String => "const char*",
    }
}

fn declare(Param { name, ty, .. }: &Param) -> String {
    let scalar = spell(ty.scalar);
    match ty.depth {
        0 => format!("{scalar} {name}"),
        1 => format!("{scalar} {name}[], size_t {name}_len"),
        2 => format!("{scalar}** {name}, size_t {name}_rows, size_t {name}_cols"),
        _ => format!(
            "{scalar}*** {name}, size_t {name}_layers, size_t {name}_rows, size_t {name}_cols"
        ),
    }
}

fn build(builder: &mut Builder<'_>) -> Result<Launch, BuildError> {
    let (compiler, file) = (&builder.toolchain.program, C.submission_file());
    let with_headers =
        |step: Step| step.file("runtime.h", native::RUNTIME_HEADER).file("driver.h", DRIVER_HEADER);
    let runtime = native::runtime(builder)?;
    let driver = with_headers(Step::running(args![compiler, "-O2", "-c", "driver.c"]))
        .file("driver.c", DRIVER);
    let driver = builder.support_step(&driver)?.join("driver.o");

    // The site's compiler takes as warnings what newer ones refuse.
    let lenient = args![
        compiler,
        "-std=gnu17",
        "-w",
        "-Wno-error=implicit-function-declaration",
        "-Wno-error=incompatible-pointer-types",
        "-Wno-error=int-conversion"
    ];
    let compile =
        |rest| Step::running([lenient.clone(), rest].concat()).file(&file, &builder.source.text);
    let alone = compile(args!["-c", &file]);
    let Some(main) = main_function(builder.source, builder.signature) else {
        builder.step(&alone)?;
        return Err(BuildError::Misdeclared);
    };
    let with_driver = with_headers(compile(args![
        "-O2",
        "main.c",
        driver,
        runtime,
        "-o",
        native::EXECUTABLE,
        "-lm",
        "-pthread"
    ]))
    .file("main.c", native::preamble("driver.h", &file) + &main);
    let folder = builder.step_or_diagnose(&with_driver, &alone)?;
    Ok(Launch::new(folder.join(native::EXECUTABLE), Vec::new(), Wire::BinaryWithLengths))
}

/// `None` if the source defines no `solution` with parameters of the right shapes.
fn main_function(source: &Source, signature: &Signature) -> Option<String> {
    let definition = source.find(r"\bsolution\s*\(([^()]*)\)\s*\{").pop()?;
    let mut declared =
        source.code[definition].split(',').filter(|param| !matches!(param.trim(), "" | "void"));
    let layout = |scalar: &str, ty: Type| {
        format!("JUDGE_LAYOUT({scalar}, {}, {})", ty.depth, ty.levels() - ty.depth)
    };

    let (mut reads, mut arguments) = (String::new(), Vec::new());
    for (index, Param { ty, .. }) in signature.params.iter().enumerate() {
        let scalar = scalar_of(declared.next()?, ty.levels())?;
        let argument = format!("judge_{index}");
        reads += &format!(
            "    struct judge_argument {argument} = judge_read_argument({});\n",
            layout(&format!("({scalar})0"), *ty)
        );
        arguments.push(format!(
            "*({}*){argument}.judge_value",
            if ty.levels() == 0 { &scalar } else { "void*" }
        ));
        for level in 0..ty.depth {
            scalar_of(declared.next()?, 0)?;
            arguments.push(format!("{argument}.judge_lengths[{level}]"));
        }
    }
    let result = layout(
        &format!("{}judge_result", "*".repeat(signature.returns.levels())),
        signature.returns,
    );
    declared.next().is_none().then(|| {
        format!(
            "judge_status main() {{\n    judge_begin();\n{reads}    judge_start_clock();\n    \
             __auto_type judge_result = solution({});\n    judge_stop_clock();\n    \
             judge_write_result(&judge_result, {result});\n    return judge_finish();\n}}\n",
            arguments.join(", ")
        )
    })
}

/// The `long long` of `const long long* rows[]`, if the declaration has that many pointer `levels`.
fn scalar_of(declaration: &str, levels: usize) -> Option<String> {
    let (before_brackets, brackets) =
        declaration.split_at(declaration.find('[').unwrap_or(declaration.len()));
    // `int grid[][2]` is not an array of pointers.
    let bracket_count = brackets.matches('[').count();
    if bracket_count > 1 || before_brackets.matches('*').count() + bracket_count != levels {
        return None;
    }
    let word = pattern(r"[^\s*]+");
    let words = word.find_iter(before_brackets).map(|word| word.as_str());
    let words: Vec<_> = words
        .filter(|word| !matches!(*word, "const" | "register" | "restrict" | "volatile"))
        .collect();
    let (_name, scalar) = words.split_last()?;
    Some(scalar.join(" "))
}
