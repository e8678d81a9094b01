use proptest::prelude::*;

use super::*;
use crate::value::literal;
use crate::value::strategies::seeded;

fn params(declared: &str) -> Vec<Param> {
    let param = |text: &str| {
        let (name, ty) = text.split_once(':').unwrap();
        Param::unbounded(name, ty.parse().unwrap())
    };
    declared.split_whitespace().map(param).collect()
}

fn values(json: &str) -> Vec<Value> {
    literal::parse(json).unwrap().as_list().unwrap().to_vec()
}

#[test]
fn values_and_their_text_give_each_other() {
    for (declared, layout, input, text) in [
        ("", "", "[]", ""),
        ("a:int b:double", "{b} + {a}", "[-1, 2.5]", "2.5 + -1\n"),
        ("a:string b:string", "{a} {b}", r#"["x", "y z"]"#, "x y z\n"),
        ("a:string", "{a}", r#"["3\n1 2"]"#, "3\n1 2\n"),
        ("a:int[]", "{len(a)}\n{a}", "[[4, 5]]", "2\n4 5\n"),
        ("a:string[] k:int", "{a}\n{k}", r#"[["p q", "r"], 7]"#, "p q\nr\n7\n"),
        ("a:int[][] b:int[][]", "{len(a)}\n{a}\n{b}", "[[], [[1, 2], [3]]]", "0\n1 2\n3\n"),
    ] {
        let params = params(declared);
        let stdin = Stdin::parse(layout, &params).unwrap();
        assert_eq!(stdin.text(&values(input)), text);
        for typed in [text.to_owned(), text.replace('\n', "\r\n")] {
            assert_eq!(stdin.read(&typed, &params), Ok(values(input)), "{typed:?}");
        }
    }
}

#[test]
fn a_faulty_layout_is_refused_with_its_cause() {
    for (declared, layout, cause) in [
        ("a:int b:int", "{a}", "`{b}` exactly once"),
        ("a:int", "{a} {a}", "`{a}` exactly once"),
        ("a:int b:int", "{a}{b}", "with spaces between"),
        ("size:int", "{sise}", "`size`"),
        ("a:int", "{len(a)} {a}", "has no length"),
        ("a:int[] k:int", "{a} {k}", "last on its line"),
        ("a:string[] k:int", "{k} {a}", "a line of its own"),
        ("a:int[][][]", "{a}", "at most two"),
    ] {
        let message = Stdin::parse(layout, &params(declared)).unwrap_err().english;
        assert!(message.contains(cause), "{layout}: {message}");
    }
}

#[test]
fn a_text_that_does_not_fit_is_refused_with_its_place() {
    for (declared, layout, text, cause) in [
        ("a:int b:int", "{a} {b}", "1 2 3", "line 1: b: expected one int, found \"2 3\""),
        ("a:int b:int", "{a}\n{b}", "1", "line 2: the input ends"),
        ("a:int", "{a}", "1\n2", "longer than its 1 line"),
        ("a:int[]", "{len(a)}\n{a}", "3\n1 2", "given as 3, but is 2"),
        ("a:string[]", "{len(a)}\n{a}", "99999999999\nx", "line 3: the input ends"),
        ("a:string[] b:string[]", "{a}\n{b}", "x\ny", "where `a` ends"),
    ] {
        let params = params(declared);
        let message = Stdin::parse(layout, &params).unwrap().read(text, &params).unwrap_err();
        assert!(message.english.contains(cause), "{text}: {}", message.english);
    }
}

#[test]
fn only_trailing_white_space_does_not_count() {
    assert_eq!(significant_output(" a  b \t\r\n\nc\r\n \n\n"), " a  b\n\nc");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_a_report_shows_reads_back(k: i32, grid: Vec<Vec<i32>>, words in prop::collection::vec(r#"[a가"\\ ]{0,3}"#, 0..4)) {
        let params = params("k:int grid:int[][] words:string[]");
        let stdin = Stdin::parse("{len(grid)} {k} {len(words)}\n{grid}\n{words}", &params).unwrap();
        let input = values(&format!("[{k}, {grid:?}, {words:?}]"));
        prop_assert_eq!(stdin.read(&stdin.shown(&input).to_string(), &params), Ok(input));
    }

    #[test]
    fn what_it_takes_fits_the_parameters(text in "[012a \n\"-]{0,12}") {
        let params = params("k:int grid:int[][]");
        if let Ok(input) = Stdin::parse("{k}\n{grid}", &params).unwrap().read(&text, &params) {
            prop_assert!(params.iter().zip(input).all(|(param, it)| param.ty.admit(it).is_ok()));
        }
    }
}
