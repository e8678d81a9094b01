//! SQL problems: verdicts, explanations and problem files. `sql_server` has the server's guards.

use serde_json::{Value, json};

use crate::desk::{Desk, verdicts};

const SCHEMA: &str = r#"
[[tables]]
name = "PETS"
columns = [
    { name = "ID", type = "INT", distinct = true, between = [1, 999] },
    { name = "NAME", type = "VARCHAR(9)", nullable = true, among = ["a'\\", "Bo", "나비"] },
    { name = "BORN", type = "DATETIME", between = ["2020-01-01", "2020-01-09"] },
]
"#;
const PROBLEM: &str = r#"
title = "Named pets, the eldest first"
programs.reference = "reference.sql"
[query]
schema = "schema.toml"
tables = ["PETS"]
columns = ["NAME", "DAY"]
named = ["DAY"]
order_by = ["BORN"]
[[cases]]
sample = true
input.PETS = [[1, "나비", "2020-01-02"], [2, "a'\\", "2020-01-02"], [3, "Bo", "2020-01-01"]]
expected = [["Bo", "2020-01-01"], ["나비", "2020-01-02"], ["a'\\", "2020-01-02"]]
[[cases]]
draw = { seed = 1, size = 30, count = 2 }
"#;
pub const RIGHT: &str =
    "SELECT NAME, DATE(BORN) DAY FROM PETS WHERE NAME IS NOT NULL ORDER BY BORN";

pub fn pets() -> Desk {
    let desk = Desk::new();
    desk.write("schema.toml", SCHEMA).write("problem.toml", PROBLEM);
    desk.write("reference.sql", RIGHT.replace(" FROM", ", BORN FROM"));
    desk
}

/// The report of each query, all from one server.
pub fn reports(desk: &Desk, queries: &[&str], options: &str) -> Vec<Value> {
    for (number, query) in (10..).zip(queries) {
        desk.write(&format!("{number}.sql"), query);
    }
    let report = desk.judge(&format!("verify --format json {options}")).json();
    let reports = report["submissions"].as_array().unwrap().clone();
    assert_eq!(reports.len(), queries.len(), "{report:#}");
    reports
}

#[test]
fn a_query_passes_as_people_write_it() {
    needs!("sql");
    let queries = [
        RIGHT,
        &format!("-- 코드;\r\n/* ; */ {RIGHT}, ID DESC;; # done\r\n--"),
        &format!("SET @unused = ';'; SELECT 1; {}", RIGHT.to_lowercase()),
        "SELECT NAME, DATE_FORMAT(BORN, '%Y-%m-%d') day FROM pets WHERE NAME <> '' GROUP BY ID ORDER BY 2",
        &RIGHT.replace(" DAY ", " rownum "),
    ];
    let reports = reports(&pets(), &queries, "");
    for report in &reports {
        assert_eq!(verdicts(report), ["passed"; 3], "{report:#}");
    }
    let warnings: Vec<_> =
        reports.iter().map(|it| it["warnings"].as_array().unwrap().len()).collect();
    assert_eq!(warnings, [0, 0, 0, 0, 1]);
    assert_eq!(
        reports[0]["cases"][0]["columns"]["input"],
        json!({ "PETS": ["ID", "NAME", "BORN"] })
    );
}

#[test]
fn a_wrong_result_is_explained_on_the_fewest_rows() {
    needs!("sql");
    let mistakes = [
        (RIGHT.replace("WHERE NAME IS NOT NULL", ""), 1, "1 row(s) should not be there"),
        (RIGHT.replace("NAME IS NOT NULL", "NAME = 'bo'"), 1, "1 row(s) are missing"),
        (RIGHT.replace("BY BORN", "BY BORN DESC"), 2, "The rows are right, but out of order"),
        (RIGHT.replace("DATE(BORN)", "BORN"), 1, "The dates in DAY have another format"),
        (RIGHT.replace("NAME,", "ID, NAME,"), 1, "3 column(s), not 2"),
        (
            RIGHT.replace("NAME, DATE(BORN) DAY", "DATE(BORN) DAY, NAME"),
            1,
            "out of order; it should be NAME, DAY",
        ),
    ];
    let queries: Vec<_> = mistakes.iter().map(|(query, ..)| &**query).collect();
    for (report, (_, rows, words)) in
        reports(&pets(), &queries, "--explain-time 60").iter().zip(&mistakes)
    {
        let finding = &report["findings"][0];
        assert_eq!(finding["input"]["PETS"].as_array().unwrap().len(), *rows, "{finding:#}");
        assert!(finding["message"].as_str().unwrap().contains(words), "{finding:#}");
    }
}

