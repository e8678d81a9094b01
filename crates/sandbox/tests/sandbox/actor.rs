//! This program as a job. It does one deed, and prints `done` or the kind of the error.

use std::fs::{self, File, Permissions};
use std::hint::black_box;
use std::io::{self, Write};
use std::net::TcpStream;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::net::UnixListener;
use std::os::unix::process::{CommandExt, parent_id};
use std::process::{self, Command};
use std::time::{Duration, SystemTime};
use std::{env, thread};

use crate::jobs;

pub const ARGUMENT: &str = "--act";
pub const DONE: &str = "done";
#[cfg(target_os = "linux")]
pub const DENIED: &str = "PermissionDenied";

/// Longer than any test, yet it ends what a failed test leaves behind.
const LONG: Duration = Duration::from_secs(60);

pub fn act_if_asked() {
    let args: Vec<String> = env::args().skip(1).collect();
    if let [ARGUMENT, deed @ ..] = &args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        match act(deed) {
            Ok(()) => print!("{DONE}"),
            Err(error) => print!("{:?}", error.kind()),
        }
        process::exit(0);
    }
}

fn act(deed: &[&str]) -> io::Result<()> {
    let number = |text: &str| text.parse::<usize>().unwrap();
    let shell = || {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", ":"]);
        command
    };
    match *deed {
        ["read", path] => drop(fs::read(path)?),
        ["write", path, bytes] => fs::write(path, vec![b'x'; number(bytes)])?,
        ["remove", path] => fs::remove_file(path)?,
        ["rename", from, to] => fs::rename(from, to)?,
        ["link", from, to] => symlink(from, to)?,
        ["set-mode", path] => fs::set_permissions(path, Permissions::from_mode(0o600))?,
        ["set-owner", path] => chown(path, Some(fs::metadata(path)?.uid()), None)?,
        ["set-time", path] => File::open(path)?.set_modified(SystemTime::UNIX_EPOCH)?,
        ["listen"] => drop(UnixListener::bind("socket")?),
        ["connect", address] => drop(TcpStream::connect(address)?),
        ["spawn"] => drop(shell().status()?),
        ["join-group", group] => return Err(shell().process_group(number(group) as i32).exec()),
        ["thread"] => thread::spawn(|| ()).join().unwrap(),
        ["recurse", megabytes] => recurse(number(megabytes)),
        ["fill", megabytes] => drop(black_box(vec![1_u8; number(megabytes) << 20])),
        ["hoard", megabytes] => {
            let _hoard = black_box(vec![1_u8; number(megabytes) << 20]);
            thread::sleep(LONG);
        }
        ["sleep"] => thread::sleep(LONG),
        ["hold", path] => {
            let mut file = File::create(path)?;
            file.lock()?;
            file.write_all(parent_id().to_string().as_bytes())?;
            thread::sleep(LONG);
        }
        ["call", folder, script] => {
            let mut sandbox = jobs::start();
            println!("{}", sandbox.scratch().display());
            let mut job = jobs::spawning(jobs::shell(script));
            job.working_dir = Some(folder.into());
            job.writable.push(folder.into());
            sandbox.run(&job).map_err(io::Error::other)?;
        }
        _ => panic!("no such deed: {deed:?}"),
    }
    Ok(())
}

fn recurse(megabytes: usize) {
    if megabytes > 0 {
        let frame = [0_u8; 1 << 20];
        recurse(megabytes - 1);
        black_box(&frame);
    }
}
