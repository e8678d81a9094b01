//! The keys that bound a parameter.

mod range;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use judge_model::problem::{
    Bounds, End, Graph, GraphKind, Outline, Param, Permutation, Pool, Range, RangeError,
};
use judge_model::value::{Scalar, Type, Value};
use judge_model::{Message, Worded, message};
use toml::Spanned;

use super::diagnostic::Fault;
use super::schema;

/// `params` have their names and types, and no bounds yet.
pub fn load(given: &schema::Param, ty: Type, params: &[Param]) -> Result<Bounds, Fault> {
    let mut bounds = Bounds::default();
    load_scalars(&mut bounds, given, ty, params)?;
    load_arrangement(&mut bounds, given, ty, params)?;
    load_rows(&mut bounds, given, ty, params)?;
    Ok(bounds)
}

/// Reads a key if it is there, and places a fault at it.
fn read<T, R>(
    key: &Option<Spanned<T>>,
    read: impl FnOnce(&T) -> Result<R, Message>,
) -> Result<Option<R>, Fault> {
    let Some(key) = key else { return Ok(None) };
    read(key.get_ref()).map(Some).map_err(|cause| Fault::new(key.span(), cause))
}

fn require(holds: bool, key: &str, needs: Message) -> Result<(), Message> {
    if holds {
        Ok(())
    } else {
        Err(message!("`{key}` 키를 쓰려면 {needs}", "`{key}` needs {needs}", needs))
    }
}

fn flag(
    given: &Option<Spanned<bool>>,
    fits: bool,
    key: &str,
    needs: Message,
) -> Result<bool, Fault> {
    Ok(read(given, |&is_on| require(fits || !is_on, key, needs).map(|()| is_on))?.unwrap_or(false))
}

fn load_scalars(
    bounds: &mut Bounds,
    given: &schema::Param,
    ty: Type,
    params: &[Param],
) -> Result<(), Fault> {
    let end = |key, tighter| {
        read(key, |end| range::end(end, tighter, params)).map(Option::<End>::unwrap_or_default)
    };
    let numbers = Range { min: end(&given.min, "max")?, max: end(&given.max, "min")? };
    let first_end = if given.min.is_some() { &given.min } else { &given.max };
    bounds.numbers = read(first_end, |_| numbers.of_numbers(ty).map_err(|error| error.message()))?
        .unwrap_or_default();

    let lengths = read(&given.len, |len| match range::lengths(len, params)? {
        lengths if lengths.len() <= ty.levels() => Ok(lengths),
        lengths => Err(RangeError::TooManyLengths { ty, given: lengths.len() }.message()),
    });
    bounds.lengths = lengths?.unwrap_or_default();
    bounds.alphabet = read(&given.alphabet, |letters| {
        let mut seen = HashSet::new();
        match ty.scalar == Scalar::String && !letters.is_empty() {
            true => Ok(letters.chars().filter(|letter| seen.insert(*letter)).collect()),
            false => Err(message!(
                "`alphabet`은 문자열을 담는 타입에만 쓰며, 문자가 하나 이상 있어야 합니다",
                "an alphabet is one or more characters, for a type that holds strings"
            )),
        }
    })?;

    let one_of = read(&given.one_of, |values| {
        require(
            !values.is_empty(),
            "one_of",
            message!("값이 하나 이상 있어야 합니다", "at least one value"),
        )?;
        let admit = |value: &Value| {
            Type::scalar(ty.scalar).admit(value.clone()).map_err(|error| error.message())
        };
        Ok(Pool::OneOf(values.iter().map(admit).collect::<Result<_, _>>()?))
    })?;
    let drawn_from = read(&given.drawn_from, |name| {
        let other = range::index_of(name, params)?;
        require(
            one_of.is_none(),
            "drawn_from",
            message!("`one_of`를 지워야 합니다", "no `one_of` beside it"),
        )?;
        require(
            params[other].ty.scalar == ty.scalar,
            "drawn_from",
            message!(
                "원소의 타입이 같은 매개변수를 가리켜야 합니다",
                "a parameter of such elements"
            ),
        )?;
        Ok(Pool::DrawnFrom(other))
    })?;
    bounds.pool = one_of.or(drawn_from);
    Ok(())
}

