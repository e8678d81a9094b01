//! A problem: what there is to read on the left, and the workspace on the right.

use judge_history::exam::Answer;
use judge_model::problem::Problem;
use judge_report::{exam, lesson, tr};
use maud::{Markup, html};

use super::{Page, Section, workspace};
use crate::desk::Subject;
use crate::past::Past;
use crate::task::Task;
use crate::trouble::Result;
use crate::views::{self, Tone, boards, markdown, notice, statement, submissions};
use crate::visit::Visit;

pub fn page(visit: &Visit, past: &Past) -> Result<Page> {
    let task = Task::of(visit)?;
    let problem = &*task.problem;
    let is_in_exam = past.sitting_with(problem).is_some();
    let (text, hint) =
        lesson::statement(problem, visit.locale)?.map(|it| (it.text, it.hint)).unzip();
    let (hint, solution) = match is_in_exam {
        true => [(); 2].map(|()| notice(Tone::Plain, &visit.say(&exam::held_back()))).into(),
        false => (self::hint(visit, hint.flatten()), solution(visit, &task)?),
    };
    let text = html! {
        (statement::draw(visit, problem, &text.unwrap_or_default()))
        @if task.subject == Subject::BuiltIn(boards::PROBLEM) { (boards::draw(visit, 4)) }
    };
    let panels = [
        ("statement", visit.pick("문제 설명", "Statement"), text),
        ("hint", visit.pick("힌트", "Hint"), hint),
        ("solution", visit.pick("모범 풀이", "Solution"), solution),
        (
            "submissions",
            visit.pick("제출 기록", "Submissions"),
            submissions::of_problem(visit, past, problem),
        ),
    ];
    let main = html! {
        main #main .bench {
            section.reading {
                nav #exam-problems aria-label=(visit.pick("모의고사 문제", "The exam's problems")) {
                    (exam_problems(visit, past, problem))
                }
                header {
                    h1 { (problem.title) }
                    @if let Some(level) = problem.level { (views::level(level)) }
                    @if !is_in_exam { (views::topic_links(visit, &problem.topics)) }
                    @if let Some(lesson) = problem.lesson {
                        a.aside.source href=(lesson::address(lesson)) target="_blank" rel="noreferrer" {
                            (tr!(visit.locale, "원문 {lesson} ↗", "Lesson {lesson} ↗"))
                        }
                    }
                }
                (tab_list(panels.iter().map(|(id, name, _)| (*id, *name))))
                @for (index, (id, _, content)) in panels.iter().enumerate() {
                    #(id) .panel.prose role="tabpanel" tabindex="0" aria-labelledby={ (id) "-tab" } hidden[index > 0] {
                        (content)
                    }
                }
            }
            (workspace::divider(visit, "vertical"))
            (workspace::draw(visit, past, &task)?)
        }
        script type="module" src=(visit.asset("problem.js")) {}
    };
    let section = if is_in_exam { Section::Exam } else { Section::Bank };
    Ok(Page { title: problem.title.clone(), section, main })
}

/// For panels by their ids, of which the first is shown.
pub(super) fn tab_list<'a>(tabs: impl Iterator<Item = (&'a str, &'a str)>) -> Markup {
    html! {
        .tabs role="tablist" {
            @for (index, (id, name)) in tabs.enumerate() {
                button #{ (id) "-tab" } type="button" role="tab" aria-controls=(id) aria-selected=(index == 0)
                    tabindex=(if index == 0 { 0 } else { -1 }) { (name) }
            }
        }
    }
}

/// Links to the others, if `problem` is in the running exam.
pub fn exam_problems(visit: &Visit, past: &Past, problem: &Problem) -> Markup {
    let answers = past.sitting_with(problem).into_iter().flat_map(|sitting| &sitting.answers);
    html! {
        @for (number, answer @ Answer { problem: other, .. }) in (1..).zip(answers) {
            a href=(visit.url_of("/problem", other.id)) title=(other.title)
                aria-current=[(other.id == problem.id).then_some("page")] {
                (tr!(visit.locale, "{number}번", "No. {number}"))
                @if answer.is_solved() { span.good { (Tone::Good.icon()) } }
            }
        }
    }
}

fn hint(visit: &Visit, hint: Option<String>) -> Markup {
    let none = || html! { p.aside { (visit.pick("이 문제에는 힌트가 없습니다.", "This problem has no hint.")) } };
    hint.map_or_else(none, |hint| markdown::render(&hint))
}

fn solution(visit: &Visit, task: &Task) -> Result<Markup> {
    let Some((language, text)) = lesson::worked_solution(&task.problem, Some(task.language))?
    else {
        return Ok(
            html! { p.aside { (visit.pick("이 문제에는 모범 풀이가 없습니다.", "This problem has no worked solution.")) } },
        );
    };
    let (wanted, found) = (task.language.title, language.title);
    Ok(html! {
        @if wanted != found {
            p.aside {
                (tr!(visit.locale, "{wanted} 풀이가 없어 {found} 풀이를 보여 줍니다.", "There is no {wanted} solution; this one is in {found}."))
            }
        }
        (views::code(language.name, text.trim_end(), visit.pick("모범 풀이", "Worked solution")))
    })
}
