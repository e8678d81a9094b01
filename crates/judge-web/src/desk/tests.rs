use std::fs;

use judge_model::value::strategies::seeded;
use proptest::prelude::*;
use tempfile::TempDir;

use super::*;

/// The desk is the folder `desk` in it, beside `secret.py`.
fn desk() -> (TempDir, Desk) {
    let around = tempfile::tempdir().unwrap();
    fs::create_dir_all(around.path().join("desk/sub")).unwrap();
    fs::write(around.path().join("secret.py"), "secret").unwrap();
    let desk = Desk::at(&around.path().join("desk")).unwrap();
    (around, desk)
}

fn text(desk: &Desk, name: &str) -> String {
    fs::read_to_string(desk.root().join(name)).unwrap()
}

#[test]
fn a_save_on_an_old_version_goes_into_a_new_copy_each_time() {
    let (_around, desk) = desk();
    let first = desk.save("a.py", "", "first").unwrap();
    fs::write(desk.root().join("a.py"), "theirs").unwrap();
    for (copy, mine) in [("a.conflict-1.py", "mine"), ("a.conflict-2.py", "mine again")] {
        assert_eq!(desk.save("a.py", &first.version, mine).unwrap().name, copy);
        assert_eq!(text(&desk, copy), mine);
    }
    assert_eq!(text(&desk, "a.py"), "theirs");
    assert_eq!(desk.save("a.py", &first.version, "theirs").unwrap().name, "a.py");
    assert_eq!(fs::read_dir(desk.root()).unwrap().count(), 4);
}

#[test]
fn a_file_that_is_no_text_is_not_replaced() {
    let (_around, desk) = desk();
    fs::write(desk.root().join("a.py"), b"\x89PNG\r\n\x1A\n\xFF").unwrap();
    assert_eq!(desk.save("a.py", "", "mine").unwrap().name, "a.conflict-1.py");
}

#[test]
fn a_file_from_windows_keeps_its_line_ends() {
    let (_around, desk) = desk();
    fs::write(desk.root().join("a.py"), b"# \xC7\xD1\xB1\xDB\r\nx = 1\r\n").unwrap();
    let old = desk.read("a.py").unwrap().unwrap();
    let saved = desk.save("a.py", &old.version, &(old.text + "y = 2\n")).unwrap();
    assert_eq!(text(&desk, "a.py"), "# 한글\r\nx = 1\r\ny = 2\r\n");
    assert_eq!(desk.read("a.py").unwrap().unwrap().version, saved.version);
}

#[test]
fn a_save_makes_a_moved_folder_again() {
    let (_around, desk) = desk();
    let first = desk.save("sub/a.py", "", "first").unwrap();
    fs::rename(desk.root().join("sub"), desk.root().join("moved")).unwrap();
    desk.save("sub/a.py", &first.version, "second").unwrap();
    assert_eq!([text(&desk, "moved/a.py"), text(&desk, "sub/a.py")], ["first", "second"]);
}

#[test]
fn a_read_only_file_stays_as_it_is() {
    let (_around, desk) = desk();
    let (first, path) = (desk.save("a.py", "", "first").unwrap(), desk.root().join("a.py"));
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions).unwrap();
    assert!(desk.save("a.py", &first.version, "second").is_err());
    assert_eq!(text(&desk, "a.py"), "first");
}

#[test]
#[cfg(unix)]
fn a_link_is_followed_only_within_the_folder() {
    let (around, desk) = desk();
    let link = |target, name| std::os::unix::fs::symlink(target, desk.root().join(name)).unwrap();
    [("../secret.py", "out.py"), ("..", "up"), ("../new.py", "dangling.py"), ("sub/a.py", "in.py")]
        .into_iter()
        .for_each(|(target, name)| link(target, name));
    for name in ["out.py", "up/secret.py", "up/new.py", "up/new/a.py", "dangling.py"] {
        assert!(desk.read(name).is_err() && desk.save(name, "", "x").is_err(), "{name}");
    }
    assert!(!around.path().join("new.py").exists());

    let first = desk.save("sub/a.py", "", "first").unwrap();
    desk.save("in.py", &first.version, "second").unwrap();
    assert_eq!(text(&desk, "sub/a.py"), "second");
    assert_eq!(desk.scan().iter().map(|it| &*it.name).collect::<Vec<_>>(), ["in.py", "sub/a.py"]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_name_leaves_the_folder(name in r"(\.\./|\./|/|\\|sub/|desk/|\.git/|\x00){0,4}(secret\.py|a\.txt|\.a\.py)") {
        let (around, desk) = desk();
        prop_assert!(desk.read(&name).ok().flatten().is_none());
        if desk.save(&name, "", "mine").is_ok() {
            prop_assert!(name.ends_with(".py") && !name.split('/').any(|part| ["..", ".a.py"].contains(&part)));
        }
        prop_assert_eq!(fs::read_to_string(around.path().join("secret.py")).unwrap(), "secret");
        prop_assert_eq!(fs::read_dir(around.path()).unwrap().count(), 2);
    }
}
