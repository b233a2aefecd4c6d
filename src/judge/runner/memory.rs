//! How much memory a process has used at its peak, on Unix. All figures are resident bytes.
//!
//! Every system tells the peak of a process that has ended. Only Linux tells it before.

use std::fs::File;
use std::io::Read;

thread_local! {
    static OWN_NAME: Option<String> = status("thread-self").and_then(|text| field(&text, "Name:"));
}

pub(super) fn peak_so_far(id: u32) -> Option<u64> {
    let status = status(&id.to_string())?;
    // A new process shares Quadrille's memory until it gets a name of its own.
    if OWN_NAME.with(|name| *name == field(&status, "Name:")) {
        return None;
    }
    peak(&status)
}

/// Linux starts the figure of a new process at its parent's peak. So it is the process's own only
/// if it is clearly more than Quadrille has ever used.
pub(super) fn peak_at_end(reported: u64) -> Option<u64> {
    if cfg!(target_os = "linux") {
        let own = peak(&status("self")?)?;
        if reported <= own + own / 4 {
            return None;
        }
    }
    Some(reported)
}

/// `None` on a system other than Linux.
fn status(process: &str) -> Option<String> {
    let mut file = File::open(format!("/proc/{process}/status")).ok()?;
    // This happens in every run, and one read takes all that is needed.
    let mut bytes = [0; 2048];
    let count = file.read(&mut bytes).ok()?;
    Some(String::from_utf8_lossy(&bytes[..count]).into_owned())
}

/// `None` for a process that has ended.
fn peak(status: &str) -> Option<u64> {
    let kibibytes: u64 = field(status, "VmHWM:")?.strip_suffix(" kB")?.parse().ok()?;
    Some(kibibytes * 1024)
}

fn field(status: &str, label: &str) -> Option<String> {
    let value = status.lines().find_map(|line| line.strip_prefix(label))?;
    Some(value.trim().to_owned())
}
