//! The cases that are not written out: `generate`, `draw` and `edges`.

use std::num::NonZeroU32;

use judge_model::draw::Shape;
use judge_model::problem::{Maker, Programs, Recipe, Role, Signature};
use judge_model::value::Value;
use judge_model::{Message, Suggestion, message};

use super::schema;

const MAX_COUNT: u32 = 1000;
const MAX_DRAWN_SIZE: u32 = 1_000_000;

/// `None` for a written case.
pub fn load(
    case: &schema::Case,
    signature: &Signature,
    programs: &Programs,
) -> Result<Option<Vec<Recipe>>, Message> {
    let (key, recipes) = match (&case.generate, &case.draw, &case.edges) {
        (None, None, None) => return Ok(None),
        (Some(_), None, None)
            if !programs.has(Role::Generator) || !programs.has(Role::Reference) =>
        {
            return Err(message!(
                "`generate`를 쓰려면 [programs]에 `generator`와 `reference`가 있어야 합니다",
                "`generate` needs a `generator` and a `reference` under [programs]"
            ));
        }
        (Some(given), None, None) => ("generate", seeded(Maker::Generator, given)?),
        (None, Some(given), None) => ("draw", drawn(given)?),
        (None, None, Some(size)) => ("edges", edges(size, signature)?),
        _ => {
            return Err(message!(
                "한 케이스에는 `generate`, `draw`, `edges` 중 하나만 쓸 수 있습니다",
                "a case has only one of `generate`, `draw` and `edges`"
            ));
        }
    };
    if case.input.is_some() || case.expected.is_some() {
        Err(message!(
            "`{key}` 케이스에는 `input`과 `expected`를 적지 않습니다",
            "a case with `{key}` has no `input` or `expected`"
        ))
    } else if !programs.has(Role::Reference) {
        Err(message!(
            "`{key}` 케이스를 쓰려면 [programs]에 `reference`가 있어야 합니다",
            "`{key}` needs a `reference` under [programs]"
        ))
    } else {
        Ok(Some(recipes))
    }
}

fn seeded(maker: Maker, given: &schema::Recipe) -> Result<Vec<Recipe>, Message> {
    let count = given.count.map_or(1, NonZeroU32::get);
    let recipe = |later: u32| Recipe {
        maker,
        seed: given.seed.wrapping_add(later.into()),
        size: given.size,
        shape: given.shape.clone(),
    };
    match count <= MAX_COUNT {
        true => Ok((0..count).map(recipe).collect()),
        false => Err(message!(
            "`count`는 1 이상 {MAX_COUNT} 이하여야 합니다",
            "`count` must be from 1 to {MAX_COUNT}"
        )),
    }
}

fn drawn(given: &schema::Recipe) -> Result<Vec<Recipe>, Message> {
    if Shape::named(&given.shape).is_none() {
        let names = Shape::NAMED.map(|(name, _)| name);
        let suggestion = Suggestion::among(&given.shape, names);
        return Err(message!(
            "`draw`에는 `{shape}` 모양이 없습니다 ({known}){suggestion}",
            "`draw` has no shape `{shape}` ({known}){suggestion}",
            suggestion,
            shape = given.shape,
            known = names[1..].join(", ")
        ));
    } else if given.size.get() > MAX_DRAWN_SIZE {
        return Err(message!(
            "`draw`의 `size`는 1 이상 {MAX_DRAWN_SIZE} 이하여야 합니다",
            "the `size` of a `draw` must be from 1 to {MAX_DRAWN_SIZE}"
        ));
    }
    seeded(Maker::Bounds, given)
}

/// The least and the most values, in the smallest input and in the largest.
fn edges(given: &Value, signature: &Signature) -> Result<Vec<Recipe>, Message> {
    let size = match *given {
        Value::Bool(true) => Some(MAX_DRAWN_SIZE),
        Value::Int(size) => size.try_into().ok().filter(|size| *size <= MAX_DRAWN_SIZE),
        _ => None,
    };
    let largest = (size.and_then(NonZeroU32::new)).ok_or_else(|| {
        message!(
            "`edges`에는 `true`나 최대 크기(1 이상 {MAX_DRAWN_SIZE} 이하)를 적으세요",
            "`edges` is `true`, or the largest size, from 1 to {MAX_DRAWN_SIZE}"
        )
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
