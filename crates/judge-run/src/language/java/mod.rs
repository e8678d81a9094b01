//! Java.

mod debug;
mod program;
mod reserved;
mod toolchain;

use std::convert::identity;

use judge_model::finding::SiteObjection;
use judge_model::problem::Signature;
use judge_model::value::{Scalar, Type};

use super::{C_LIKE, Language, Launch, jvm, placeholder};
use crate::Source;
use crate::builder::{BuildError, Builder};

pub static JAVA: Language = Language {
    name: "java",
    title: "Java",
    extensions: &["java"],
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

/// What blog posts leave out.
const USUAL_IMPORTS: &str =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; ";

fn starter(signature: &Signature) -> String {
    let result = spell(signature.returns);
    let value = placeholder(signature.returns, ["{}", "\"\"", "true", "0", "0"]);
    format!(
        "class Solution {{\n    public {result} solution({}) {{\n        {result} answer = {value};\n        return answer;\n    }}\n}}\n",
        signature.list(|param| format!("{} {}", spell(param.ty), param.name))
    )
}

fn spell(ty: Type) -> String {
    let scalar = match ty.scalar {
        Scalar::Int => "int",
        Scalar::Long => "long",
        Scalar::Double => "double",
        Scalar::Bool => "boolean",
        Scalar::String => "String",
    };
    scalar.to_owned() + &"[]".repeat(ty.depth)
}

fn build(builder: &mut Builder<'_>) -> Result<Launch, BuildError> {
    let (source, file) = (builder.source, JAVA.submission_file());
    let (text, has_other_public_class) = without_public_classes(source);
    let mut completed = text.clone();
    completed.insert_str(
        source.find(jvm::PACKAGE_LINE).first().map_or(0, |line| line.end),
        USUAL_IMPORTS,
    );
    let [as_written, completed] =
        [text, completed].map(|text| jvm::javac(builder, &[&file]).file(&file, text));

    // The second is cached only if the first has failed before.
    let first_try =
        if builder.is_cached(&completed) { None } else { Some(builder.step(&as_written)) };
    let (folder, lacks_imports) = match first_try {
        Some(Err(BuildError::Refused(output))) if output.contains("cannot find symbol") => {
            (builder.step(&completed), true)
        }
        Some(result) => (result, false),
        None => (builder.step(&completed), true),
    };
    let folder = folder.map_err(|error| match error {
        BuildError::Refused(output) => BuildError::Refused(output.replace(USUAL_IMPORTS, "")),
        other => other,
    })?;

    let mut launch = jvm::launch(builder, &folder, &[])?;
    if has_other_public_class && !launch.objections.contains(&SiteObjection::ClassName) {
        launch.objections.push(SiteObjection::ClassName);
    }
    if lacks_imports {
        launch.objections.push(SiteObjection::MissingImports);
    }
    Ok(launch)
}

/// A public class must be named as its file is, so none stays public. Every offset is kept. Also
/// says whether one was not `Solution`.
fn without_public_classes(source: &Source) -> (String, bool) {
    let mut modifiers = source.find(
        r"\b(public)\s+(?:(?:final|abstract|sealed|strictfp)\s+)*(?:class|interface|enum|record)\b",
    );
    modifiers.retain(|modifier| source.is_top_level(modifier.start));
    let solution = source.find(r"\b(public)\s+(?:final\s+)?class\s+Solution\b");
    let has_other = modifiers.iter().any(|modifier| !solution.contains(modifier));
    (
        source.edited(
            modifiers.into_iter().map(|modifier| (modifier.clone(), " ".repeat(modifier.len()))),
        ),
        has_other,
    )
}
