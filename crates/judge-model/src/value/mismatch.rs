//! Why a value is not of a type, or not within its bounds.

use std::ops::RangeInclusive;

use super::{TABLE_OR_DATE, Type, Value, subscripts};
use crate::{Message, Worded, message};

#[derive(Debug, PartialEq)]
pub struct Mismatch {
    /// The indices that lead to the offending element.
    pub path: Vec<usize>,
    pub cause: Cause,
}

/// A value that could be large is held as a preview.
#[derive(Debug, PartialEq)]
pub enum Cause {
    WrongType { expected: Type, found: String },
    BeyondInt(i64),
    NotFinite(f64),
    BelowMinimum { value: Value, min: Value },
    AboveMaximum { value: Value, max: Value },
    Length { length: usize, allowed: RangeInclusive<usize> },
    ForeignLetter(char),
    NotInPool(String),
    Repeated(String),
    Unsorted,
    NoPermutation,
    NoSuchNode(RangeInclusive<i64>),
    NeedlessEdge,
    Cycle,
    Disconnected,
}

impl From<Cause> for Mismatch {
    fn from(cause: Cause) -> Mismatch {
        Mismatch { path: Vec::new(), cause }
    }
}

impl Mismatch {
    /// The same mismatch, seen from the list that holds the value at `index`.
    pub fn under(mut self, index: usize) -> Mismatch {
        self.path.insert(0, index);
        self
    }

    /// The cause, after the element's place in the value called `name`: "`grid[1][0]`: …".
    pub fn within(&self, name: &str) -> Message {
        self.message().at(format!("`{name}{}`", subscripts(&self.path)))
    }
}

impl Worded for Mismatch {
    fn message(&self) -> Message {
        self.cause.message()
    }
}

impl Worded for Cause {
    fn message(&self) -> Message {
        match self {
            Cause::WrongType { expected, found } if found == TABLE_OR_DATE => message!(
                "`{expected}` 타입이어야 하는데 테이블이나 날짜입니다",
                "expected `{expected}`, found {found}"
            ),
            Cause::WrongType { expected, found } => message!(
                "`{expected}` 타입이어야 하는데 {found}입니다",
                "expected `{expected}`, found {found}"
            ),
            Cause::BeyondInt(value) => message!(
                "32비트 `int`에 담을 수 없는 값({value})입니다. `long`으로 선언하세요",
                "{value} does not fit `int`, which has 32 bits; declare `long`"
            ),
            Cause::NotFinite(value) => {
                message!("유한한 수가 아닙니다({value})", "{value} is not a finite number")
            }
            Cause::BelowMinimum { value, min } => message!(
                "값({value})이 최솟값({min})보다 작습니다",
                "{value} is below the minimum, {min}"
            ),
            Cause::AboveMaximum { value, max } => message!(
                "값({value})이 최댓값({max})보다 큽니다",
                "{value} is above the maximum, {max}"
            ),
            Cause::Length { length, allowed } => message!(
                "길이가 {least}..{most} 범위여야 하는데 {length}입니다",
                "the length {length} is outside {least}..{most}",
                least = allowed.start(),
                most = allowed.end()
            ),
            Cause::ForeignLetter(letter) => {
                message!("{letter:?} 문자는 쓸 수 없습니다", "{letter:?} is not in the alphabet")
            }
            Cause::NotInPool(value) => message!(
                "올 수 없는 값({value})입니다",
                "{value} is none of the values that it may be"
            ),
            Cause::Repeated(value) => {
                message!("같은 값({value})이 두 번 나옵니다", "{value} occurs twice")
            }
            Cause::Unsorted => {
                message!("바로 앞의 원소보다 작습니다", "it is less than the element before it")
            }
            Cause::NoPermutation => message!(
                "정해진 값들의 순열이 아닙니다",
                "it is not a permutation of what it must be"
            ),
            Cause::NoSuchNode(nodes) => message!(
                "간선은 {first}..{last}번 노드 중 둘을 이어야 합니다",
                "an edge joins two of the nodes {first}..{last}",
                first = nodes.start(),
                last = nodes.end()
            ),
            Cause::NeedlessEdge => message!(
                "간선의 양 끝이 같거나, 이미 이어진 두 노드입니다",
                "the edge is a loop, or its nodes are already joined"
            ),
            Cause::Cycle => message!("이 간선 때문에 사이클이 생깁니다", "the edge closes a cycle"),
            Cause::Disconnected => {
                message!("그래프가 하나로 연결되어 있지 않습니다", "the graph is not connected")
            }
        }
    }
}
