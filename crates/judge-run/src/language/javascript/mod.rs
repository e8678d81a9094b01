//! JavaScript on Node.js, run as the site runs it: a sloppy-mode script.

mod crash;
mod debug;
mod program;
mod reserved;
mod toolchain;

use std::convert::identity;
use std::ops::Range;

use judge_model::finding::SiteObjection;
use judge_model::problem::Signature;

use super::{Language, Launch, Wire, args, pattern, placeholder};
use crate::builder::{BuildError, Builder, Step};
use crate::{Profile, SAMPLING_TIME, Source};

pub static JAVASCRIPT: Language = Language {
    name: "javascript",
    title: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    line_comment: "//",
    comments_and_literals: r#"//.*|/\*(?s:.*?)(?:\*/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|`(?:\\.|[^`\\])*`?"#,
    tools: toolchain::TOOLS,
    site_check: None,
    starter,
    is_reserved: reserved::is_reserved,
    build,
    read_fatal_error: crash::read_fatal_error,
    tidy_trace: identity,
    profiles: &[Profile::Timed, Profile::Sampled],
    slow_habit: |_, _| None,
    programs: Some(program::PROGRAMS),
    debugging: debug::DEBUGGING,
};

const DRIVER: [(&str, &str); 7] = [
    ("driver.js", include_str!("driver.js")),
    ("fault.js", include_str!("fault.js")),
    ("habits.js", include_str!("habits.js")),
    ("newer.js", include_str!("newer.js")),
    ("sampled.js", include_str!("sampled.js")),
    ("timed.js", include_str!("timed.js")),
    // One above the cache could otherwise make modules of these.
    ("package.json", r#"{ "type": "commonjs" }"#),
];
/// Below the stack that the process has, so that a runaway is a RangeError and not a crash.
const STACK_KB: u32 = if cfg!(windows) {
    7_000
} else if cfg!(target_os = "macos") {
    56_000
} else {
    200_000
};

fn starter(signature: &Signature) -> String {
    let value = placeholder(signature.returns, ["[]", "''", "true", "0", "0"]);
    let params = signature.list(|param| param.name.clone());
    format!("function solution({params}) {{\n    var answer = {value};\n    return answer;\n}}\n")
}

fn build(builder: &mut Builder<'_>) -> Result<Launch, BuildError> {
    let file = JAVASCRIPT.submission_file();
    let edits = module_syntax(builder.source);
    let objections = if edits.is_empty() { Vec::new() } else { vec![SiteObjection::ModuleSyntax] };
    let driver = DRIVER.iter().fold(Step::default(), |step, (name, text)| step.file(name, *text));
    let folder = builder.step(&driver.file(&file, builder.source.edited(edits)))?;
    let mut args = args![
        format!("--stack-size={STACK_KB}"),
        // Twice the limit, so that the sandbox, which also sees typed arrays, decides.
        format!("--max-old-space-size={}", 2 * builder.memory_mb),
    ];
    args.extend(match builder.profile {
        // The call then waits for the optimiser, however busy the machine is.
        Profile::Timed => args!["--single-threaded", folder.join("timed.js")],
        // Optimised code blurs the lines.
        Profile::Sampled => {
            args!["--no-opt", folder.join("sampled.js"), SAMPLING_TIME.as_millis().to_string()]
        }
        _ => args![folder.join("driver.js")],
    });
    args.push(folder.join(file).into());
    Ok(Launch {
        objections,
        ..Launch::new(builder.toolchain.program.clone(), args, Wire::JsonWithDoubles)
    })
}

/// The edits that turn an ES module's `import` and `export` into a plain script.
fn module_syntax(source: &Source) -> Vec<(Range<usize>, String)> {
    // In the code, a string literal is a run of underscores.
    let statement = pattern(
        r"(?m)(?:^|[;}])[ \t]*(?P<all>import\b\s*(?:(?P<names>[\w$\s,*{}]+?)\s*\bfrom\s*)?(?P<module>__+)|export\s*\{[^}]*\}|export\s+(?:default\b\s*(?P<anonymous>function\s*\(|\()?)?)",
    );
    let edit = |found: regex_lite::Captures<'_>| {
        let text = |name| found.name(name).map(|part| &source.text[part.range()]);
        let replacement = match (text("module"), text("anonymous")) {
            (Some(module), _) => {
                requires(found.name("names").map_or("", |names| names.as_str()), module)
            }
            (None, Some(start)) => format!("var solution = {}", start.replace('\n', " ")),
            (None, None) => String::new(),
        };
        Some((found.name("all")?.range(), replacement))
    };
    statement.captures_iter(&source.code).filter_map(edit).collect()
}

/// `import fs, { a as b } from "m"` as declarations with `require`, on one line.
fn requires(names: &str, module: &str) -> String {
    let names = names.replace('\n', " ");
    let binding = pattern(r"\{[^}]*\}|\*\s*as\s+[\w$]+|[\w$]+");
    let declare = |binding: &str| match binding.strip_prefix('*') {
        Some(namespace) => format!("const {} = require({module});", &namespace.trim_start()[2..]),
        None => format!("const {} = require({module});", binding.replace(" as ", ": ")),
    };
    binding.find_iter(&names).map(|found| declare(found.as_str())).collect()
}
