//! What a problem can be about.

pub const TOPICS: [&str; 31] = [
    "array",
    "backtracking",
    "binary-search",
    "bits",
    "brute-force",
    "dp",
    "geometry",
    "graph",
    "greedy",
    "grid",
    "hash",
    "heap",
    "math",
    "parsing",
    "prefix-sum",
    "queue",
    "shortest-path",
    "simulation",
    "sorting",
    "sql-date",
    "sql-group",
    "sql-join",
    "sql-null",
    "sql-select",
    "sql-string",
    "sql-subquery",
    "stack",
    "string",
    "tree",
    "two-pointers",
    "union-find",
];

pub fn is_sql_topic(topic: &str) -> bool {
    topic.starts_with("sql-")
}
