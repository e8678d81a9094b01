-- Times are milliseconds since 1970, in UTC.

CREATE TABLE exams (
    id INTEGER PRIMARY KEY,
    started_at INTEGER NOT NULL,
    deadline INTEGER NOT NULL,
    -- Only if it was handed in before its deadline.
    handed_in_at INTEGER,
    is_reviewed INTEGER NOT NULL DEFAULT 0,
    -- A JSON list of built-in problems' ids.
    problems TEXT NOT NULL
) STRICT;

CREATE TABLE submissions (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    problem TEXT NOT NULL,
    is_built_in INTEGER NOT NULL,
    title TEXT NOT NULL,
    revision TEXT NOT NULL,
    language TEXT NOT NULL,
    verdict TEXT NOT NULL,
    score REAL NOT NULL,
    -- 'command', 'workbench' or 'verify'.
    channel TEXT NOT NULL,
    exam INTEGER REFERENCES exams
) STRICT;

-- Progress is counted from this index alone.
CREATE INDEX by_problem ON submissions (problem, is_built_in, verdict, score, at);
CREATE INDEX by_exam ON submissions (exam) WHERE exam IS NOT NULL;

-- The large part of a submission, kept apart so that lists do not read it.
CREATE TABLE details (
    submission INTEGER PRIMARY KEY REFERENCES submissions,
    file_name TEXT NOT NULL,
    source TEXT NOT NULL,
    -- JSON: see transcript.rs.
    transcript TEXT NOT NULL
) STRICT;
