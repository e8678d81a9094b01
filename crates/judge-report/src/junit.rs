//! JUnit XML: a test for each case of a submission, or for each file of a repository.
//!
//! It is written with `quick-xml` itself, as `quick-junit` drops the tabs from a solution's prints.

use std::io::{self, Write};
use std::time::Duration;

use judge_model::Verdict;
use judge_model::report::Report;
use quick_xml::Writer;
use quick_xml::escape::escape;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::checks::Checked;
use super::escape::{inert, inert_line};
use super::explain::{self, Explanation};
use super::summary::{Row, Status};
use super::{Locale, saved, words};

#[derive(Default)]
struct Test<'a> {
    name: String,
    class: &'a str,
    time: Option<Duration>,
    trouble: Option<Trouble>,
    prints: [&'a str; 2],
}

enum Trouble {
    /// Of this type.
    Failure(&'static str, Explanation),
    Error(String),
    Skipped(&'static str),
}

pub fn write_report(
    out: impl Write,
    name: &str,
    report: &Report,
    locale: Locale,
) -> io::Result<()> {
    let refusal = report.refusal.iter().map(|refusal| Test {
        name: "compile".to_owned(),
        class: &report.problem,
        trouble: Some(Trouble::Failure(
            Verdict::CompileError.name(),
            explain::refusal(refusal, locale),
        )),
        ..Test::default()
    });
    let own = report.cases.iter().map(|case| (words::case(case, locale), case));
    let saved = report.saved_cases.iter().map(|case| (saved::name(case, locale), case));
    let cases = own.chain(saved).map(|(name, case)| Test {
        class: &report.problem,
        time: case.time,
        trouble: if case.has_failed() {
            Some(Trouble::Failure(case.verdict.name(), explain::named_case(&name, case, locale)))
        } else {
            let reason = locale.pick("기댓값을 알 수 없음", "its answer is unknown");
            (!case.is_judged()).then_some(Trouble::Skipped(reason))
        },
        prints: [&case.stdout, &case.stderr],
        name,
    });
    write(out, name, &refusal.chain(cases).collect::<Vec<_>>())
}

pub fn write_rows(
    out: impl Write,
    rows: &[Row],
    requires_match: bool,
    locale: Locale,
) -> io::Result<()> {
    let tests = rows.iter().map(|Row { path, status }| {
        let (class, time, trouble) = match status {
            Status::Judged(judged) => {
                let failure =
                    judged.failure.clone().map(|why| Trouble::Failure(judged.verdict.name(), why));
                (judged.problem.as_str(), Some(judged.time), failure)
            }
            Status::Unmatched(reason) if requires_match => {
                let heading = words::unmatched(*reason, locale).to_owned();
                let why = Explanation { heading, body: String::new() };
                ("unjudged", None, Some(Trouble::Failure("unmatched", why)))
            }
            Status::Unmatched(reason) => {
                ("unjudged", None, Some(Trouble::Skipped(words::unmatched(*reason, locale))))
            }
            Status::Error(message) => ("unjudged", None, Some(Trouble::Error(inert(message)))),
        };
        Test { name: path.to_string_lossy().into_owned(), class, time, trouble, ..Test::default() }
    });
    write(out, "solutions", &tests.collect::<Vec<_>>())
}

pub fn write_checks(out: impl Write, checked: &[Checked]) -> io::Result<()> {
    let tests = checked.iter().map(|Checked { name, faults }| {
        let trouble = match faults {
            Ok(faults) => faults.first().map(|first| {
                let body = faults.iter().map(|fault| format!("{fault}\n")).collect();
                Trouble::Failure("faulty", Explanation { heading: first.heading.clone(), body })
            }),
            Err(message) => Some(Trouble::Error(inert(message))),
        };
        Test { name: name.clone(), class: "problem", trouble, ..Test::default() }
    });
    write(out, "problems", &tests.collect::<Vec<_>>())
}

fn write(out: impl Write, name: &str, tests: &[Test<'_>]) -> io::Result<()> {
    let count = |is_of_kind: fn(&Trouble) -> bool| {
        tests.iter().flat_map(|test| &test.trouble).filter(|trouble| is_of_kind(trouble)).count()
    };
    let counts = [
        ("tests", tests.len()),
        ("failures", count(|trouble| matches!(trouble, Trouble::Failure(..)))),
        ("errors", count(|trouble| matches!(trouble, Trouble::Error(_)))),
        ("disabled", count(|trouble| matches!(trouble, Trouble::Skipped(_)))),
    ]
    .map(|(key, count)| (key, count.to_string()));
    let counts = counts.each_ref().map(|(key, count)| (*key, count.as_str()));

    let mut xml = Writer::new_with_indent(io::BufWriter::new(out), b' ', 4);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let suites = xml.create_element("testsuites").with_attribute(("name", "judge"));
    suites.with_attributes(counts[..3].to_vec()).write_inner_content(|xml| {
        let suite = xml.create_element("testsuite").with_attribute(("name", &*inert_line(name)));
        let write_tests = |xml: &mut _| tests.iter().try_for_each(|test| write_test(xml, test));
        suite.with_attributes(counts).write_inner_content(write_tests).map(drop)
    })?;
    writeln!(xml.get_mut())?;
    xml.get_mut().flush()
}

fn write_test(xml: &mut Writer<impl Write>, test: &Test<'_>) -> io::Result<()> {
    let [name, class] = [&test.name, test.class].map(inert_line);
    let time = test.time.map(|time| format!("{:.3}", time.as_secs_f64()));
    let element = (xml.create_element("testcase"))
        .with_attributes([("name", &*name), ("classname", &*class)])
        .with_attributes(time.as_deref().map(|time| ("time", time)));
    element.write_inner_content(|xml| {
        test.trouble.iter().try_for_each(|trouble| write_trouble(xml, trouble))?;
        for (tag, text) in ["system-out", "system-err"].into_iter().zip(test.prints) {
            if !text.is_empty() {
                xml.create_element(tag).write_text_content(BytesText::new(&inert(text)))?;
            }
        }
        Ok(())
    })?;
    Ok(())
}

fn write_trouble(xml: &mut Writer<impl Write>, trouble: &Trouble) -> io::Result<()> {
    let (tag, message) = match trouble {
        Trouble::Failure(_, why) => ("failure", why.heading.as_str()),
        Trouble::Error(message) => ("error", message.as_str()),
        Trouble::Skipped(reason) => ("skipped", *reason),
    };
    // A reader turns a bare tab or line break in an attribute into a space.
    let message = escape(message).replace('\t', "&#9;").replace('\n', "&#10;");
    let element = xml.create_element(tag).with_attribute((&b"message"[..], message.as_bytes()));
    match trouble {
        Trouble::Failure(kind, why) => {
            element.with_attribute(("type", *kind)).write_text_content(BytesText::new(&why.body))
        }
        _ => element.write_empty(),
    }
    .map(drop)
}
