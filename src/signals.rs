//! What the commands and the window both need to know about signals.

use std::fs;

/// Whether the program was started with this signal ignored, as `nohup` does with SIGHUP so that
/// the program outlives its terminal. `None` if that is unknown: only Linux tells it to safe code,
/// as a mask with one bit for each signal.
pub(crate) fn is_ignored(signal: i32) -> Option<bool> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let digits = status
        .lines()
        .find_map(|line| line.strip_prefix("SigIgn:"))?;
    let mask = u64::from_str_radix(digits.trim(), 16).ok()?;
    let bit = 1 << (signal - 1);
    Some(mask & bit != 0)
}
