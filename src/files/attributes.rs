//! A file's extended attributes. On Linux they include its access control list (ACL).

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

/// Each attribute's name with its value.
type Attributes = BTreeMap<Vec<u8>, Vec<u8>>;

pub(super) fn are_same(first: &Path, second: &Path) -> io::Result<bool> {
    Ok(read(first)? == read(second)?)
}

#[cfg(target_os = "linux")]
fn read(path: &Path) -> io::Result<Attributes> {
    use rustix::fs::{getxattr, listxattr};
    use rustix::io::Errno;

    /// Linux allows no longer list of names, and no longer value.
    const MOST_BYTES: usize = 64 * 1024;

    let mut attributes = Attributes::new();
    let mut names = vec![0; MOST_BYTES];
    let length = match listxattr(path, &mut names[..]) {
        Ok(length) => length,
        // This file system has no attributes.
        Err(Errno::NOTSUP) => return Ok(attributes),
        Err(error) => return Err(error.into()),
    };
    // Each name ends with a zero byte, so the last piece is empty.
    for name in names[..length].split(|&byte| byte == 0) {
        if name.is_empty() {
            continue;
        }
        let mut value = vec![0; MOST_BYTES];
        let value_length = getxattr(path, name, &mut value[..])?;
        value.truncate(value_length);
        attributes.insert(name.to_vec(), value);
    }
    Ok(attributes)
}

/// Other systems keep their access control lists where safe code cannot read them.
#[cfg(not(target_os = "linux"))]
fn read(_path: &Path) -> io::Result<Attributes> {
    Ok(Attributes::new())
}
