//! Constraints in, a problem file out.

use std::path::Path;

use judge_model::problem::{CaseData, Origin, Problem};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::import::{Options, import_with_statement};

const TABLE: &str = "입출력 예\nn\tk\tbag\tword\ttags\tgrid\tresult\n\
                     3\t2\t[1, 2, 3]\t\"ab\"\t[\"a\", \"bc\"]\t[[0, 1], [1, 1]]\t0\n";

fn file(constraints: &str) -> String {
    let text = format!("제한사항\n{constraints}\n{TABLE}");
    import_with_statement(&text, &Options::default(), &|it| it.english).unwrap().0.toml
}

fn load(file: &str) -> Problem {
    crate::load::from_text(file, Path::new("p"), "p".to_owned(), Origin::BuiltIn)
        .unwrap_or_else(|error| panic!("{error:?}\n{file}"))
}

/// The bounds, as `name: keys` with `; ` between, and whether they are said to be all.
fn proposed(constraints: &str) -> (String, bool) {
    let file = file(constraints);
    let bounds = file.lines().filter_map(|line| {
        let (name, rest) = line.strip_prefix("    { name = \"")?.split_once("\", type")?;
        Some(format!("{name}: {}", rest.split_once(", ")?.1.strip_suffix(" },")?))
    });
    let confirmed = load(&file.replace("confirmed = false", "confirmed = true"));
    (bounds.collect::<Vec<_>>().join("; "), confirmed.bounds_suffice)
}

