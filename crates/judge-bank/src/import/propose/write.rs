//! Lays out a proposal as keys of `[signature]`, each parameter under its sentences.

use judge_model::problem::{End, Outline, Param, Pool, Range};
use judge_model::value::Value;
use judge_model::{Message, message};

use super::{Gap, Outcome, Proposal};

impl Proposal {
    /// Every key but `returns`. `say` picks the language of the comments.
    pub fn keys(&self, say: &dyn Fn(Message) -> String) -> String {
        let mut lines = comment(&say(message!(
            "아래 범위는 제한사항에서 읽어 낸 제안이며, 확인하기 전에는 쓰이지 않습니다.\n\
             각 범위를 그 위의 문장과 비교하고 문제 설명에 다른 조건이 없는지 살핀 뒤, 다음 줄을 true로 바꾸세요.",
            "The bounds below are proposed from the statement, and unused until you confirm them.\n\
             Check each against its sentences, and the statement for other rules; then make the next line true."
        )));
        lines.extend(["bounds_confirmed = false".to_owned(), "params = [".to_owned()]);
        let params = &self.signature.params;
        for (at, param) in params.iter().enumerate() {
            let sources = self.sources(at).flat_map(|source| comment(&source.text));
            lines.extend(sources.map(|line| format!("    {line}")));
            let keys = bounds(param, params);
            lines.push(format!(
                r#"    {{ name = "{}", type = "{}"{keys} }},"#,
                param.name, param.ty
            ));
        }
        lines.push("]".to_owned());
        let gaps: Vec<_> = self.sentences.iter().filter_map(|it| self.gap(it)).collect();
        if !gaps.is_empty() {
            lines.extend(comment(&say(message!(
                "범위에 담지 못한 문장입니다. 입력을 더 제한하는 것이 없다면 bounds_suffice를 true로 바꾸세요.",
                "The bounds leave out these sentences. If none restricts the input further, set bounds_suffice to true."
            ))));
            lines.extend(gaps.into_iter().flat_map(|gap| comment(&format!("- {}", say(gap)))));
            lines.push("bounds_suffice = false".to_owned());
        }
        lines.join("\n")
    }

    /// The sentence and why it is left out, if it is.
    pub fn gap(&self, Outcome { text, claims, gap }: &Outcome) -> Option<Message> {
        Some(match (*gap)? {
            Gap::NotUnderstood if claims.is_empty() => Message::verbatim(text),
            Gap::NotUnderstood => message!("{text} (일부만 담음)", "{text} (taken in part)"),
            Gap::Contradicted => {
                message!("{text} (예제와 맞지 않음)", "{text} (an example contradicts it)")
            }
            Gap::NeedsLong(param) => message!(
                "{text} (int의 범위를 넘음: --type {name}={long} 옵션으로 가져오세요)",
                "{text} (too large for int: import with --type {name}={long})",
                name = &self.signature.params[param].name,
                long = self.signature.params[param].ty.to_string().replace("int", "long"),
            ),
        })
    }
}

/// TOML allows no control character in a comment.
fn comment(text: &str) -> Vec<String> {
    text.lines().map(|line| format!("# {}", line.replace(char::is_control, " "))).collect()
}

/// Each key after a comma.
fn bounds(Param { bounds, .. }: &Param, params: &[Param]) -> String {
    let quoted = |text: String| Value::String(text).to_string();
    let column =
        |cell: &Param| format!(r#"{{ name = "{}"{} }}"#, cell.name, self::bounds(cell, params));
    let flag = |is_on: bool| is_on.then(|| "true".to_owned());
    let (one_of, drawn_from) = match &bounds.pool {
        Some(Pool::OneOf(values)) => (list(values.iter().map(Value::to_string)), None),
        Some(Pool::DrawnFrom(other)) => (None, Some(quoted(params[*other].name.clone()))),
        None => (None, None),
    };
    let keys = [
        ("min", end(&bounds.numbers.min, "max")),
        ("max", end(&bounds.numbers.max, "min")),
        ("len", lengths(&bounds.lengths)),
        ("alphabet", bounds.alphabet.as_ref().map(|letters| quoted(letters.iter().collect()))),
        ("one_of", one_of),
        ("drawn_from", drawn_from),
        ("distinct", flag(bounds.is_distinct)),
        ("sorted", flag(bounds.is_sorted)),
        ("rectangular", flag(bounds.outline == Some(Outline::Rectangular))),
        ("square", flag(bounds.outline == Some(Outline::Square))),
        ("columns", list(bounds.columns.iter().map(column))),
    ];
    keys.into_iter().filter_map(|(key, value)| Some(format!(", {key} = {}", value?))).collect()
}

fn end(end: &End, tighter: &str) -> Option<String> {
    match (&end.fixed, &end.link) {
        (Some(fixed), Some(link)) => Some(format!(r#""{tighter}({fixed}, {link})""#)),
        (None, Some(link)) => Some(format!(r#""{link}""#)),
        (fixed, None) => fixed.as_ref().map(Value::to_string),
    }
}

fn lengths(levels: &[Range]) -> Option<String> {
    let level = |Range { min, max }: &Range| {
        let mut ends: Vec<_> = [end(min, "max"), end(max, "min")].into_iter().flatten().collect();
        ends.dedup();
        list(ends.into_iter())
    };
    match levels {
        [only] => level(only),
        _ => list(levels.iter().filter_map(level)),
    }
}

fn list(items: impl Iterator<Item = String>) -> Option<String> {
    let items: Vec<_> = items.collect();
    (!items.is_empty()).then(|| format!("[{}]", items.join(", ")))
}
