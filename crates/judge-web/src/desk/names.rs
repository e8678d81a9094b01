//! The names of further files for one problem: `a.conflict-1.py` and `a.try-2.py` beside `a.py`.

pub const CONFLICT: &str = "conflict";
pub const TRY: &str = "try";

pub fn numbered(name: &str, kind: &str, number: usize) -> String {
    let original = original(name).unwrap_or_else(|| name.to_owned());
    let (stem, extension) = original.rsplit_once('.').unwrap_or((name, ""));
    format!("{stem}.{kind}-{number}.{extension}")
}

/// `None` unless the name is a numbered one.
pub fn original(name: &str) -> Option<String> {
    let (rest, extension) = name.rsplit_once('.')?;
    let (stem, mark) = rest.rsplit_once('.')?;
    let (kind, number) = mark.split_once('-')?;
    let is_numbered = [CONFLICT, TRY].contains(&kind) && number.parse::<usize>().is_ok();
    is_numbered.then(|| format!("{stem}.{extension}"))
}

#[test]
fn a_copy_of_a_copy_is_named_after_the_original() {
    assert_eq!(numbered("1. 합/a.b.try-2.py", CONFLICT, 1), "1. 합/a.b.conflict-1.py");
    assert_eq!(original("a.conflict-1.py").as_deref(), Some("a.py"));
    assert_eq!(original("a.try-again.py"), None);
}
