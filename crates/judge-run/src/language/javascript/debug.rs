//! A copy with a `main`.

use crate::language::debugging::{Copier, DebugCopy, Debugging, Escapes, NoCopy};

pub const DEBUGGING: Debugging = copy;

const ESCAPES: Escapes = Escapes::UTF_16;

const SHOW: &str = r#"function judgeShow(value) {
    const util = require("util");
    if (Array.isArray(value) || util.types.isTypedArray(value)) {
        return `[${Array.from(value, judgeShow).join(", ")}]`;
    }
    if (typeof value === "string") {
        return `"${value.replace(/["\\]/g, "\\$&").replace(/\n/g, "\\n")}"`;
    }
    return typeof value === "bigint" ? `${value}` : util.inspect(value);
}
"#;

fn copy(copier: &Copier<'_>) -> Result<DebugCopy, NoCopy> {
    let mut variables = String::new();
    for argument in &copier.arguments {
        let value = ESCAPES.literal(argument.value, ["[", "]"]);
        variables += &format!("    const {} = {value};\n", argument.name);
    }
    let is_only_exported = copier.source.has(r"\bexports\b")
        && !copier.source.has(r"(?:^|[^.\w])solution\s*=|\bfunction\s+solution\b");
    let solution = if is_only_exported { "module.exports.solution" } else { "solution" };
    let (names, [result, expected]) = (copier.names(), copier.captions(&ESCAPES));
    let added = format!(
        "function judgeMain() {{
{variables}    const judgeResult = {solution}({names});
    console.log({result} + judgeShow(judgeResult));
    console.log({expected});
}}

{SHOW}
judgeMain();
"
    );
    // The user's own tests stay idle, as they do when it is judged.
    let mut edits = copier.replacing(r"\b(require\s*\.\s*main)\b", "undefined");
    edits.extend(copier.replacing(r"\b(module\s*\.\s*parent)\b", "true"));
    edits.extend(super::module_syntax(copier.source));
    Ok(finish(copier, copier.text(edits, &added)))
}

pub(super) fn finish(copier: &Copier<'_>, text: String) -> DebugCopy {
    // A package may make every .js file under it a module, in which sloppy code fails.
    let folder = std::path::absolute(copier.request.folder).unwrap_or_default();
    let is_in_package = folder.ancestors().any(|above| above.join("package.json").exists());
    let file = if is_in_package { "solution.cjs" } else { "solution.js" };
    copier.finish(file, text, &[&format!("node ./{file}")])
}
