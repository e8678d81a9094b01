//! Finds out why a judged solution failed, in a few seconds and by running it again.
//!
//! Whatever goes wrong here costs a finding and nothing else, so errors end as `None`.

mod budget;
mod endless;
mod faults;
mod growth;
mod hot_line;
mod inquiry;
mod site;
mod witness;

use std::collections::HashSet;
use std::thread;

use judge_model::Verdict;
use judge_model::finding::Finding;
use judge_model::report::Report;
use judge_run::{Cancel, Profile};

pub use inquiry::Subject;
pub use site::{SiteStack, site_complaint};

use crate::{Engine, Request};
use inquiry::Inquiry;
use witness::Witness;

type Found<'a> = &'a mut dyn FnMut(Finding);

impl Engine {
    /// Adds the causes of its failures to the `report` that `submit` gave, and tells each as it is
    /// found. `cancel` ends the search and keeps what was found.
    pub fn explain(
        &self,
        request: &Request<'_>,
        report: &mut Report,
        cancel: &Cancel,
        emit: &mut dyn FnMut(&Finding),
    ) {
        let Request { problem, source: Some(source), settings, .. } = *request else { return };
        let cases = request.cases().into_iter().zip(&report.cases).collect();
        let findings = self.causes(Subject { problem, source, settings, cases }, cancel, emit);
        report.findings.extend(findings);
    }

    /// Adds to the `report` that `submit` gave how its time grows and where it goes, failing or not.
    pub fn study_time(&self, request: &Request<'_>, report: &mut Report, cancel: &Cancel) {
        let Request { problem, source: Some(source), settings, .. } = *request else { return };
        let cases = request.cases().into_iter().zip(&report.cases).collect();
        if problem.signature.query.is_some() {
            return;
        }
        let mut findings = Vec::new();
        Inquiry::open(
            &self.runner,
            Subject { problem, source, settings, cases },
            cancel,
            |inquiry| {
                let passed = inquiry.cases_with(Verdict::Passed).into_iter();
                let slowest = passed.max_by_key(|case| inquiry.report(*case).time);
                if let Some(case) = inquiry.cases_with(Verdict::TimeLimit).pop().or(slowest) {
                    prepare_timing(inquiry);
                    growth::explain(inquiry, case, growth::Aim::Comparison, &mut |new| {
                        findings.push(new)
                    });
                }
            },
        );
        report.findings.extend(findings);
    }

    pub(crate) fn causes(
        &self,
        subject: Subject<'_>,
        cancel: &Cancel,
        emit: &mut dyn FnMut(&Finding),
    ) -> Vec<Finding> {
        let mut findings = Vec::new();
        if subject.settings.explains && subject.cases.iter().any(|(_, case)| case.has_failed()) {
            Inquiry::open(&self.runner, subject, cancel, |inquiry| {
                each_failure(inquiry, &mut |finding| {
                    emit(&finding);
                    findings.push(finding);
                })
            });
        }
        findings
    }
}

/// Takes each verdict in the order in which it first appears, while there is time.
fn each_failure(inquiry: &Inquiry<'_>, found: Found<'_>) {
    let (mut seen, mut has_studied_time) = (HashSet::from([Verdict::Passed]), false);
    for verdict in inquiry.reports().map(|case| case.verdict).filter(|new| seen.insert(*new)) {
        let Some(witness) = Witness::smallest_case(inquiry, verdict) else { continue };
        if verdict == Verdict::WrongAnswer || verdict == Verdict::RuntimeError {
            faults::explain(inquiry, witness, found);
            continue;
        }
        // Each further try of a runaway query would cost a new server.
        if inquiry.toolkit.problem.signature.query.is_some() {
            found(witness.into_finding(inquiry));
            continue;
        }
        faults::as_judged(inquiry, &witness).into_iter().for_each(&mut *found);
        if inquiry.budget.has_time() && !std::mem::replace(&mut has_studied_time, true) {
            runaway(inquiry, witness, found);
        }
    }
}

/// Explains a call that passed a limit: it never ends, or it takes too long to.
fn runaway(inquiry: &Inquiry<'_>, smallest: Witness, found: Found<'_>) {
    prepare_timing(inquiry);
    let largest = inquiry.cases_with(smallest.case.verdict).last().copied();
    let is_slow = |found: Found<'_>| {
        largest.is_some_and(|case| growth::explain(inquiry, case, growth::Aim::Failure, found))
    };
    let is_explained = match endless::is_likely(inquiry, &smallest) {
        true => endless::explain(inquiry, &smallest, found) || is_slow(found),
        false => is_slow(found) || endless::explain(inquiry, &smallest, found),
    };
    if !is_explained {
        let hot_lines = hot_line::find(inquiry, &smallest.example);
        found(smallest.into_finding(inquiry));
        hot_lines.into_iter().for_each(found);
    }
}

fn prepare_timing(inquiry: &Inquiry<'_>) {
    thread::scope(|threads| {
        threads.spawn(|| inquiry.build(Profile::Sampled));
        inquiry.build(Profile::Timed);
    });
    inquiry.warm_up();
}
