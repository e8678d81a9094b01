//! Scala 3, on the JVM.

mod compiler;
mod debug;
mod declaration;
mod program;
mod reserved;
mod toolchain;

use std::convert::identity;

use judge_model::finding::SiteObjection;
use judge_model::problem::Signature;
use judge_model::value::{Scalar, Type};

use super::{C_LIKE, Language, Launch, jvm, placeholder};
use crate::builder::{BuildError, Builder};

pub static SCALA: Language = Language {
    name: "scala",
    title: "Scala",
    extensions: &["scala"],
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

fn starter(signature: &Signature) -> String {
    let result = spell(signature.returns);
    let array = format!("{result}()");
    let value = placeholder(signature.returns, [&array, "\"\"", "true", "0.0", "0"]);
    format!(
        "object Solution {{\n    def solution({}): {result} = {{\n        var answer: {result} = {value}\n        return answer\n    }}\n}}\n",
        signature.list(|param| reserved::with_type(&param.name, &spell(param.ty)))
    )
}

fn spell(ty: Type) -> String {
    let scalar = match ty.scalar {
        Scalar::Int => "Int",
        Scalar::Long => "Long",
        Scalar::Double => "Double",
        Scalar::Bool => "Boolean",
        Scalar::String => "String",
    };
    format!("{}{scalar}{}", "Vector[".repeat(ty.depth), "]".repeat(ty.depth))
}

fn build(builder: &mut Builder<'_>) -> Result<Launch, BuildError> {
    let libraries = toolchain::libraries(&builder.toolchain.home);
    let folder = compiler::compile(builder, &libraries)?;
    let mut launch = jvm::launch_as(builder, &folder, &libraries, &types_to_pass(builder))?;
    // From release 24 the JVM would warn of each `lazy val`, among the solution's prints.
    launch.args.insert(0, "-Dsun.misc.unsafe.memory.access=allow".into());
    launch.objections.retain(|objection| *objection != SiteObjection::ClassName);
    if !builder.signature.is_program() && !builder.source.has(r"\bobject\s+Solution\b") {
        launch.objections.push(SiteObjection::ScalaObject);
    }
    Ok(launch)
}

/// The problem's types, but with the numbers that the user declared.
fn types_to_pass(builder: &Builder<'_>) -> Vec<Type> {
    let wanted: Vec<_> = builder.signature.params.iter().map(|param| param.ty).collect();
    let Some(method) = declaration::best_method(builder.source, &wanted) else { return wanted };
    let as_declared = |(ty, declared)| Type { scalar: declaration::scalar_of(declared), ..ty };
    wanted.into_iter().zip(&method.types).map(as_declared).collect()
}
