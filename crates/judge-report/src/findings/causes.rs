//! Why a line crashes, or is slow, in plain words.

use judge_model::finding::{Cause, SlowHabit};

use crate::Locale;

pub fn fault(cause: Cause, locale: Locale) -> &'static str {
    let (korean, english) = match cause {
        Cause::OutOfBounds => ("인덱스가 범위를 벗어났습니다.", "An index is out of bounds."),
        Cause::NullValue => (
            "값이 없는 것(null, None, undefined)을 사용했습니다.",
            "It uses something that has no value (null, None or undefined).",
        ),
        Cause::MissingKey => (
            "들어 있지 않은 키나 값을 찾았습니다.",
            "It asks for a key or a value that is not there.",
        ),
        Cause::Empty => (
            "비어 있는데 원소를 꺼내려 했습니다.",
            "It takes an element from something that is empty.",
        ),
        Cause::DivisionByZero => ("0으로 나누었습니다.", "It divides by zero."),
        Cause::DeepRecursion => (
            "이 재귀 호출이 끝나지 않거나 너무 깊습니다.",
            "This recursion never ends, or goes too deep.",
        ),
        Cause::BadMemory => (
            "해제되었거나 할당하지 않은 메모리를 사용했습니다.",
            "It uses memory that was freed, or never allocated.",
        ),
        Cause::MissingReturn => {
            ("이 함수가 `return` 없이 끝났습니다.", "This function ends without `return`.")
        }
        Cause::NotANumber => (
            "문자열을 수로 바꾸지 못했습니다. 수가 아니거나 너무 큽니다.",
            "A string cannot be made a number: it is none, or is too large.",
        ),
        Cause::NegativeSize => {
            ("크기가 음수이거나 너무 큽니다.", "A size is negative, or far too large.")
        }
        Cause::ChangedWhileIterating => (
            "순회하는 도중에 원소를 넣거나 뺐습니다.",
            "A collection is changed while it is being iterated over.",
        ),
        Cause::UndefinedName => (
            "정의하지 않았거나 아직 값을 넣지 않은 이름을 사용했습니다.",
            "It uses a name that is not defined, or has no value yet.",
        ),
        Cause::WrongType => (
            "이 타입의 값에는 할 수 없는 연산입니다.",
            "A value's type does not allow this operation.",
        ),
        Cause::Overflow => {
            ("계산 결과가 타입의 범위를 넘었습니다.", "A result does not fit its type.")
        }
        Cause::OutOfMemory => ("이 줄에서 메모리가 모자랐습니다.", "Memory ran out on this line."),
        Cause::NewerRuntime | Cause::Other => {
            ("이 줄에서 에러가 났습니다.", "An error arose on this line.")
        }
    };
    locale.pick(korean, english)
}

pub fn habit(habit: SlowHabit, locale: Locale) -> &'static str {
    let (korean, english) = match habit {
        SlowHabit::ListSearch => (
            "리스트에서 값을 찾으면 매번 처음부터 훑습니다. 집합이나 해시 맵을 쓰세요.",
            "Searching a list walks through it every time. Use a set or a hash map.",
        ),
        SlowHabit::FrontOfList => (
            "리스트의 맨 앞에서 넣거나 빼면 나머지 원소가 모두 옮겨집니다. 덱(deque)을 쓰거나 인덱스만 옮기세요.",
            "Adding or removing at the front of a list moves all the rest. Use a deque, or move an index.",
        ),
        SlowHabit::StringAppend => (
            "문자열을 이어 붙일 때마다 전체가 복사됩니다. 버퍼(StringBuilder 등)에 모았다가 한 번에 합치세요.",
            "Each time the string is added to, all of it is copied. Collect the parts in a buffer, such as a StringBuilder.",
        ),
        SlowHabit::CopiedArgument => (
            "컨테이너를 값으로 넘겨 호출할 때마다 복사됩니다. 참조(`&`)로 넘기세요.",
            "A container is passed by value, so each call copies it. Pass it by reference (`&`).",
        ),
    };
    locale.pick(korean, english)
}
