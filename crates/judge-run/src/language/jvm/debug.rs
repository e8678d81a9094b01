//! What the copies with a `main` share in Java and Kotlin: which `solution` to call, and on what.

use judge_model::value::{Scalar, Type, Value};

use super::PACKAGE_LINE;
use crate::language::debugging::{Copier, Declaration, Edit};
use crate::language::pattern;

/// A declared type. Each form keeps its spelling.
#[derive(Clone)]
pub enum Declared {
    Scalar(String, Scalar),
    Array(String, Box<Declared>),
    List(String, Box<Declared>),
}

impl Declared {
    /// By the name of a primitive or of its class, in any of the languages.
    pub fn scalar(spelling: &str) -> Option<Declared> {
        let scalar = match spelling.rsplit('.').next()?.to_lowercase().as_str() {
            "int" | "integer" => Scalar::Int,
            "long" => Scalar::Long,
            "double" => Scalar::Double,
            "boolean" => Scalar::Bool,
            "string" => Scalar::String,
            _ => return None,
        };
        Some(Declared::Scalar(spelling.to_owned(), scalar))
    }

    pub fn spelling(&self) -> &str {
        let (Declared::Scalar(text, _) | Declared::Array(text, _) | Declared::List(text, _)) = self;
        text
    }

    /// As the driver rates it: 1 for the problem's own scalar, 0 for another that will do.
    pub fn fit(&self, wanted: Type) -> Option<usize> {
        match (self, wanted.element()) {
            (Declared::Array(_, item) | Declared::List(_, item), Some(wanted)) => item.fit(wanted),
            (Declared::Scalar(_, scalar), None) if *scalar == wanted.scalar => Some(1),
            (Declared::Scalar(_, scalar), None) => {
                let is_whole = matches!(wanted.scalar, Scalar::Int | Scalar::Long);
                (is_whole && scalar.is_number()).then_some(0)
            }
            _ => None,
        }
    }
}

/// A number as a parameter of this type receives it.
pub fn number(value: &Value, scalar: Scalar) -> String {
    match (value, scalar) {
        (Value::Int(int), Scalar::Int) => (*int as i32).to_string(),
        (Value::Int(i64::MIN), Scalar::Long) => "Long.MIN_VALUE".to_owned(),
        (Value::Int(int), Scalar::Long) => format!("{int}L"),
        (Value::Int(int), _) => format!("{int}.0"),
        (other, _) => other.to_string(),
    }
}

/// A class or an object around `solution`.
pub struct Owner<'a> {
    /// Empty for a nameless companion.
    pub name: &'a str,
    /// The code from the end of what precedes it up to its name: modifiers and a keyword.
    pub head: &'a str,
    /// The offset of its closing brace.
    pub end: usize,
}

pub struct Method<'a> {
    /// Outermost first.
    pub owners: Vec<Owner<'a>>,
    /// The code before its name, from the end of what precedes it.
    pub head: &'a str,
    pub types: Vec<Declared>,
}

/// The one that the driver would call. `read` gives the type of a parameter.
pub fn best_method<'a>(
    copier: &Copier<'a>,
    candidates: impl Iterator<Item = Declaration<'a>>,
    read: impl Fn(&str, Type) -> Option<Declared>,
) -> Option<Method<'a>> {
    let rate = |found: Declaration<'a>| {
        let wanted = || copier.arguments.iter().map(|argument| argument.ty);
        let types = found.params.iter().zip(wanted()).map(|(param, ty)| read(param, ty));
        let types: Vec<_> = types.collect::<Option<_>>()?;
        let fit: Option<usize> = types.iter().zip(wanted()).map(|(it, ty)| it.fit(ty)).sum();
        let fit = fit.filter(|_| found.params.len() == copier.arguments.len())?;
        let owners = owners(&copier.source.code, found.before.len())?;
        let is_in_solution = matches!(&owners[..], [only] if only.name == "Solution");
        let rank = (!is_in_solution, owners.len(), usize::MAX - fit);
        Some((rank, Method { owners, head: last_statement(found.before), types }))
    };
    candidates.filter_map(rate).min_by_key(|(rank, _)| *rank).map(|(_, method)| method)
}

fn last_statement(code: &str) -> &str {
    code.rsplit([';', '{', '}']).next().unwrap_or(code)
}

/// `None` if any of the blocks around `offset` is no class.
fn owners(code: &str, offset: usize) -> Option<Vec<Owner<'_>>> {
    let (mut open, mut around) = (Vec::new(), Vec::new());
    for (at, brace) in code.match_indices(['{', '}']) {
        match brace {
            "{" => open.push(at),
            _ => around
                .extend(open.pop().filter(|&start| start < offset && offset < at).zip(Some(at))),
        }
    }
    let heading =
        pattern(r"((?:\w+[ \t]+)*(?:class|object|interface|enum|record))\b\s*([^\s<(:]*)");
    let owner = |&(start, end): &(usize, usize)| {
        let found = heading.captures_iter(last_statement(&code[..start])).last()?;
        Some(Owner { head: found.get(1)?.as_str(), name: found.get(2)?.as_str(), end })
    };
    around.iter().rev().map(owner).collect()
}

pub fn has_word(code: &str, word: &str) -> bool {
    code.split(|character: char| !character.is_alphanumeric()).any(|each| each == word)
}

/// Takes the copy out of its package, sets its `main` aside, and opens to a call what the driver
/// reaches by reflection: classes, their constructors without parameters, and `solution`.
pub fn common_edits(copier: &Copier<'_>, method: &Method<'_>) -> Vec<Edit> {
    let names = method.owners.iter().map(|owner| regex_lite::escape(owner.name));
    let names: String =
        names.filter(|name| !name.is_empty()).map(|name| format!("|{name}")).collect();
    let hidden = format!(
        r"\b((?:private|protected)\s)[\w\s<>\[\].,?]*?\b(?:(?:solution|constructor{names})\s*\(|(?:class|object)\b)"
    );
    [copier.replacing(PACKAGE_LINE, ""), copier.replacing(&hidden, ""), copier.renaming_main()]
        .concat()
}
