//! Modes and links on Unix.
//!
//! The system refuses root nothing. So when the tests run as root, the writes that depend on
//! permissions are made by a copy of the test program that runs as an ordinary user.

use std::env;
use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

use tempfile::TempDir;

use super::names_in;
use crate::files::{WriteFailure, create_private_folder, write};

/// Each of these numbers is used for a user and for that user's group.
const ROOT: u32 = 0;
const USER: u32 = 60_001;
const OTHER_USER: u32 = 60_002;

/// Tells the copy of the test program which file to write.
const PATH_VARIABLE: &str = "QUADRILLE_TEST_WRITE";

/// A program cannot be started while a process that another test has forked still has it open.
static ONE_COPY_AT_A_TIME: Mutex<()> = Mutex::new(());

/// An ordinary user's folder with one file in it, which holds "old".
struct Home {
    folder: TempDir,
    file: PathBuf,
    is_root: bool,
}

impl Home {
    fn with_file(mode: u32) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("a.in");
        fs::write(&file, "old").unwrap();
        set_mode(&file, mode);
        let is_root = fs::metadata(&file).unwrap().uid() == ROOT;
        if is_root {
            chown(&folder, Some(USER), Some(USER)).unwrap();
            chown(&file, Some(USER), Some(USER)).unwrap();
        }
        Self {
            folder,
            file,
            is_root,
        }
    }

    /// Writes "new" to the file, and gives the result as `Debug` prints it.
    fn write_as_user(&self) -> String {
        if self.is_root {
            return write_in_a_copy(&self.file);
        }
        format!("{:?}", write(&self.file, b"new"))
    }

    fn text(&self) -> String {
        fs::read_to_string(&self.file).unwrap()
    }

    fn owner_group_and_mode(&self) -> (u32, u32, u32) {
        let metadata = fs::metadata(&self.file).unwrap();
        (metadata.uid(), metadata.gid(), metadata.mode())
    }

    /// It changes when the file is replaced.
    fn inode(&self) -> u64 {
        fs::metadata(&self.file).unwrap().ino()
    }
}

fn write_in_a_copy(path: &Path) -> String {
    let _turn = ONE_COPY_AT_A_TIME.lock().unwrap();
    // The original may lie in a folder that only root can enter.
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("tests");
    fs::copy(env::current_exe().unwrap(), &program).unwrap();
    set_mode(folder.path(), 0o755);
    set_mode(&program, 0o755);

    let mut command = Command::new(program);
    command.args(["--nocapture", "a_new_file_gets_the_usual_mode"]);
    command.env(PATH_VARIABLE, path);
    command.uid(USER);
    command.gid(USER);
    let output = command.output().unwrap();
    String::from_utf8(output.stderr).unwrap()
}

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().mode() & 0o7777
}

/// This test is also the one that [`write_in_a_copy`] starts, to have its write made.
#[test]
fn a_new_file_gets_the_usual_mode() {
    if let Some(path) = env::var_os(PATH_VARIABLE) {
        eprint!("{:?}", write(Path::new(&path), b"new"));
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let ours = folder.path().join("ours");
    let usual = folder.path().join("usual");
    write(&ours, b"new").unwrap();
    fs::write(&usual, "new").unwrap();
    assert_eq!(mode(&ours), mode(&usual));
}

#[test]
fn ones_own_file_is_replaced_in_one_step_and_keeps_its_mode() {
    let home = Home::with_file(0o640);
    let before = home.owner_group_and_mode();
    let old_inode = home.inode();
    assert_eq!(home.write_as_user(), "Ok(())");
    assert_eq!(home.text(), "new");
    assert_eq!(home.owner_group_and_mode(), before);
    assert_ne!(home.inode(), old_inode);
}

#[test]
fn a_file_that_only_others_may_write_is_refused_in_ones_own_folder() {
    let home = Home::with_file(0o464);
    if home.is_root {
        chown(&home.file, Some(OTHER_USER), Some(OTHER_USER)).unwrap();
        set_mode(&home.file, 0o644);
    }
    assert_eq!(home.write_as_user(), "Err(ReadOnly)");
    assert_eq!(home.text(), "old");
}

#[test]
fn a_file_in_a_read_only_folder_is_refused_and_left_whole() {
    let home = Home::with_file(0o644);
    set_mode(home.folder.path(), 0o555);
    let result = home.write_as_user();
    set_mode(home.folder.path(), 0o755);
    assert!(result.contains("PermissionDenied"), "{result}");
    assert_eq!(home.text(), "old");
}

#[test]
fn a_file_in_a_folder_that_cannot_be_listed_is_saved() {
    let home = Home::with_file(0o644);
    set_mode(home.folder.path(), 0o300);
    let result = home.write_as_user();
    set_mode(home.folder.path(), 0o755);
    assert_eq!(result, "Ok(())");
    assert_eq!(home.text(), "new");
}

#[test]
fn another_hard_link_keeps_the_old_bytes() {
    let home = Home::with_file(0o644);
    let link = home.folder.path().join("link");
    fs::hard_link(&home.file, &link).unwrap();
    write(&link, b"new").unwrap();
    assert_eq!(fs::read(&link).unwrap(), b"new");
    assert_eq!(home.text(), "old");
    assert_eq!(names_in(home.folder.path()), ["a.in", "link"]);
}

#[test]
fn a_symbolic_link_is_written_through_even_if_its_file_is_missing() {
    let home = Home::with_file(0o644);
    let link = home.folder.path().join("link");
    symlink("a.in", &link).unwrap();
    write(&link, b"new").unwrap();
    assert_eq!(home.text(), "new");

    fs::remove_file(&home.file).unwrap();
    write(&link, b"again").unwrap();
    assert_eq!(home.text(), "again");
    assert!(link.is_symlink());
}

#[test]
fn a_link_to_itself_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("link");
    symlink("link", &link).unwrap();
    assert!(matches!(write(&link, b"new"), Err(WriteFailure::System(_))));
    assert!(link.is_symlink());
}

#[test]
fn a_private_folder_is_created_or_tightened() {
    let folder = tempfile::tempdir().unwrap();
    let private = folder.path().join("state/quadrille");
    create_private_folder(&private).unwrap();
    assert_eq!(mode(&private), 0o700);

    set_mode(&private, 0o755);
    create_private_folder(&private).unwrap();
    assert_eq!(mode(&private), 0o700);
}

#[test]
fn a_file_in_the_place_of_a_private_folder_is_left_alone() {
    let home = Home::with_file(0o644);
    assert!(create_private_folder(&home.file).is_err());
    assert_eq!(mode(&home.file), 0o644);
}
