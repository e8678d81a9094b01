//! Starter code compiles whatever the parameters are called.

use crate::desk::Desk;

const ARRAYS: &str = "arr arr_len int__len int box N";
/// Some language's keyword, macro, type or pattern each.
const NUMBERS: &str = "_ __ arg_ EOF NULL RAND_MAX L_tmpnam errno stdin linux __LINE__ _Bool Some Ok \
    Err None __debug__ size_t string vector String co_await wchar_t int64 true";

in_every_language!(a_starter_renames_what_its_language_reserves);
fn a_starter_renames_what_its_language_reserves(language: &str, extension: &str) {
    let arrays = ARRAYS.split(' ').map(|name| (name, "int[]", "[1]"));
    let all = arrays.chain(NUMBERS.split(' ').map(|name| (name, "int", "1")));
    let (params, input): (Vec<_>, Vec<_>) = all
        .map(|(name, ty, value)| {
            (format!("{{ name = '{name}', type = '{ty}' }}"), format!("{name} = {value}"))
        })
        .unzip();
    let (desk, file) = (Desk::new(), format!("a.{extension}"));
    desk.write(
        "problem.toml",
        format!(
            "title = 'Names'\n[signature]\nparams = [{}]\nreturns = 'int'\n\
             [[cases]]\ninput = {{ {} }}\nexpected = 0\n",
            params.join(", "),
            input.join(", ")
        ),
    );
    desk.judge(&format!("new . -o {file}")).exits(0);
    desk.judge(&format!("submit {file}")).exits(0);
    let starter = desk.read(&file);
    let names: Vec<_> = starter.split(|it: char| !it.is_alphanumeric() && it != '_').collect();
    assert_eq!(names.contains(&"box"), language != "rust", "{starter}");
    assert!(
        names.contains(&"arr") && names.contains(&if language == "ruby" { "n" } else { "N" }),
        "{starter}"
    );
}