fn load_arrangement(
    bounds: &mut Bounds,
    given: &schema::Param,
    ty: Type,
    params: &[Param],
) -> Result<(), Fault> {
    let sequence = || message!("배열이나 문자열이어야 합니다", "an array or a string");
    bounds.is_distinct = flag(&given.distinct, ty.levels() > 0, "distinct", sequence())?;
    bounds.is_sorted = flag(&given.sorted, ty.levels() > 0, "sorted", sequence())?;

    let is_counted = ty.depth == 1
        && is_integer(ty)
        && !bounds.numbers.min.is_open()
        && !bounds.numbers.max.is_open();
    let of_range = flag(
        &given.permutation,
        is_counted,
        "permutation",
        message!(
            "`min`과 `max`가 있는 정수 배열이어야 합니다",
            "an array of integers with `min` and `max`"
        ),
    )?;
    let of_other = read(&given.permutation_of, |name| {
        let other = range::index_of(name, params)?;
        require(
            ty.depth > 0 && params[other].ty == ty,
            "permutation_of",
            message!("타입이 같은 배열을 가리켜야 합니다", "an array of its own type"),
        )?;
        Ok(Permutation::Of(other))
    })?;
    bounds.permutation = of_other.or(of_range.then_some(Permutation::OfRange));
    Ok(())
}

fn load_rows(
    bounds: &mut Bounds,
    given: &schema::Param,
    ty: Type,
    params: &[Param],
) -> Result<(), Fault> {
    let rows =
        || message!("배열이나 문자열을 담은 배열이어야 합니다", "an array of arrays or of strings");
    let rectangular = flag(&given.rectangular, ty.levels() > 1, "rectangular", rows())?;
    let square = flag(&given.square, ty.levels() > 1, "square", rows())?;
    bounds.outline =
        square.then_some(Outline::Square).or(rectangular.then_some(Outline::Rectangular));

    let graph = |key, kind| {
        move |given: &schema::Graph| {
            require(
                ty.depth == 2 && is_integer(ty),
                key,
                message!("2차원 정수 배열이어야 합니다", "rows of integers"),
            )?;
            let is_pair = given.nodes.as_list().is_some_and(|ends| ends.len() == 2);
            require(
                is_pair,
                "nodes",
                message!(
                    "[1, \"n\"]처럼 첫 노드와 마지막 노드를 적어야 합니다",
                    "the first and the last, such as [1, \"n\"]"
                ),
            )?;
            let nodes = range::range(&given.nodes, params)?
                .of_numbers(ty)
                .map_err(|error| error.message())?;
            let kind =
                if given.connected && kind == GraphKind::Any { GraphKind::Connected } else { kind };
            Ok(Graph { nodes, kind })
        }
    };
    bounds.graph = read(&given.tree, graph("tree", GraphKind::Tree))?
        .or(read(&given.graph, graph("graph", GraphKind::Any))?);

    read(&given.columns, |_| {
        require(ty.depth == 2, "columns", message!("2차원 배열이어야 합니다", "an array of arrays"))
    })?;
    for column in given.columns.iter().flat_map(Spanned::get_ref) {
        if let Some(given) = &column.ty {
            return Err(Fault::new(
                given.span(),
                message!(
                    "열의 타입은 배열 원소의 타입을 따르므로 적지 않습니다",
                    "a column has the type of its array's elements"
                ),
            ));
        }
        let (name, ty) = (column.name.get_ref().clone(), Type::scalar(ty.scalar));
        let cell = load(column, ty, params)?;
        if cell.is_distinct || cell.is_sorted {
            return Err(Fault::new(
                column.name.span(),
                message!(
                    "열에는 `distinct`나 `sorted`를 쓸 수 없습니다",
                    "a column cannot be `distinct` or `sorted`"
                ),
            ));
        }
        bounds.columns.push(Param { name, ty, bounds: cell });
    }
    Ok(())
}

fn is_integer(ty: Type) -> bool {
    matches!(ty.scalar, Scalar::Int | Scalar::Long)
}
