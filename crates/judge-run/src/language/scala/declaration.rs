//! Reads how the user declared `solution`. A class file does not tell `Vector[Int]` from `Vector[Long]`.

use judge_model::value::{Scalar, Type};

use crate::Source;
use crate::language::debugging::declarations;
use crate::language::jvm::debug::Declared;
use crate::language::pattern;

pub struct Method<'a> {
    /// The code before its name.
    pub before: &'a str,
    pub types: Vec<Declared>,
}

/// The overload that fits `wanted` best, as the driver rates them.
pub fn best_method<'a>(source: &'a Source, wanted: &[Type]) -> Option<Method<'a>> {
    let methods = declarations(source).into_iter().filter(|it| it.before.ends_with("def"));
    let rated = methods.filter(|it| it.params.len() == wanted.len()).filter_map(|found| {
        // What cannot be read is an alias, most likely of the problem's own type.
        let read = |(param, ty): (&&str, &Type)| {
            parse(param.split_once(':')?.1.split('=').next()?).or_else(|| parse(&super::spell(*ty)))
        };
        let types: Vec<_> = found.params.iter().zip(wanted).map(read).collect::<Option<_>>()?;
        let fit: usize = types.iter().zip(wanted).map(|(it, ty)| it.fit(*ty)).sum::<Option<_>>()?;
        Some((fit, Method { before: found.before, types }))
    });
    rated.max_by_key(|(fit, _)| *fit).map(|(_, method)| method)
}

pub fn scalar_of(ty: &Declared) -> Scalar {
    match ty {
        Declared::Scalar(_, scalar) => *scalar,
        Declared::Array(_, item) | Declared::List(_, item) => scalar_of(item),
    }
}

fn parse(ty: &str) -> Option<Declared> {
    let ty = pattern(r"\s").replace_all(ty, "").into_owned();
    match ty.strip_suffix(']').and_then(|ty| ty.split_once('[')) {
        Some(("Array", item)) => Some(Declared::Array(ty.clone(), parse(item)?.into())),
        Some((_, item)) => Some(Declared::List(ty.clone(), parse(item)?.into())),
        None => Declared::scalar(&ty),
    }
}
