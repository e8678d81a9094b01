//! Holds a problem's written cases to its own reference.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

use judge_model::problem::{Example, Origin, Problem, Role};
use judge_model::value::Value;
use judge_model::{Message, Worded, message};
use judge_run::{Cancel, lock};

use crate::Engine;
use crate::error::Result;
use crate::toolkit::{Toolkit, preview};

/// Values are held as previews.
#[derive(Debug)]
pub struct FaultyCase {
    pub file: PathBuf,
    pub input: String,
    pub expected: String,
    pub reference: String,
}

impl Worded for FaultyCase {
    fn message(&self) -> Message {
        let FaultyCase { file, input, expected, reference } = self;
        message!(
            "{file} 파일에 오류가 있습니다: 케이스 {input}의 기댓값({expected})과 기준 풀이의 답({reference})이 다릅니다. 틀린 쪽을 고치세요",
            "{file} is faulty: its case {input} expects {expected}, but its reference gives {reference}; fix whichever is wrong",
            file
        )
    }
}

type Finding = OnceLock<Option<Arc<FaultyCase>>>;

/// Looks at each problem file once, however many solutions it has.
pub struct Audits<'a> {
    engine: &'a Engine,
    findings: Mutex<HashMap<PathBuf, Arc<Finding>>>,
}

impl<'a> Audits<'a> {
    pub fn new(engine: &'a Engine) -> Audits<'a> {
        Audits { engine, findings: Mutex::default() }
    }

    /// Fails if the reference contradicts a written case.
    pub fn check(&self, problem: &Problem, cancel: &Cancel) -> Result<()> {
        let (Origin::File(file), true) = (&problem.origin, problem.programs.has(Role::Reference))
        else {
            return Ok(());
        };
        let key = std::path::absolute(file).unwrap_or_else(|_| file.clone());
        let finding = lock(&self.findings).entry(key).or_default().clone();
        let runner = self.engine.runner.until(cancel);
        let audit = || first_fault(&Toolkit::new(&runner, problem), file).map(Arc::new);
        finding.get_or_init(audit).clone().map_or(Ok(()), |fault| Err(fault.into()))
    }
}

fn first_fault(toolkit: &Toolkit<'_>, file: &Path) -> Option<FaultyCase> {
    for example in toolkit.problem.written() {
        // Written cases need no reference, so one that cannot run here spoils nothing.
        if let Some(answer) = dissent(toolkit, example).ok()? {
            return Some(FaultyCase {
                file: file.to_owned(),
                input: preview(&example.input),
                expected: example.expected.preview(80),
                reference: answer.preview(80),
            });
        }
    }
    None
}

/// The reference's answer, if it is not the example's. Beyond the bounds a reference has no say,
/// and the bank's cases are checked before it is built.
pub(crate) fn dissent(toolkit: &Toolkit<'_>, example: &Example) -> Result<Option<Value>> {
    let problem = toolkit.problem;
    if problem.origin == Origin::BuiltIn
        || !problem.programs.has(Role::Reference)
        || problem.signature.check_bounds(&example.input).is_err()
        || !toolkit.is_valid(&example.input)?
    {
        return Ok(None);
    }
    toolkit.contradiction(example)
}
