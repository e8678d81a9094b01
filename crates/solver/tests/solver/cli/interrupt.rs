use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use serde_json::Value;
use signal_hook::consts::SIGINT;

use super::{Folder, NQUEENS, await_progress};
use crate::published;

/// The portable path is slow enough to be interrupted on any machine.
const COUNT: &str = "count 18 --strategy portable --threads 2";

fn start(command: &mut Command) -> Child {
    // A child inherits an ignored signal, as in a background job, but not a handled one.
    signal_hook::flag::register_conditional_default(SIGINT, Arc::new(true.into())).unwrap();
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn press_ctrl_c(child: &Child) {
    let kill = format!("kill -INT {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// The stderr of a count that must die of Ctrl-C.
#[track_caller]
fn last_words(child: Child) -> String {
    press_ctrl_c(&child);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.signal(), output.stdout), (Some(SIGINT), Vec::new()));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn ctrl_c_saves_and_says_how_to_resume() {
    let (folder, count) = (Folder::new(), format!("{COUNT} --checkpoint saved"));
    let child = start(&mut folder.command(&count));
    await_progress(&folder.path("saved"), 0);
    let note = last_words(child);

    let saved: Value = serde_json::from_slice(&fs::read(folder.path("saved")).unwrap()).unwrap();
    let tasks = format!("{} of {} tasks", saved["done"], saved["tasks"]);
    assert_eq!(
        note,
        format!("note: saved {tasks} to saved; run the same command again to resume\n")
    );
    assert_eq!(folder.files().len(), 1, "a half-written file is left");
    assert_eq!(folder.output(&count), format!("{}\n", published(18)));
}

#[test]
fn an_ignored_ctrl_c_stays_ignored() {
    let folder = Folder::new();
    let script = format!("trap '' INT; exec \"$0\" {COUNT} --checkpoint saved");
    let mut child = start(Command::new("sh").args(["-c", &script, NQUEENS]).current_dir(&folder.0));
    let mut done = 0;
    for _ in 0..3 {
        done = await_progress(&folder.path("saved"), done);
        press_ctrl_c(&child);
    }
    child.kill().unwrap();
    assert_ne!(child.wait().unwrap().signal(), Some(SIGINT));
}
