//! Commands for the user to paste. Each word stays text, whatever it holds.

use super::escape::inert_line;

#[derive(Clone, Copy)]
pub enum Shell {
    Posix,
    PowerShell,
}

impl Shell {
    pub const USUAL: Shell = if cfg!(windows) { Shell::PowerShell } else { Shell::Posix };

    /// On one line, with each word quoted where it needs to be.
    pub fn words<'a>(self, words: impl IntoIterator<Item = &'a str>) -> String {
        let quote = match self {
            Shell::Posix => posix_word,
            Shell::PowerShell => powershell_word,
        };
        inert_line(&words.into_iter().map(quote).collect::<Vec<_>>().join(" "))
    }

    /// Runs the commands in turn, the last with the file `stdin` as its input.
    pub fn script(self, commands: &[Vec<String>], stdin: Option<&str>) -> String {
        let command = |words: &Vec<String>| match (self, self.words(words.iter().map(|it| &**it))) {
            (Shell::PowerShell, line) if line.starts_with(['"', '\'']) => format!("& {line}"),
            (_, line) => line,
        };
        let mut lines: Vec<String> = commands.iter().map(command).collect();
        if let (Some(last), Some(file)) = (lines.last_mut(), stdin.map(|it| self.words([it]))) {
            *last = match self {
                Shell::Posix => format!("{last} < {file}"),
                Shell::PowerShell => format!("Get-Content -LiteralPath {file} | {last}"),
            };
        }
        lines.join(match self {
            Shell::Posix => " && ",
            // The PowerShell that comes with Windows has no `&&`.
            Shell::PowerShell => "\n",
        })
    }

    /// Values in JSON, spelled so that `--input` gets them whole.
    pub fn input(self, json: &str) -> String {
        match self {
            Shell::Posix => json.to_owned(),
            Shell::PowerShell => in_single_quotes(json),
        }
    }
}

fn is_plain(word: &str, marks: &str) -> bool {
    !word.is_empty() && word.chars().all(|it| it.is_alphanumeric() || marks.contains(it))
}

fn posix_word(word: &str) -> String {
    // Single quotes keep an input's own double quotes readable.
    match is_plain(word, "-_./=+:") {
        true => word.to_owned(),
        false => format!("'{}'", word.replace('\'', r"'\''")),
    }
}

/// What PowerShell or the Command Prompt acts on between double quotes.
const LIVE_IN_DOUBLE_QUOTES: [char; 8] = ['"', '“', '”', '„', '$', '`', '%', '!'];

fn powershell_word(word: &str) -> String {
    // It would cut `-Dfile.encoding` in two.
    let marks = if word.starts_with('-') { "-_=+" } else { r"-_./\=+:" };
    if is_plain(word, marks) {
        word.to_owned()
    } else if !word.contains(LIVE_IN_DOUBLE_QUOTES) {
        // These serve in the Command Prompt too.
        format!("\"{word}\"")
    } else {
        let times = |letter| if "'‘’‚‛".contains(letter) { 2 } else { 1 };
        let doubled = word.chars().flat_map(|letter| std::iter::repeat_n(letter, times(letter)));
        format!("'{}'", doubled.collect::<String>())
    }
}

/// The PowerShell that comes with Windows drops the double quotes from a program's arguments.
fn in_single_quotes(json: &str) -> String {
    let escaped = |letter: char| format!("\\u{:04x}", letter as u32);
    let (mut spelled, mut letters) = (String::new(), json.chars());
    while let Some(letter) = letters.next() {
        match letter {
            '"' => spelled.push('\''),
            '\\' => match letters.next() {
                Some('"') => spelled += &escaped('"'),
                next => spelled.extend(['\\'].into_iter().chain(next)),
            },
            _ if letter == '\'' || LIVE_IN_DOUBLE_QUOTES.contains(&letter) => {
                spelled += &escaped(letter);
            }
            _ => spelled.push(letter),
        }
    }
    spelled
}

#[cfg(test)]
mod tests {
    use judge_model::value::{Value, literal};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn powershell_gets_each_word_as_text() {
        for (word, quoted) in [
            (r"C:\풀이\a.py", r"C:\풀이\a.py"),
            ("--input", "--input"),
            ("-Dfile.encoding=UTF-8", r#""-Dfile.encoding=UTF-8""#),
            ("내 풀이's; a.py", r#""내 풀이's; a.py""#),
            ("1,2", r#""1,2""#),
            ("$(rm a)'’.py", "'$(rm a)''’’.py'"),
        ] {
            assert_eq!(Shell::PowerShell.words([word]), quoted);
        }
    }

    #[test]
    fn a_script_builds_and_then_runs_on_its_input() {
        let commands = [vec!["g++".to_owned(), "a.cpp".to_owned()], vec!["내 것/a".to_owned()]];
        let script = |shell: Shell| shell.script(&commands, Some("in.txt"));
        assert_eq!(script(Shell::Posix), "g++ a.cpp && '내 것/a' < in.txt");
        assert_eq!(
            script(Shell::PowerShell),
            "g++ a.cpp\nGet-Content -LiteralPath in.txt | & \"내 것/a\""
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn an_input_for_powershell_reads_back(texts in prop::collection::vec(r#"["'\\$`%!“a가\n]{0,6}"#, 0..3)) {
            let value = Value::List(texts.into_iter().map(Value::String).collect());
            let spelled = Shell::PowerShell.input(&value.to_string());
            prop_assert!(!spelled.contains(LIVE_IN_DOUBLE_QUOTES));
            prop_assert_eq!(literal::parse_typed(&spelled), Ok((value, spelled.len())));
        }
    }
}
