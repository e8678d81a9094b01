use std::path::Path;

use judge_model::Worded;
use judge_model::draw::{self, Shape};
use judge_model::problem::{Origin, Range, Signature};
use judge_model::random::Rng;
use judge_model::value::literal;
use judge_model::value::strategies::seeded;
use proptest::{prop_assert_eq, proptest};

use crate::load::from_text;

/// The keys of a parameter `x`, a value that keeps them and one that does not, beside `n = 3` and
/// `a = ["p", "q"]`.
const VOCABULARY: [(&str, &str, &str); 20] = [
    (
        "type = 'int[][]', len = [1, 5], min = 200, max = 300, columns = [{ name = 'u' }]",
        "[[200]]",
        "[[1]]",
    ),
    ("type = 'int', min = -1, max = 'n - 1'", "2", "3"),
    ("type = 'long', min = 'max(2, n - 9)', max = 'min(99, n + 1)'", "4", "1"),
    ("type = 'double[]', min = -0.5, max = 2, len = [0, 'n']", "[2.0]", "[2.5]"),
    ("type = 'bool[]', len = 'len(a)'", "[true, false]", "[true]"),
    ("type = 'string', len = [1, 3], alphabet = 'abc', distinct = true", r#""ca""#, r#""aca""#),
    ("type = 'string', one_of = ['up', 'down']", r#""up""#, r#""left""#),
    ("type = 'int[]', len = [1, 9], min = 0, max = 8, distinct = true", "[3, 1]", "[1, 3, 1]"),
    ("type = 'int[]', len = [1, 9], min = 0, max = 8, sorted = true", "[1, 1, 3]", "[3, 1]"),
    ("type = 'int[]', min = 1, max = 'n', permutation = true", "[3, 1, 2]", "[1, 2]"),
    ("type = 'string[]', permutation_of = 'a'", r#"["q", "p"]"#, r#"["p", "p"]"#),
    (
        "type = 'string[]', len = [1, 'len(a)'], drawn_from = 'a', distinct = true",
        r#"["q"]"#,
        r#"["r"]"#,
    ),
    (
        "type = 'string[]', len = [[1, 5], [1, 5]], rectangular = true",
        r#"["ab", "ca"]"#,
        r#"["ab", "c"]"#,
    ),
    (
        "type = 'int[][]', len = 'n', square = true",
        "[[0,0,0], [0,0,0], [0,0,0]]",
        "[[0], [0], [0]]",
    ),
    (
        "type = 'int[][]', len = [[1, 4], [2]], min = 0, max = 1, distinct = true",
        "[[0, 1], [1, 0]]",
        "[[0, 1], [0, 1]]",
    ),
    (
        "type = 'int[][]', len = [1, 5], columns = [{ name = 'u', min = 1, max = 'n' }, { name = 'v', one_of = [7] }]",
        "[[3, 7]]",
        "[[3, 7, 7]]",
    ),
    (
        "type = 'int[][]', tree = { nodes = [1, 'n'] }",
        "[[1, 2], [3, 2]]",
        "[[1, 2], [3, 2], [1, 3]]",
    ),
    ("type = 'int[][]', graph = { nodes = [0, 'n - 1'] }", "[[0, 2]]", "[[0, 2], [2, 0]]"),
    (
        "type = 'int[][]', graph = { nodes = [1, 'n'], connected = true }",
        "[[1, 2], [2, 3], [3, 1]]",
        "[[1, 2]]",
    ),
    (
        "type = 'int[][]', graph = { nodes = [1, 'n'] }, columns = [{ name = 'cost', min = 1, max = 5 }]",
        "[[1, 2, 5]]",
        "[[1, 4, 5]]",
    ),
];

fn signature(keys: &str, example: &str) -> Result<Signature, String> {
    let text = format!(
        "title = 'T'\n[signature]\nreturns = 'int'\nparams = [\n{{ name = 'x', {keys} }},\n\
         {{ name = 'n', type = 'int', min = 1, max = 30 }},\n\
         {{ name = 'a', type = 'string[]', len = [[1, 9], [1, 2]], alphabet = 'pqrs', distinct = true }},\n]\n\
         [[cases]]\ninput = {{ x = {example}, n = 3, a = ['p', 'q'] }}\nexpected = 0"
    );
    let problem = from_text(&text, Path::new("p.toml"), "p".to_owned(), Origin::BuiltIn);
    problem.map(|problem| problem.signature).map_err(|error| error.message().english)
}

#[test]
fn each_bound_takes_what_keeps_it_and_refuses_what_breaks_it() {
    for (keys, kept, broken) in VOCABULARY {
        let signature = signature(keys, kept).unwrap();
        let is_valid = |x| {
            let input = literal::parse(&format!(r#"[{x}, 3, ["p", "q"]]"#)).unwrap();
            signature.check_bounds(&signature.admit(input).unwrap()).is_ok()
        };
        assert_eq!([kept, broken].map(is_valid), [true, false], "{keys}");
    }
}

#[test]
fn a_senseless_bound_is_refused_at_its_line() {
    for (keys, cause) in [
        ("type = 'int', max = 'm'", "`m` is not a parameter"),
        ("type = 'int', max = 'n * 2'", "is no bound"),
        ("type = 'int', max = 'max(9, n)'", "is no bound"),
        ("type = 'int', max = 'a'", "`a` is no integer"),
        ("type = 'int', max = 'len(n)'", "`len(n)` is no integer"),
        ("type = 'int', max = 'x'", "in a circle"),
        ("type = 'int', one_of = ['a']", "expected `int`"),
        ("type = 'int', drawn_from = 'a'", "`drawn_from` needs"),
        ("type = 'int', distinct = true", "`distinct` needs"),
        ("type = 'int[]', len = [-1, 2]", "0 or more"),
        ("type = 'int[]', permutation = true", "`min` and `max`"),
        ("type = 'int[]', square = true", "`square` needs"),
        ("type = 'int[][]', tree = { nodes = 'n' }", "the first and the last"),
        ("min = 1", "missing key `type`"),
    ] {
        let error = signature(keys, "1").unwrap_err();
        assert!(error.starts_with("p.toml:5:") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_draw_keeps_to_its_type_and_to_memory() {
    let most = |keys: &str, example, size| {
        let mut signature = signature(keys, example).unwrap();
        signature.params[1].bounds.numbers = Range::between(1, 1 << 40);
        draw::input(&signature, &Rng::new(1), size, Shape::Most).map(|mut input| input.remove(0))
    };
    assert_eq!(most("type = 'int', max = 'n'", "1", 1), Some(i64::from(i32::MAX).into()));
    let square = most("type = 'bool[][]', square = true", "[]", 1_000_000).unwrap();
    assert_eq!(square.length(), Some(draw::MOST_ELEMENTS.isqrt()));
    let words =
        most("type = 'string[][]', columns = [{ name = 'u', len = [1, 99999] }]", "[]", 100_000);
    assert!(words.unwrap().to_string().len() < draw::MOST_ELEMENTS);
    for keys in [
        "type = 'int[][]', len = [1000000000], graph = { nodes = [1, 100000] }",
        "type = 'int[]', min = 1, max = 1000000000, permutation = true",
    ] {
        assert_eq!(most(keys, "[]", 1), None, "{keys}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_is_drawn_keeps_its_bounds(seed: i64, size in 1..40_usize, shape in 0..Shape::NAMED.len(), row in 0..VOCABULARY.len()) {
        let (keys, example, _) = VOCABULARY[row];
        let signature = signature(keys, example).unwrap();
        let input = draw::input(&signature, &Rng::new(seed), size, Shape::NAMED[shape].1).unwrap();
        prop_assert_eq!(signature.check_bounds(&input), Ok(()), "{}", keys);
        prop_assert_eq!(signature.admit(judge_model::value::Value::List(input.clone())), Ok(input));
    }
}
