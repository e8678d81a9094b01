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
        "invalid type" | "invalid value" => format!("여기에 올 수 없는 값입니다 ({said})"),
        _ => format!("TOML 문법에 맞지 않습니다. 표시된 곳을 고치세요 ({said})"),
    };
    message!("{korean}", "{said}")
}
