//! Lays out the problem file as a person would write it.

use std::fmt;

use judge_model::value::Value;

use super::infer::TypedColumn;

/// Longer lists of parameters or arguments get a line for each.
const LINE_WIDTH: usize = 100;

pub struct ProblemFile {
    pub title: String,
    pub lesson: Option<u32>,
    /// Their names are identifiers, and so are bare keys.
    pub params: Vec<TypedColumn>,
    pub result: TypedColumn,
    /// Keys that declare the parameters with bounds, in place of the bare list.
    pub proposal: Option<String>,
}

impl fmt::Display for ProblemFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "format = 1\ntitle = {}", Value::String(self.title.clone()))?;
        if let Some(lesson) = self.lesson {
            writeln!(f, "lesson = {lesson}")?;
        }
        let params = self.proposal.clone().unwrap_or_else(|| self.params_key());
        writeln!(f, "\n[signature]\n{params}\nreturns = \"{}\"", self.result.ty)?;
        for (row, expected) in self.result.values.iter().enumerate() {
            writeln!(
                f,
                "\n[[cases]]\n{}\nexpected = {expected}\nsample = true",
                self.input_key(row)
            )?;
        }
        Ok(())
    }
}

impl ProblemFile {
    fn params_key(&self) -> String {
        let declare = |param: &TypedColumn| {
            format!(r#"{{ name = "{}", type = "{}" }}"#, param.name, param.ty)
        };
        let params: Vec<_> = self.params.iter().map(declare).collect();
        let one_line = format!("params = [{}]", params.join(", "));
        if fits(&one_line) {
            one_line
        } else {
            format!("params = [\n    {},\n]", params.join(",\n    "))
        }
    }

    fn input_key(&self, row: usize) -> String {
        let assign = |param: &TypedColumn| format!("{} = {}", param.name, param.values[row]);
        let arguments: Vec<_> = self.params.iter().map(assign).collect();
        let one_line = format!("input = {{ {} }}", arguments.join(", "));
        if fits(&one_line) { one_line } else { format!("input.{}", arguments.join("\ninput.")) }
    }
}

fn fits(line: &str) -> bool {
    line.chars().count() <= LINE_WIDTH
}
