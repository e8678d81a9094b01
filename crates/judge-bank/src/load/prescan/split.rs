//! Deals a problem file's tokens out to its head and its cases.

use judge_model::message;
use judge_model::problem::MAX_CASES;
use toml::de::DeValue;

use super::extract::Extract;
use super::{Arrays, Document, array, token};
use crate::load::diagnostic::Fault;

/// For the head, and for each case. A valid one has a few hundred, besides its arrays.
const MAX_TOKENS: usize = 10_000;
/// Keys that take no value of a case, such as `len`, need their arrays left in place.
const KEPT_ARRAY_BYTES: usize = 4096;

pub fn prescan(text: &str) -> Result<(Document, Arrays), Fault> {
    let mut splitter = Splitter { text, recent: ["\n"; 2], ..Splitter::default() };
    while splitter.offset < text.len() {
        splitter.step()?;
    }
    if splitter.is_in_list && splitter.is_in_case {
        // The unclosed case is at fault, not the list around it.
        splitter.document.head.push("}]", text.len());
    }
    Ok((splitter.document, splitter.arrays))
}

#[derive(Default)]
struct Splitter<'a> {
    text: &'a str,
    offset: usize,
    document: Document,
    arrays: Arrays,
    /// The last two tokens, other than spaces, comments and the line ends within brackets.
    recent: [&'a str; 2],
    /// How many brackets and braces are open.
    depth: usize,
    is_past_root: bool,
    is_in_case: bool,
    /// Within `cases = [...]`.
    is_in_list: bool,
    /// Whether that list has held nothing but tables and commas since the latest stand-in.
    is_list_plain: bool,
    /// The head's length and token count after the `{` that stands for the cases of that list.
    after_stand_in: Option<(usize, usize)>,
    head_tokens: usize,
    case_tokens: usize,
}

impl<'a> Splitter<'a> {
    fn step(&mut self) -> Result<(), Fault> {
        let (start, rest) = (self.offset, &self.text[self.offset..]);
        let next = token::first(rest);
        match (self.recent, next, self.depth) {
            ([_, "\n"], "[", 0) => self.enter_table(rest)?,
            ([key, "="], "[", 0) if !self.is_past_root && is_cases(key) => self.is_in_list = true,
            ([key, "="], "[", _) if self.lift(key)? => return Ok(()),
            (_, "{", 1) if self.is_in_list && !self.is_in_case => self.enter_inline_case()?,
            _ => {}
        }

        self.offset += next.len();
        let is_key = || rest[next.len()..].trim_start().starts_with('=');
        match token::boolean(next) {
            Some(lowered) if !is_key() => self.push(lowered, start)?,
            // Two spaces have the two bytes of a no-break space.
            _ if next.starts_with(token::is_space) && !next.is_ascii() => {
                self.push(&next.replace(token::NO_BREAK_SPACE, "  "), start)?;
            }
            _ => self.push(next, start)?,
        }
        match next {
            "[" | "{" => self.depth += 1,
            "]" | "}" => self.close(start),
            "\n" => self.skip_blank_lines(),
            _ => {}
        }
        let is_blank = next.starts_with(|first| token::is_space(first) || first == '#');
        if !is_blank && (next != "\n" || self.depth == 0) {
            self.is_list_plain &=
                self.is_in_case || matches!((self.recent[1], next), (_, "}") | ("}", ","));
            self.recent = [self.recent[1], next];
        }
        Ok(())
    }

    fn skip_blank_lines(&mut self) {
        let rest = &self.text[self.offset..];
        self.offset += rest[..token::blank_length(rest)].rfind('\n').map_or(0, |last| last + 1);
    }

