//! The usual reasons for a line of C++ to be slow, where declarations prove them.

use judge_model::finding::SlowHabit;

use crate::Source;
use crate::language::native::without_template_arguments;
use crate::language::pattern;

const CONTAINER: &str = r"(?:vector|string|deque|list|(?:unordered_)?(?:multi)?(?:map|set))";

pub fn on_line(source: &Source, line: usize) -> Option<SlowHabit> {
    let code = source.code.lines().nth(line.checked_sub(1)?)?;
    // Each pattern names one variable twice.
    let has = |regex: &str, types: &[&str]| {
        let is_proven = |found: regex_lite::Captures<'_>| {
            found[1] == found[2] && is_always(source, &found[1], types)
        };
        pattern(regex).captures_iter(code).any(is_proven)
    };
    let search = r"\b(?:find|count)\s*\(\s*(\w+)\.begin\(\)\s*,\s*(\w+)\.end\(\)";
    let front = r"(?:^|[^\w.>])(\w+)\.(?:erase|insert)\s*\(\s*(\w+)\.begin\(\)\s*[,)]";
    if has(search, &["vector", "deque", "list"]) {
        Some(SlowHabit::ListSearch)
    } else if has(front, &["vector", "string"]) {
        Some(SlowHabit::FrontOfList)
    } else if has(r"(?:^|[^\w.>])(\w+)\s*=\s*(\w+)\s*\+", &["string"]) {
        Some(SlowHabit::StringAppend)
    } else {
        copies_an_argument(source, code).then_some(SlowHabit::CopiedArgument)
    }
}

/// Whether `name` is declared, and each time as one of `types`.
fn is_always(source: &Source, name: &str, types: &[&str]) -> bool {
    let declaration = format!(r"\b(\w+)[\s&]+{name}\s*[;,=({{):]");
    let code = without_template_arguments(&source.code);
    let declared: Vec<_> = (pattern(&declaration).captures_iter(&code))
        .map(|found| found[1].to_owned())
        .filter(|word| !["return", "else", "do"].contains(&word.as_str()))
        .collect();
    !declared.is_empty() && declared.iter().all(|ty| types.contains(&ty.as_str()))
}

/// Whether `code` passes a variable to a function whose only definition takes a container by value.
fn copies_an_argument(source: &Source, code: &str) -> bool {
    let by_value = pattern(&format!(r"^(?:const\s+)?(?:std::)?{CONTAINER}\b(?:\s*<.*>)?\s*\w+$"));
    let variable = pattern(r"^[A-Za-z_]\w*(?:\[[^\]]*\])*$");
    pattern(r"(?:^|[^\w.>])(\w+)\s*\(").find_iter(&code.replace('(', "( ")).any(|call| {
        let name = call.as_str().trim_matches(|it: char| !it.is_alphanumeric() && it != '_');
        let definitions = source.find(&format!(r"[\w>&*]\s+{name}\s*\(([^()]*)\)\s*\{{"));
        let [definition] = &definitions[..] else { return false };
        let params = items(&source.code[definition.clone()], "<", ">");
        pattern(&format!(r"\b{name}\s*\(")).find_iter(code).any(|call| {
            (params.iter().zip(items(&code[call.end()..], "([{", ")]}")))
                .any(|(param, argument)| by_value.is_match(param) && variable.is_match(argument))
        })
    })
}

/// The items of a list, up to the first bracket that closes it.
fn items<'a>(list: &'a str, opening: &str, closing: &str) -> Vec<&'a str> {
    let (mut items, mut start, mut depth) = (Vec::new(), 0, 0);
    for (offset, character) in list.char_indices().chain([(list.len(), ',')]) {
        depth += i32::from(opening.contains(character)) - i32::from(closing.contains(character));
        if depth < 0 || depth == 0 && character == ',' {
            items.push(list[start..offset].trim());
            start = offset + 1;
        }
        if depth < 0 {
            break;
        }
    }
    items
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use SlowHabit::*;

    #[test]
    fn a_habit_is_named_only_where_declarations_prove_it() {
        let above = "int copy(map<int, int> &m, vector<vector<int>> g) { }\n\
                     int refer(const vector<int> &v) { }\n\
                     void f(vector<int> v, set<int> seen, string s, int n) { deque<int> d;\n\
                     vector<int> twice; { set<int> twice; }\n";
        for (line, habit) in [
            ("if (find(v.begin(), v.end(), n) != v.end())", Some(ListSearch)),
            ("if (seen.find(n) != seen.end())", None),
            ("v.erase(v.begin());", Some(FrontOfList)),
            ("v.erase(v.begin() + n);", None),
            ("seen.erase(seen.begin());", None),
            ("d.erase(d.begin());", None),
            ("twice.erase(twice.begin());", None),
            ("s = s + 'a';", Some(StringAppend)),
            ("s += 'a'; n = n + 1;", None),
            ("n += max(copy(at(1, 2), g), 1);", Some(CopiedArgument)),
            ("copy(m, move(g));", None),
            ("refer(v); // copy(m, g)", None),
        ] {
            let source = Source::new(Path::new("a.cpp"), None, format!("{above}{line}")).unwrap();
            assert_eq!(on_line(&source, 5), habit, "{line}");
        }
    }
}
