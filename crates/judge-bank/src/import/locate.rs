//! Picks the examples from among a text's tables.

use judge_model::{Message, message};

use super::error::{excerpt, first_few};
use super::heading::{self, Heading};
use super::table::{Table, same_text};
use super::{ImportError, html, plain};

/// The examples as a rectangle, header first.
pub fn example_table(text: &str, notes: &mut Vec<Message>) -> Result<Table, ImportError> {
    let lines: Vec<_> =
        (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).collect();
    let sections = Sections::of(&lines);
    let mut tables = all_tables(text, &lines);
    let is_headed = tables.iter().any(|table| sections.are_examples_at(table.line));
    tables.retain(|table| !is_headed || sections.are_examples_at(table.line));

    let first = tables.first().ok_or(ImportError::NoTable)?;
    let is_whole_text = lines.iter().all(|(line, _)| (first.line..=first.last_line).contains(line));
    let index = match tables.iter().position(Table::names_a_result) {
        Some(index) => index,
        None if is_headed || is_whole_text => 0,
        None => return Err(ImportError::NoResultColumn { line: first.line }),
    };
    let mut examples = tables.remove(index).straighten(notes)?;

    let (mut joined, mut left_out) = (Vec::new(), Vec::new());
    for table in tables {
        let line = table.line;
        if !table.names_a_result() {
            // Tables that explain an example are common; one of the same width could be lost rows.
            left_out.extend((table.rows[0].len() == examples.rows[0].len()).then_some(line));
            continue;
        }
        let is_same_section = sections.start_of(line) == sections.start_of(examples.line);
        match table.straighten(&mut Vec::new()) {
            Ok(table) if is_same_section && same_text(&table.rows[0], &examples.rows[0]) => {
                joined.push(line);
                examples.last_line = table.last_line;
                examples.rows.extend(table.rows.into_iter().skip(1));
            }
            _ if is_headed => left_out.push(line),
            _ => {
                return Err(ImportError::SeveralTables { first: examples.line, second: line });
            }
        }
    }
    notes.extend(note_at(
        &joined,
        message!(
            "제목 행이 같은 다른 표의 예제도 넣었습니다",
            "added the examples from another table with the same header"
        ),
    ));
    notes.extend(note_at(&left_out, message!("다른 표는 뺐습니다", "left out another table")));
    notes.extend(possible_lost_row(&lines, examples.last_line + 1));
    Ok(examples)
}

fn note_at(lines: &[usize], note: Message) -> Option<Message> {
    let label = if lines.len() == 1 { "line" } else { "lines" };
    let numbers = first_few(lines.iter().map(usize::to_string));
    (!lines.is_empty()).then(|| message!("{numbers}행: {note}", "{label} {numbers}: {note}", note))
}

/// In the order of the text.
fn all_tables(text: &str, lines: &[(usize, &str)]) -> Vec<Table> {
    let mut tables = html::tables(text);
    let is_in_html = |line: usize| {
        let started = tables.partition_point(|table| table.line <= line);
        tables[..started].last().is_some_and(|table| line <= table.last_line)
    };
    let outside: Vec<_> = lines.iter().copied().filter(|&(line, _)| !is_in_html(line)).collect();
    tables.extend(plain::tables(&outside));
    tables.sort_by_key(|table| table.line);
    tables
}

/// A note about text that touches the table from below.
fn possible_lost_row(lines: &[(usize, &str)], line: usize) -> Option<Message> {
    let text = lines.iter().find(|(number, _)| *number == line)?.1.trim();
    let is_markup = text.starts_with(['<', '`']) || heading::classify(text).is_some();
    (!is_markup).then(|| {
        message!(
            "{line}행: 표가 `{text}` 앞에서 끝납니다",
            "line {line}: the table ends before `{text}`",
            text = excerpt(text)
        )
    })
}

/// The text's headings, by line.
struct Sections(Vec<(usize, Heading)>);

impl Sections {
    fn of(lines: &[(usize, &str)]) -> Sections {
        // A page saved on one line has its heading and its table side by side.
        let classify = |text: &str| heading::classify(text.split("<table").next().unwrap_or(text));
        let mut headings: Vec<_> =
            lines.iter().filter_map(|&(line, text)| Some((line, classify(text)?))).collect();
        // `입출력 예 #1` and `입출력 예 #2` are one section.
        headings
            .dedup_by(|next, first| next.1 == Heading::Examples && first.1 == Heading::Examples);
        Sections(headings)
    }

    fn start_of(&self, line: usize) -> Option<(usize, Heading)> {
        self.0[..self.0.partition_point(|&(start, _)| start <= line)].last().copied()
    }

    fn are_examples_at(&self, line: usize) -> bool {
        matches!(self.start_of(line), Some((_, Heading::Examples)))
    }
}
