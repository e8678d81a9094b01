//! Imports a statement along with its examples.

use judge_model::problem::{Param, Signature};
use judge_model::value::Value;
use judge_model::{Message, message};

use super::propose::{Gap, Proposal, propose};
use super::write::ProblemFile;
use super::{ImportError, Imported, Options, prose, read_table};

/// Like [`import`](super::import), with bounds proposed from the statement, which it returns too.
/// `say` picks the language of the file's comments.
pub fn import_with_statement(
    text: &str,
    options: &Options,
    say: &dyn Fn(Message) -> String,
) -> Result<(Imported, Option<String>), ImportError> {
    let (mut file, mut notes) = read_table(text, options)?;
    let statement = prose::statement(text);
    let sentences = statement.as_deref().map(prose::constraints).unwrap_or_default();
    if !sentences.is_empty() {
        let proposal = propose(sentences, &signature(&file), &inputs(&file));
        notes.extend(notes_on(&proposal));
        file.proposal = Some(proposal.keys(say));
    }
    Ok((Imported { toml: file.to_string(), notes }, statement))
}

fn signature(file: &ProblemFile) -> Signature {
    let params = file.params.iter().map(|column| Param::unbounded(&column.name, column.ty));
    Signature::function(params.collect(), file.result.ty)
}

fn inputs(file: &ProblemFile) -> Vec<Vec<Value>> {
    let input = |row: usize| file.params.iter().map(|column| column.values[row].clone()).collect();
    (0..file.result.values.len()).map(input).collect()
}

fn notes_on(proposal: &Proposal) -> Vec<Message> {
    // A type that is too narrow matters whether or not the bounds are confirmed.
    let too_large =
        proposal.sentences.iter().filter(|it| matches!(it.gap, Some(Gap::NeedsLong(_))));
    let mut notes: Vec<_> = too_large.filter_map(|sentence| proposal.gap(sentence)).collect();
    let all = proposal.signature.params.len();
    notes.push(match (0..all).filter(|param| proposal.is_bounded(*param)).count() {
        0 => message!(
            "제한사항에서 범위를 읽어 내지 못했습니다. problem.toml에 범위를 직접 적고 bounds_confirmed = true로 바꾸세요",
            "no bounds could be read from the constraints; write them in problem.toml and set bounds_confirmed = true"
        ),
        bounded => message!(
            "매개변수 {all}개 중 {bounded}개의 범위를 제안했습니다. problem.toml에서 읽어 보고, 맞으면 bounds_confirmed = true로 바꾸세요",
            "proposed bounds for {bounded} of {all} parameters; read them in problem.toml and, if they are right, set bounds_confirmed = true"
        ),
    });
    let left_out = proposal.sentences.iter().filter(|it| it.gap.is_some()).count();
    notes.extend((left_out > 0).then(|| {
        message!(
            "범위에 담지 못한 문장 {left_out}개는 problem.toml에 적어 두었습니다",
            "sentences that the bounds leave out: {left_out}, listed in problem.toml"
        )
    }));
    notes
}
