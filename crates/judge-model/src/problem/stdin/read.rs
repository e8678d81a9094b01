//! From the text of an input back to its values.

use super::{Stdin, Word};
use crate::problem::Param;
use crate::value::{Scalar, Type, Value, literal};
use crate::{Message, message};

impl Stdin {
    /// `text` may also be one string in quotes, as the site prints it.
    pub fn read(&self, text: &str, params: &[Param]) -> Result<Vec<Value>, Message> {
        let text = match literal::parse_typed(text) {
            Ok((Value::String(unquoted), length)) if text[length..].trim().is_empty() => {
                unquoted + "\n"
            }
            _ => text.trim_end().to_owned() + "\n",
        };
        let mut reader = Reader {
            params,
            lines: text.lines().collect(),
            next: 0,
            values: vec![Value::Bool(false); params.len()],
            lengths: Vec::new(),
        };
        for (index, line) in self.lines.iter().enumerate() {
            reader.take(line, &self.lines[index + 1..]).map_err(|cause| {
                message!(
                    "{line}번째 줄: {cause}",
                    "line {line}: {cause}",
                    line = reader.next,
                    cause
                )
            })?;
        }
        reader.finish()
    }
}

struct Reader<'a> {
    params: &'a [Param],
    lines: Vec<&'a str>,
    /// How many lines have been asked for.
    next: usize,
    values: Vec<Value>,
    /// Each parameter whose length the text gives, with that length.
    lengths: Vec<(usize, usize)>,
}

impl<'a> Reader<'a> {
    fn take(&mut self, layout: &[Word], later: &[Vec<Word>]) -> Result<(), Message> {
        match *layout {
            [Word::Rows(index)] => {
                let row = self.params[index].ty.element().expect("rows are an array's");
                let rows = (0..self.row_count(index, later)?).map(|_| value(self.line()?, row));
                self.values[index] = Value::List(rows.collect::<Result<_, _>>()?);
            }
            // A string that ends the layout on a line of its own may run over several.
            [Word::Value(index)] if later.is_empty() && is_string(self.params[index].ty) => {
                let first = self.line()?;
                let lines: Vec<_> =
                    [first].into_iter().chain(self.lines.drain(self.next..)).collect();
                self.values[index] = Value::String(lines.join("\n"));
            }
            _ => {
                let mut rest = self.line()?;
                for (place, word) in layout.iter().enumerate() {
                    let split = rest.trim_start().split_once(char::is_whitespace);
                    let part;
                    (part, rest) = split.filter(|_| place + 1 < layout.len()).unwrap_or((rest, ""));
                    self.word(word, part)?;
                }
                if !rest.trim().is_empty() {
                    return Err(message!("빈 줄이어야 합니다", "expected an empty line"));
                }
            }
        }
        Ok(())
    }

    fn word(&mut self, word: &Word, text: &str) -> Result<(), Message> {
        match *word {
            Word::Text(ref wanted) if wanted == text.trim() => {}
            Word::Text(ref wanted) => {
                return Err(message!("`{wanted}` 글자가 와야 합니다", "expected `{wanted}`"));
            }
            Word::Value(index) | Word::Rows(index) => {
                let Param { name, ty, .. } = &self.params[index];
                self.values[index] = value(text, *ty).map_err(|cause| cause.at(name))?;
            }
            Word::Length(index) => {
                let name = &self.params[index].name;
                let refusal = |_| {
                    message!("`{name}`의 길이가 와야 합니다", "expected the length of `{name}`")
                };
                self.lengths.push((index, text.trim().parse().map_err(refusal)?));
            }
        }
        Ok(())
    }

    fn line(&mut self) -> Result<&'a str, Message> {
        self.next += 1;
        let line = self.lines.get(self.next - 1).copied();
        line.ok_or_else(|| message!("입력에 이 줄이 없습니다", "the input ends before it"))
    }

    fn row_count(&self, index: usize, later: &[Vec<Word>]) -> Result<usize, Message> {
        if let Some((_, count)) = self.lengths.iter().find(|(param, _)| *param == index) {
            return Ok(*count);
        } else if later.iter().any(|line| matches!(line[..], [Word::Rows(_)])) {
            return Err(message!(
                "문제의 `stdin`에 `{{len({name})}}` 자리가 없어 `{name}` 값이 어디서 끝나는지 알 수 없습니다",
                "without `{{len({name})}}` in the problem's `stdin`, nothing tells where `{name}` ends",
                name = self.params[index].name
            ));
        }
        Ok(self.lines.len().saturating_sub(self.next + later.len()))
    }

    fn finish(self) -> Result<Vec<Value>, Message> {
        if self.lines.iter().skip(self.next).any(|line| !line.trim().is_empty()) {
            let count = self.next;
            return Err(message!(
                "입력은 {count}줄이어야 하는데 그보다 깁니다",
                "the input is longer than its {count} line(s)"
            ));
        }
        for (index, stated) in self.lengths {
            let (name, found) =
                (&self.params[index].name, self.values[index].length().unwrap_or(0));
            if found != stated {
                return Err(message!(
                    "`{name}`의 길이를 {stated}(으)로 적었는데 실제로는 {found}입니다",
                    "the length of `{name}` is given as {stated}, but is {found}"
                ));
            }
        }
        Ok(self.values)
    }
}

fn is_string(ty: Type) -> bool {
    ty == Type::scalar(Scalar::String)
}

/// A scalar, or the words of one line.
fn value(text: &str, ty: Type) -> Result<Value, Message> {
    if let Some(element) = ty.element() {
        let items = text.split_whitespace().map(|word| value(word, element));
        return Ok(Value::List(items.collect::<Result<_, _>>()?));
    } else if is_string(ty) {
        return Ok(Value::String(text.to_owned()));
    }
    let admitted = literal::parse(text).ok().and_then(|value| ty.admit(value).ok());
    admitted.ok_or_else(|| {
        message!(
            "{ty} 값 하나가 와야 하는데 {found}입니다",
            "expected one {ty}, found {found}",
            found = Value::String(text.trim().to_owned()).preview(40)
        )
    })
}