#[test]
fn sentences_become_bounds() {
    for (constraints, bounds) in [
        ("-7 <= n <= 70,000", "n: min = -7, max = 70000"),
        ("0 < n, k < 10^3", "n: min = 1, max = 999; k: min = 1, max = 999"),
        ("1 ≤ k < n ≤ 77", r#"n: min = 2, max = 77; k: min = 1, max = "min(76, n - 1)""#),
        ("2 ≤ bag의 길이 = n ≤ 77", r#"n: min = 2, max = 77; bag: len = ["n"]"#),
        (
            "2 ≤ bag의 길이 = m ≤ 77\n0 ≤ k ≤ m - 1",
            r#"k: min = 0, max = "len(bag) - 1"; bag: len = [2, 77]"#,
        ),
        ("1 ≤ bag[i] ≤ 2^31 - 1", "bag: min = 1, max = 2147483647"),
        ("1 ≤ word, tags의 길이 ≤ 7", "word: len = [1, 7]; tags: len = [1, 7]"),
        ("1 ≤ grid의 길이 = grid[i]의 길이 ≤ 7", "grid: len = [1, 7], square = true"),
        ("바구니의 수 n은 77 이하의 자연수입니다.", "n: min = 1, max = 77"),
        ("배열 bag, tags의 크기: 7 이하의 자연수", "bag: len = [1, 7]; tags: len = [1, 7]"),
        ("k는 0 이상 7 미만인 자연수입니다.", "k: min = 0, max = 6"),
        ("word의 길이는 77 이하입니다.", "word: len = [1, 77]"),
        ("bag은 1 이상 7 이하의 정수로 이루어진 배열입니다.", "bag: min = 1, max = 7"),
        (
            "tags의 길이는 2 이상 7 이하입니다. tags의 원소는 'a', 'b', 'c'로 이루어진 길이가 3 이하인 문자열입니다.",
            r#"tags: len = [[2, 7], [1, 3]], alphabet = "abc""#,
        ),
        (
            "word는 소문자와 공백으로만 구성됩니다.",
            r#"word: alphabet = "abcdefghijklmnopqrstuvwxyz ""#,
        ),
        (r#"word는 "ab" 또는 "c d" 중 하나입니다."#, r#"word: one_of = ["ab", "c d"]"#),
        ("grid[y][x]는 0 혹은 1입니다.", "grid: one_of = [0, 1]"),
        ("bag에는 중복된 수가 없습니다.", "bag: distinct = true"),
        (
            "grid의 각 행은 [p, q] 꼴입니다.\n0 ≤ p ≤ 7",
            r#"grid: columns = [{ name = "p", min = 0, max = 7 }, { name = "q" }]"#,
        ),
    ] {
        assert_eq!(proposed(constraints), (bounds.to_owned(), true), "{constraints}");
    }
}

#[test]
fn what_is_unsure_is_listed_and_bounds_nothing() {
    for sentence in [
        "1 ≤ bag ≤ 7",
        "1 ≤ word ≤ 7",
        "1 ≤ bag[0] ≤ 7",
        "1 ≤ bag[k] ≤ 7",
        "1 ≤ n + k ≤ 7",
        "1 ≤ bag의 원소의 합 ≤ 7",
        "1 ≤ grid의 행의 길이 ≤ 7",
        "n이 홀수이면 1 ≤ k ≤ 7",
        "n이 홀수인 경우 k는 7 이하입니다.",
        "n은 7 이하가 아닙니다.",
        "n은 길이가 7 이하인 자연수입니다.",
        "n은 1 또는 3으로 이루어져 있습니다.",
        "bag의 길이는 2 이상입니다.",
        "1 ≤ tags[i]의 길이 ≤ 7",
        "bag과 tags는 서로 다릅니다.",
        "n ≤ 99999999999999999999",
        "1 ≤ x < grid[i][j]",
    ] {
        assert_eq!(proposed(sentence), (String::new(), false), "{sentence}");
        assert!(file(sentence).contains(&format!("\n# - {sentence}\n")), "{sentence}");
    }
    assert_eq!(proposed("- n이 홀수일 때\n  - k ≤ 5\n- k ≤ 7").0, "k: max = 7");
    assert_eq!(proposed("k ≤ 7\n정확성 테스트 제한 사항\nk ≤ 5").0, "k: max = 7");
}

#[test]
fn a_sentence_that_is_left_out_says_why() {
    for (sentence, bounds, cause) in [
        ("5 ≤ n ≤ 7", "", "an example contradicts it"),
        ("1 ≤ bag[i] ≤ 10^12", "", "--type bag=long[]"),
        ("n은 7 이하이며, 홀수입니다.", "n: max = 7", "taken in part"),
        ("1 ≤ k ≤ n * n", "k: min = 1", "taken in part"),
    ] {
        assert_eq!(proposed(sentence), (bounds.to_owned(), false), "{sentence}");
        assert!(file(sentence).contains(cause), "{sentence}");
    }
}

#[test]
fn a_rule_in_the_story_keeps_the_bounds_from_sufficing() {
    for (story, suffice) in [("가방을 받습니다.", true), ("bag과 word는 길이가 같습니다.", false)]
    {
        let text = format!("{story}\n제한사항\nn ≤ 7\n{TABLE}");
        let (imported, _) =
            import_with_statement(&text, &Options::default(), &|it| it.english).unwrap();
        assert_eq!(imported.toml.contains("bounds_suffice = false"), !suffice, "{story}");
        assert_eq!(imported.toml.contains(story), !suffice, "{story}");
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), ..Config::with_cases(128) })]

    #[test]
    fn any_proposal_loads_and_admits_the_examples(
        constraints in "((-?[0-9]|10\\^18|[nkmp]|n - 1|(bag|word|tags|grid)(\\[i\\])?(의 길이)?)( ≤ | < | = |, )){1,3}\
                        ([0-9]{1,2}|[nkm]|bag의 길이)\n|grid\\[i\\]는 \\[p, [qn]\\] 꼴\n|[\\x00-\\x08\"#\\\\가]{1,4}\n"
            .prop_recursive(3, 8, 2, |part| (part.clone(), part).prop_map(|(a, b)| a + &b))
    ) {
        let problem = load(&file(&constraints).replace("confirmed = false", "confirmed = true"));
        let CaseData::Written(example) = &problem.cases[0].data else {
            panic!("an imported case is written out")
        };
        prop_assert!(problem.signature.check_bounds(&example.input).is_ok());
    }
}
