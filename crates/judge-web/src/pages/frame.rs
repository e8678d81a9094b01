//! What is around every page.

use judge_history::exam::Exam;
use judge_history::now;
use judge_report::exam;
use maud::{DOCTYPE, Markup, html};

use super::Page;
use crate::past::Past;
use crate::views::{Tone, icon, notice};
use crate::visit::Visit;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Bank,
    Files,
    History,
    Progress,
    Exam,
}

impl Section {
    const PATHS: [(Section, &str); 5] = [
        (Section::Bank, "/"),
        (Section::Files, "/files"),
        (Section::History, "/history"),
        (Section::Progress, "/progress"),
        (Section::Exam, "/exam"),
    ];

    pub fn name(self, visit: &Visit) -> &'static str {
        match self {
            Section::Bank => visit.pick("문제", "Problems"),
            Section::Files => visit.pick("내 파일", "My files"),
            Section::History => visit.pick("제출 기록", "History"),
            Section::Progress => visit.pick("학습 현황", "Progress"),
            Section::Exam => visit.pick("모의고사", "Mock exam"),
        }
    }
}

pub fn around(visit: &Visit, past: &Past, page: &Page) -> Markup {
    html! {
        (DOCTYPE)
        html lang=(visit.pick("ko", "en")) data-theme=[visit.theme] {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (page.title) " · judge" }
                link rel="icon" href=(visit.asset("icon.svg"));
                link rel="stylesheet" href=(visit.asset("style.css"));
                script type="module" src=(visit.asset("site.js")) nonce=(visit.nonce) {}
            }
            body {
                a.skip href="#main" { (visit.pick("본문으로 건너뛰기", "Skip to the content")) }
                (bar(visit, past, page.section))
                @if let Some(trouble) = past.trouble() {
                    .banner { (notice(Tone::Doubtful, &visit.say(trouble))) }
                }
                @if let Some(sitting) = &past.sitting { (exam_ended(visit, &sitting.exam)) }
                (page.main)
            }
        }
    }
}

fn bar(visit: &Visit, past: &Past, current: Section) -> Markup {
    let theme = visit.pick("밝은 화면과 어두운 화면 바꾸기", "Switch between light and dark");
    html! {
        header.bar {
            a.brand href=(visit.url("/", &[])) tabindex="-1" {
                img src=(visit.asset("icon.svg")) alt=""; "judge"
            }
            nav {
                @for (section, path) in Section::PATHS {
                    a href=(visit.url(path, &[])) aria-current=[(section == current).then_some("page")] {
                        (section.name(visit))
                    }
                }
            }
            @if let Some(sitting) = &past.sitting {
                a.exam-clock href=(visit.url_of("/review", sitting.exam.id)) {
                    (visit.pick("모의고사", "Exam")) (countdown(&sitting.exam))
                }
            }
            button.quiet type="button" data-locale=(visit.pick("en", "ko")) lang=(visit.pick("en", "ko")) {
                (visit.pick("English", "한국어"))
            }
            button #theme .quiet type="button" title=(theme) aria-label=(theme) {
                (icon("M13.5 9.6A5.8 5.8 0 0 1 6.4 2.5a5.8 5.8 0 1 0 7.1 7.1z"))
            }
        }
    }
}

/// A script shows it when the time comes.
fn exam_ended(visit: &Visit, running: &Exam) -> Markup {
    html! {
        #exam-ended .banner role="alert" hidden data-poll=(visit.url_of("/exam/ended", running.id)) {
            p.notice.bad {
                (visit.pick(
                    "모의고사가 끝났습니다. 지금부터 하는 제출은 시험 점수에 들어가지 않습니다. ",
                    "The exam has ended. What you submit from now on does not count for it. ",
                ))
                a href=(visit.url_of("/review", running.id)) { (visit.pick("결과 보기", "See the review")) }
            }
        }
    }
}

pub fn countdown(running: &Exam) -> Markup {
    html! {
        time role="timer" data-deadline=(running.deadline.timestamp_millis()) {
            (exam::clock(running.deadline - now()))
        }
    }
}
