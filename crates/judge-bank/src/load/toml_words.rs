//! What the TOML parser and serde say, in a problem file's terms and in Korean.

use judge_model::{Message, Suggestion, message};

pub fn reworded(said: &str) -> Message {
    let said = (said.trim_end())
        .replace(" field `", " key `")
        .replace("unknown variant", "unknown name")
        .replace("cannot recurse further; max recursion depth met", "nested too deeply");
    // serde words it "unknown field `given`, expected one of `a`, `b`".
    let mut quoted = said.split('`').skip(1).step_by(2);
    let given = quoted.next().unwrap_or_default();
    let korean = match said.split(['`', ':', ',']).next().unwrap_or_default().trim_end() {
        kind @ ("unknown key" | "unknown name") => {
            let kind = if kind == "unknown key" { "키" } else { "이름" };
            let known = quoted.clone().collect::<Vec<_>>().join(", ");
            let suggestion = Suggestion::among(given, quoted);
            return message!(
                "여기에 쓸 수 있는 {kind}({known}) 중에 `{given}` 항목은 없습니다{suggestion}",
                "{said}{suggestion}",
                suggestion
            );
        }
        "missing key" => format!("`{given}` 키가 빠졌습니다"),
        "duplicate key" => "같은 키가 두 번 나옵니다. 하나만 남기세요".to_owned(),
        "nested too deeply" => "너무 깊이 중첩되었습니다".to_owned(),
        "invalid type" | "invalid value" => {
            match said.rsplit_once(", expected ").and_then(|(_, kind)| kind_of_value(kind)) {
                Some(kind) => format!("여기에는 {kind} 값이 와야 합니다"),
                None => format!("여기에 올 수 없는 값입니다 ({said})"),
            }
        }
        "string values must be quoted" => "문자열은 따옴표로 감싸야 합니다".to_owned(),
        "invalid basic string" | "invalid literal string" if given.ends_with(['"', '\'']) => {
            "문자열의 따옴표가 닫히지 않았습니다".to_owned()
        }
        "unclosed array" | "unclosed table" | "unclosed array table" | "unclosed inline table" => {
            format!("닫는 괄호(`{given}`)가 빠졌습니다")
        }
        "key with no value" => "키 뒤에는 `=`와 값이 와야 합니다".to_owned(),
        "missing comma between array elements" | "missing comma between key-value pairs" => {
            "쉼표가 빠졌습니다".to_owned()
        }
        _ => format!("TOML 문법에 맞지 않습니다 ({said})"),
    };
    message!("{korean}", "{said}")
}

/// In Korean, what serde says that it expected.
fn kind_of_value(expected: &str) -> Option<&'static str> {
    Some(match expected {
        "a string" => "문자열",
        "a boolean" => "true나 false",
        "a sequence" => "배열",
        "i64" => "정수",
        "u8" | "u32" | "u64" | "usize" => "너무 크지 않은 0 이상의 정수",
        "f64" => "숫자",
        _ if expected == "a map" || expected.starts_with("a table") => "테이블",
        _ => return None,
    })
}
