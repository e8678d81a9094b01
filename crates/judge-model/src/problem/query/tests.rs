use proptest::prelude::*;

use super::*;
use crate::draw;
use crate::random::Rng;
use crate::value::literal::parse;
use crate::value::strategies::seeded;

fn column(name: &str, ty: &str, tie: Option<Tie>, [low, high, step]: [i64; 3]) -> Column {
    Column {
        is_nullable: name == "BOSS",
        is_distinct: name == "ID",
        tie,
        supply: Supply { span: Some(Span { low, high, step }), ..Supply::default() },
        ..Column::new(name, ty.parse().unwrap())
    }
}

/// People with a boss, and their stays.
fn query() -> Query {
    let person = Some(Tie::References { table: 0, column: 0, has_orphans: false });
    let people =
        vec![column("ID", "INT", None, [1, 99, 1]), column("BOSS", "INT", person, [1, 1, 1])];
    let stays = vec![
        column("WHO", "INT", person, [1, 1, 1]),
        column("START", "DATE", None, [0, 864_000, 86_400]),
        column("END", "DATE", Some(Tie::After(1)), [0, 3, 1]),
    ];
    Query {
        tables: vec![
            Table::new("PEOPLE", people),
            Table { unique: vec![0, 1], ..Table::new("STAYS", stays) },
        ],
        columns: vec!["A".to_owned(), "B".to_owned()],
        named: Vec::new(),
        order_by: Vec::new(),
    }
}

fn rows(json: &str) -> Value {
    query().visible(&parse(json).unwrap())
}

#[test]
fn rows_match_by_value_and_ties_come_in_any_order() {
    let reference = parse(r#"[[1, "x", "Al"], [2, "y", "AL "], [3.5, null, "Bo"]]"#).unwrap();
    let matches = |order: &[usize], actual: &str| query().matches(&reference, order, &rows(actual));
    assert!(matches(&[2], r#"[["02", "y"], [1.0, "x"], ["3.50", null]]"#));
    assert!(!matches(&[0], r#"[[2, "y"], [1, "x"], [3.5, null]]"#));
    assert!(!matches(&[2], r#"[[3.5, null], [1, "x"], [2, "y"]]"#));
    assert!(matches(&[], r#"[[3.5, null], [1, "x"], [2, "y"]]"#));
    assert!(!matches(&[], r#"[[3.5, ""], [1, "x"], [2, "y"]]"#));
    assert!(!matches(&[], r#"[[3.5, null], [1, "X"], [2, "y"]]"#));
    assert!(!matches(&[], r#"[[3.5, null], [1, "x"], [1, "x"]]"#));
}

#[test]
fn a_difference_is_named_only_where_it_is_sure() {
    let difference = |actual: &str, headings: &str| {
        let headings: Vec<_> = headings.chars().map(String::from).collect();
        query().difference(&rows(r#"[[1, "2020-01-02"], [2, "z"]]"#), &rows(actual), &headings)
    };
    assert_eq!(difference("[[1]]", "A"), RowDifference::ColumnCount { actual: 1 });
    assert_eq!(difference(r#"[["z", 2]]"#, "ba"), RowDifference::ColumnOrder);
    assert_eq!(difference(r#"[[2, "z"], [1, "2020-01-02"]]"#, "BA"), RowDifference::Order);
    for (date, is_format) in
        [("2020-01-02 10:00:00", true), ("20-01-02", true), ("2020-02-01", false)]
    {
        let found = difference(&format!(r#"[[1, "{date}"], [2, "z"]]"#), "AB");
        let (expected, actual) = (Value::String("2020-01-02".into()), Value::String(date.into()));
        assert_eq!(
            found,
            RowDifference::Column { index: 1, expected, actual, is_only_format: is_format }
        );
    }
    let [missing, extra] =
        [r#"[1, "2020-01-02"]"#, r#"[2, "z"]"#].map(|row| (vec![parse(row).unwrap()], 1));
    assert_eq!(
        difference(r#"[[2, "z"], [2, "z"]]"#, "AB"),
        RowDifference::Rows { missing, extra, are_repeats: true }
    );
}

#[test]
fn rows_with_other_ids_are_other_rows() {
    let query = Query { columns: vec!["ID".to_owned(), "B".to_owned()], ..query() };
    let found = query.difference(&rows("[[1, 7]]"), &rows("[[2, 7]]"), &query.columns);
    assert!(matches!(found, RowDifference::Rows { .. }), "{found:?}");
}

#[test]
fn a_broken_rule_is_named_with_its_place() {
    let stay = r#"[1, "2020-01-02", "2020-01-02"]"#;
    for (people, stays, complaint) in [
        ("[1, null], [1, 1]", stay, "PEOPLE: two rows agree in ID"),
        ("[1, 2], [2, 1]", stay, "PEOPLE: BOSS leads in a circle"),
        ("[null, null]", stay, "PEOPLE[0].ID: it cannot be NULL"),
        ("[2, null]", stay, "STAYS[0].WHO: the row that it refers to is missing"),
        ("[1, null]", "", "STAYS: it must have a row"),
        (
            "[1, null]",
            r#"[1, "2020-01-02", "2020-01-01"]"#,
            "STAYS[0].END: it cannot be earlier than START",
        ),
        (
            "[1, null]",
            r#"[1, "2020-02-30", "x"]"#,
            r#"STAYS[0]: START is DATE, which cannot hold "2020-02-30""#,
        ),
        ("[1]", stay, "PEOPLE[0]: a row is a list of 2 values: ID, BOSS"),
    ] {
        let query = query();
        let admit = |(table, rows): (&Table, _)| table.admit(parse(&format!("[{rows}]")).unwrap());
        let tables: Result<Vec<_>, _> =
            query.tables.iter().zip([people, stays]).map(admit).collect();
        assert_eq!(tables.and_then(|tables| query.check(&tables)).unwrap_err().english, complaint);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn drawn_rows_keep_the_rules_and_read_back(seed: i64, size in 1..40_usize, has_many_ties: bool) {
        let query = query();
        let tables = draw::tables(&query, &Rng::new(seed), size, has_many_ties);
        prop_assert_eq!(query.check(&tables), Ok(()));
        for (table, rows) in query.tables.iter().zip(tables) {
            prop_assert_eq!(table.admit(parse(&rows.to_string()).unwrap()), Ok(rows));
        }
    }

    #[test]
    fn a_number_matches_however_it_is_spelled(int in -(1_i64 << 53)..1 << 53, shift in 0..54) {
        let int = int >> shift;
        let table = |cell| Value::List(vec![Value::List(vec![cell, Value::Null])]);
        for same in [Value::Double(int as f64), Value::String(format!("{int}.00"))] {
            prop_assert!(query().matches(&table(Value::Int(int)), &[], &table(same.clone())));
            prop_assert!(!query().matches(&table(Value::Int(int + 1)), &[], &table(same)));
        }
    }

    #[test]
    fn without_its_orphans_no_row_refers_to_a_lost_one(seed: i64) {
        let query = query();
        let drawn = draw::tables(&query, &Rng::new(seed), 12, false);
        let mut tables: Vec<_> = drawn.iter().map(rows_of).collect();
        tables[0].pop();
        query.drop_orphans(&mut tables);
        let has_person = |key: &Value| *key == Value::Null || tables[0].iter().any(|row| row[0] == *key);
        prop_assert!(tables[0].iter().all(|row| has_person(&row[1])));
        prop_assert!(tables[1].iter().all(|row| has_person(&row[0])));
    }
}
