//! The `[signature]` table.

use std::ops::RangeInclusive;

use judge_model::problem::{MAX_PARAMS, Param, Signature};
use judge_model::value::{Type, Value};
use toml::Spanned;

use super::diagnostic::Fault;
use super::schema;

pub fn load(given: &schema::Signature) -> Result<Signature, Fault> {
    let mut params: Vec<Param> = Vec::new();
    for param in &given.params {
        let name = param.name.get_ref();
        let refuse = |cause| Err(Fault::new(param.name.span(), cause));
        if !Param::is_valid_name(name) {
            return refuse(format!(
                "`{name}` is no parameter name; use ASCII letters, digits and `_`"
            ));
        } else if params.iter().any(|earlier| earlier.name == *name) {
            return refuse(format!("two parameters are named `{name}`"));
        } else if params.len() == MAX_PARAMS {
            return refuse(format!("a signature may have at most {MAX_PARAMS} parameters"));
        }
        params.push(load_param(param)?);
    }
    Ok(Signature { params, returns: load_type(&given.returns)? })
}

fn load_type(given: &Spanned<String>) -> Result<Type, Fault> {
    given.get_ref().parse().map_err(|cause: String| Fault::new(given.span(), cause))
}

fn load_param(given: &schema::Param) -> Result<Param, Fault> {
    let ty = load_type(&given.ty)?;
    let mut param = Param::unbounded(given.name.get_ref(), ty);
    let bounds = &mut param.bounds;
    if let Some(first) = given.min.as_ref().or(given.max.as_ref()) {
        let [min, max] = [&given.min, &given.max].map(|end| end.clone().map(Spanned::into_inner));
        bounds.set_range(ty, min, max).map_err(|cause| Fault::new(first.span(), cause))?;
    }
    if let Some(len) = &given.len {
        (lengths(len.get_ref())
            .ok_or_else(|| "`len` is `[least, most]`, or one such pair for each level".to_owned()))
        .and_then(|lengths| bounds.set_lengths(ty, lengths))
        .map_err(|cause| Fault::new(len.span(), cause))?;
    }
    if let Some(alphabet) = &given.alphabet {
        bounds
            .set_alphabet(ty, alphabet.get_ref())
            .map_err(|cause| Fault::new(alphabet.span(), cause))?;
    }
    Ok(param)
}

fn lengths(given: &Value) -> Option<Vec<RangeInclusive<usize>>> {
    let pair = |value: &Value| match value.as_list()? {
        &[Value::Int(least), Value::Int(most)] => {
            Some(usize::try_from(least).ok()?..=usize::try_from(most).ok()?)
        }
        _ => None,
    };
    pair(given).map(|only| vec![only]).or_else(|| given.as_list()?.iter().map(pair).collect())
}