#[test]
fn an_error_is_placed_on_its_line() {
    needs!("sql");
    let queries = [
        "SET @a = 1;\n\nSELECT NAME\nFORM PETS x",
        "SELECT NAME,\n    AGE\nFROM PETS",
        "-- SELECT",
        "SELECT (SELECT NAME FROM PETS), 1",
        "SELECT NAME,\nDATEFORMAT(BORN) FROM PETS",
        "SELECT ID AS `rownum`, NAME AS N\nFROM PETS WHERE N > '' AND rownum < 3",
        "SELECT 1, 2 UNION SELECT 1",
        "USE mine",
    ];
    let reports = reports(&pets(), &queries, "");
    let outputs: Vec<_> = reports.iter().map(|it| it["compile_output"].as_str().unwrap()).collect();
    assert!(outputs[0].starts_with("10.sql:4: You have an error"), "{outputs:?}");
    assert!(outputs[1].starts_with("11.sql:2: Unknown column 'AGE'"), "{outputs:?}");
    assert!(outputs[2].contains("no SELECT"), "{outputs:?}");
    assert_eq!(reports[3]["verdict"], "runtime_error");
    assert!(outputs[5].starts_with("15.sql: Unknown column 'N'"), "{outputs:?}");
    assert!(outputs[6].contains("different number of columns"), "{outputs:?}");
    assert_eq!(outputs[7], "17.sql: Access denied to database 'mine' (MySQL 1044)\n");
    assert!(outputs[4].starts_with("14.sql:2: FUNCTION DATEFORMAT does not"), "{outputs:?}");
}

#[test]
fn oracles_dialect_gets_no_verdict() {
    needs!("sql");
    let desk = pets();
    desk.write("a.sql", "SELECT NAME,\n  NAME || 'km' AS DAY FROM PETS");
    desk.judge("submit a.sql")
        .exits(2)
        .complains("a.sql:2: this looks like Oracle's dialect (`||`)");
    desk.write("b.sql", "SELECT NAME, TO_CHAR(BORN, 'YYYY-MM-DD') FROM PETS");
    desk.write("c.sql", "SELECT * FROM (SELECT NAME, BORN FROM PETS) WHERE ROWNUM = 1");
    desk.write("e.sql", "SELECT NAME, ID || 'cm' day FROM PETS")
        .write("f.sql", "SELECT 1, SYSDATE");
    desk.write("d.sql", "SELECT NAME, BORN FROM PETS GROUP BY (NAME, BORN)");
    reports(&desk, &[RIGHT], "");
}

#[test]
fn a_counterexample_is_shown_as_tables_and_can_be_kept() {
    needs!("sql");
    let desk = pets();
    desk.write("a.sql", RIGHT.replace("WHERE NAME IS NOT NULL", ""));
    desk.judge("stress a.sql --seed 1 --save").exits(1).says("    extra  NULL  2020-01-0");
    roxmltree::Document::parse(&desk.judge("submit a.sql --format junit").exits(1).stdout).unwrap();
    let run =
        desk.judge("run a.sql --locale ko").exits(1).says("1개 중 1개 성공").says("(행 없음)");
    run.says("PETS 〉\n    ID  NAME  BORN\n     1  나비  2020-01-02 00:00:00\n");
}

#[test]
fn sql_and_the_other_languages_keep_to_their_own_problems() {
    let desk = pets();
    desk.write("a.py", "").write("a.undefined", "");
    desk.judge("submit a.py").exits(2).complains("a.py: an SQL problem takes only SQL");
    desk.judge("submit a.undefined -p mean").exits(2).complains("this problem is not for SQL");
    desk.judge("new mean --lang sql").exits(2).complains("this problem is not for SQL");
    desk.judge("new 59042 -o mine.sql").exits(0);
    desk.judge("debug mine.sql -o copy").exits(0);
    assert!(desk.read("copy/solution.sql").contains(
        "INSERT INTO `ANIMAL_OUTS` VALUES
('A402700'"
    ));
}

#[test]
fn a_reference_must_sort_as_its_problem_says() {
    needs!("sql");
    let desk = pets();
    desk.write("reference.sql", desk.read("reference.sql").replace("ORDER BY BORN", ""));
    desk.judge("check .").exits(1).says("has no ORDER BY");
}

#[test]
fn a_faulty_schema_or_row_is_named_with_its_place() {
    for (file, old, new, complaint) in [
        (
            "schema.toml",
            "VARCHAR(9)",
            "TEXT",
            "schema.toml:6:14: PETS.NAME: `TEXT` is no column type",
        ),
        ("schema.toml", "[1, 999]", "[9, 1]", "schema.toml:5:14: PETS.ID: `between` is the least"),
        ("schema.toml", "\"BORN\"", "\"a`b\"", "schema.toml:7:14: a name is up to 64 ASCII"),
        (
            "schema.toml",
            "nullable = true",
            "references = 'PETS.ID'",
            "is no earlier VARCHAR(9) column",
        ),
        ("problem.toml", "[\"PETS\"]", "[\"PET\"]", "no table `PET`; did you mean `PETS`?"),
        ("problem.toml", "[3, \"Bo\"", "[3, 4", "PETS[2]: NAME is VARCHAR(9), which cannot hold 4"),
        ("schema.toml", "nullable = true", "one_of = ['Bo']", "`among` is not in `one_of`"),
        ("problem.toml", "programs.reference", "#", "needs a `reference`"),
    ] {
        let desk = pets();
        desk.write(file, desk.read(file).replacen(old, new, 1));
        desk.judge("show problem.toml").exits(2).complains(complaint);
    }
}
