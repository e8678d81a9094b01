//! The cases that are not written out: `generate`, `draw` and `edges`.

use std::num::NonZeroU32;

use judge_model::Suggestion;
use judge_model::draw::Shape;
use judge_model::problem::{Maker, Programs, Recipe, Role, Signature};
use judge_model::value::Value;

use super::schema;

const MAX_COUNT: u32 = 1000;
const MAX_DRAWN_SIZE: u32 = 1_000_000;

/// `None` for a written case.
pub fn load(
    case: &schema::Case,
    signature: &Signature,
    programs: &Programs,
) -> Result<Option<Vec<Recipe>>, String> {
    let (key, recipes) = match (&case.generate, &case.draw, &case.edges) {
        (None, None, None) => return Ok(None),
        (Some(_), None, None)
            if !programs.has(Role::Generator) || !programs.has(Role::Reference) =>
        {
            return Err("`generate` needs a `generator` and a `reference` under [programs]".into());
        }
        (Some(given), None, None) => ("generate", seeded(Maker::Generator, given)?),
        (None, Some(given), None) => ("draw", drawn(given)?),
        (None, None, Some(size)) => ("edges", edges(size, signature)?),
        _ => return Err("a case has only one of `generate`, `draw` and `edges`".into()),
    };
    if case.input.is_some() || case.expected.is_some() {
        Err(format!("a case with `{key}` has no `input` or `expected`"))
    } else if !programs.has(Role::Reference) {
        Err(format!("`{key}` needs a `reference` under [programs]"))
    } else {
        Ok(Some(recipes))
    }
}

fn seeded(maker: Maker, given: &schema::Recipe) -> Result<Vec<Recipe>, String> {
    let count = given.count.map_or(1, NonZeroU32::get);
    let recipe = |later: u32| Recipe {
        maker,
        seed: given.seed.wrapping_add(later.into()),
        size: given.size,
        shape: given.shape.clone(),
    };
    match count <= MAX_COUNT {
        true => Ok((0..count).map(recipe).collect()),
        false => Err(format!("`count` must be from 1 to {MAX_COUNT}")),
    }
}

fn drawn(given: &schema::Recipe) -> Result<Vec<Recipe>, String> {
    if Shape::named(&given.shape).is_none() {
        let names = Shape::NAMED.map(|(name, _)| name);
        let suggestion = Suggestion::among(&given.shape, names);
        return Err(format!(
            "`draw` has no shape `{}` ({}){suggestion}",
            given.shape,
            names[1..].join(", ")
        ));
    } else if given.size.get() > MAX_DRAWN_SIZE {
        return Err(format!("the `size` of a `draw` must be from 1 to {MAX_DRAWN_SIZE}"));
    }
    seeded(Maker::Bounds, given)
}

/// The least and the most values, in the smallest input and in the largest.
fn edges(given: &Value, signature: &Signature) -> Result<Vec<Recipe>, String> {
    let size = match *given {
        Value::Bool(true) => Some(MAX_DRAWN_SIZE),
        Value::Int(size) => size.try_into().ok().filter(|size| *size <= MAX_DRAWN_SIZE),
        _ => None,
    };
    let largest = (size.and_then(NonZeroU32::new)).ok_or_else(|| {
        format!("`edges` is `true`, or the largest size, from 1 to {MAX_DRAWN_SIZE}")
    })?;
    let smallest = NonZeroU32::MIN;
    let all = [
        (smallest, "least"),
        (smallest, "most"),
        (largest, "least"),
        (largest, "most"),
        (largest, "extremes"),
    ];
    let has_sizes = signature.params.iter().any(|param| param.ty.levels() > 0);
    let recipe = |&(size, shape): &(_, &str)| Recipe {
        maker: Maker::Bounds,
        seed: 0,
        size,
        shape: shape.to_owned(),
    };
    Ok(all[..if has_sizes { all.len() } else { 2 }].iter().map(recipe).collect())
}
