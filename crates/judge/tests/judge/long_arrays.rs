//! An array in a problem file is read alike at any length.

use crate::desk::{Desk, problem};

#[test]
fn a_spelling_is_taken_or_refused_whatever_the_length() {
    for (element, code) in [(r#""a\/b""#, 0), (r#""\ud83d\ude00""#, 0), (r#""\ud83d""#, 2)] {
        for count in [1, 2000] {
            let array = format!("[{}]", vec![element; count].join(", "));
            let desk = Desk::new();
            desk.write("a.toml", problem("string[]", "int", &[(array, "0")]));
            desk.judge("show a.toml").exits(code);
        }
    }
}