    /// `[[cases]]` starts a case, and `[cases.input]` belongs to the latest, wherever it stands.
    fn enter_table(&mut self, header: &str) -> Result<(), Fault> {
        let inside = header.strip_prefix("[[").unwrap_or(&header[1..]);
        let inside = inside.trim_start_matches(token::is_space);
        let key = token::first(inside);
        let after_key = inside[key.len()..].trim_start_matches(token::is_space);
        self.is_past_root = true;
        if is_cases(key) && header.starts_with("[[") && after_key.starts_with("]]") {
            if self.after_stand_in.is_some() || self.document.case_starts.is_empty() {
                // So that the parser sees a clash with any other `cases`.
                self.document.head.push("[[cases]]\n", self.offset);
            }
            return self.enter_case(header.len() - after_key.len() + 2);
        }
        let has_case_table = self.after_stand_in.is_none() && !self.document.case_starts.is_empty();
        self.is_in_case = is_cases(key) && has_case_table;
        Ok(())
    }

    fn enter_inline_case(&mut self) -> Result<(), Fault> {
        match (self.after_stand_in, self.recent) {
            (Some((length, tokens)), ["}", ","]) if self.is_list_plain => {
                self.document.head.truncate(length);
                self.head_tokens = tokens;
            }
            _ => {
                self.push("{", self.offset)?;
                self.is_list_plain = true;
                self.after_stand_in = Some((self.document.head.len(), self.head_tokens));
            }
        }
        self.enter_case(1)?;
        self.push("cases=[", self.offset)
    }

    fn enter_case(&mut self, opening_length: usize) -> Result<(), Fault> {
        if self.document.case_starts.len() == MAX_CASES {
            return Err(crate::load::cases::too_many(self.offset..self.offset + opening_length));
        }
        self.document.case_starts.push(self.document.cases.len());
        (self.is_in_case, self.case_tokens) = (true, 0);
        Ok(())
    }

    fn close(&mut self, at: usize) {
        self.depth = self.depth.saturating_sub(1);
        if self.is_in_list && self.is_in_case && self.depth == 1 {
            self.document.cases.push("]", at + 1);
            self.document.head.push("}", at);
            self.is_in_case = false;
        }
        self.is_in_list &= self.depth > 0;
    }

    /// Lifts out the array here, up to its closing bracket, and says whether it did.
    fn lift(&mut self, key: &str) -> Result<bool, Fault> {
        let start = self.offset;
        let array = array::read(self.text, start)?;
        let is_data = self.is_in_case && key != "generate";
        let length = array.resume - start;
        if length == 1 || (!is_data && length < KEPT_ARRAY_BYTES) {
            return Ok(false);
        }
        for &bracket in &array.open {
            self.push("[", bracket)?;
        }
        if self.text[array.resume..].starts_with(']') {
            self.push("{}", start + 1)?;
        } else if array.resume == self.text.len() && self.text.trim_end().ends_with(',') {
            // The parser reports an unclosed array after its last token.
            self.push("0,", self.text.trim_end().len() - 2)?;
        }
        self.arrays.0.push((start, Some(array.value)));
        self.depth += array.open.len();
        (self.offset, self.recent) = (array.resume, ["=", "["]);
        Ok(true)
    }

    fn push(&mut self, text: &str, origin: usize) -> Result<(), Fault> {
        let document = &mut self.document;
        let (extract, tokens, part_start) = match document.case_starts.last() {
            Some(&start) if self.is_in_case => (&mut document.cases, &mut self.case_tokens, start),
            _ => (&mut document.head, &mut self.head_tokens, 0),
        };
        *tokens += 1;
        if *tokens > MAX_TOKENS {
            return Err(overflow(extract, part_start, origin));
        }
        extract.push(text, origin);
        Ok(())
    }
}

/// Most often an unclosed bracket has swallowed the rest of the file.
fn overflow(extract: &Extract, part_start: usize, at: usize) -> Fault {
    extract.fault_in_unfinished(part_start).unwrap_or_else(|| {
        let cause = message!("케이스 하나에, 또는 케이스를 뺀 나머지에는 값의 배열 말고 낱말과 기호를 {MAX_TOKENS}개까지만 쓸 수 있습니다", "a case, or the rest of a file, may have at most {MAX_TOKENS} words and marks \
             outside arrays of values");
        Fault::new(at..at, cause)
    })
}

fn is_cases(key: &str) -> bool {
    key == "cases"
        || key.starts_with(['"', '\''])
            && DeValue::parse(key).is_ok_and(|key| key.get_ref().as_str() == Some("cases"))
}
