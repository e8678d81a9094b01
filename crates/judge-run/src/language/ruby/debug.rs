//! A copy that makes the call.

use super::reserved::local_name;
use crate::language::debugging::{Copier, DebugCopy, Debugging, Escapes, NoCopy};

pub const DEBUGGING: Debugging = copy;

const ESCAPES: Escapes = Escapes {
    special: "#",
    keeps_letters: true,
    by_number: |character| format!("\\u{{{:x}}}", u32::from(character)),
};

fn copy(copier: &Copier<'_>) -> Result<DebugCopy, NoCopy> {
    let (mut variables, mut names) = (String::new(), Vec::new());
    for argument in &copier.arguments {
        let value = match argument.is_large {
            true => format!("JSON.parse({})", ESCAPES.quote(&argument.value.to_string())),
            false => ESCAPES.literal(argument.value, ["[", "]"]),
        };
        let name = local_name(&argument.name);
        variables += &format!("  {name} = {value}\n");
        names.push(name);
    }
    let (names, [result, expected]) = (names.join(", "), copier.captions(&ESCAPES));
    let added = format!(
        r#"require 'json'

def judge_show(value)
  return "[#{{value.map {{ |item| judge_show(item) }}.join(', ')}}]" if value.is_a?(Array)

  value.is_a?(String) ? JSON.generate(value) : value.inspect
end

def judge_main
{variables}  $stdout.puts {result} + judge_show(solution({names}))
  $stdout.puts {expected}
end

judge_main
"#
    );
    // The user's own tests stay idle, as they do when it is judged, and the file does not end early.
    let mut edits = copier.replacing(r"(\$0|\$PROGRAM_NAME)\b", "'judge'");
    edits.extend(copier.replacing(r"(?ms)^(__END__\r?$.*)", ""));
    Ok(finish(copier, &copier.text(edits, &added)))
}

pub(super) fn finish(copier: &Copier<'_>, text: &str) -> DebugCopy {
    copier.finish("solution.rb", super::as_utf8(text), &["ruby ./solution.rb"])
}
