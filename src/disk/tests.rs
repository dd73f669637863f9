use std::fs::{self, Permissions};
use std::io::ErrorKind;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::sync::Arc;

use super::DiskHost;
use crate::game::host::{Durable, Home, Storage};

fn host() -> DiskHost {
    DiskHost::with_home(Home::default(), Arc::new(drop))
}

fn mode(path: &Path) -> u32 {
    path.metadata().unwrap().permissions().mode() & 0o777
}

#[test]
fn replacing_a_file_keeps_its_mode_its_link_and_its_neighbours() {
    let folder = tempfile::tempdir().unwrap();
    let [link, target, neighbour] =
        ["settings.toml", "mine.toml", "settings.new"].map(|name| folder.path().join(name));
    fs::write(&target, "old").unwrap();
    fs::set_permissions(&target, Permissions::from_mode(0o640)).unwrap();
    symlink("mine.toml", &link).unwrap();
    fs::write(&neighbour, "not ours").unwrap();

    host().replace(&link, b"new", Durable::Now).unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read(&target).unwrap(), b"new");
    assert_eq!(mode(&target), 0o640);
    assert_eq!(fs::read(&neighbour).unwrap(), b"not ours");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn new_folders_are_private() {
    let folder = tempfile::tempdir().unwrap();
    host()
        .ensure_folder(&folder.path().join("share/undercoil"))
        .unwrap();
    assert_eq!(mode(&folder.path().join("share")), 0o700);
    assert_eq!(mode(&folder.path().join("share/undercoil")), 0o700);
}

#[test]
fn a_lock_keeps_others_out_until_it_is_dropped() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("lock");
    let held = host().try_lock(&file).unwrap();
    assert_eq!(
        host().try_lock(&file).unwrap_err().kind(),
        ErrorKind::WouldBlock
    );
    drop(held);
    assert!(host().try_lock(&file).is_ok());
}

#[test]
fn nothing_is_appended_to_a_file_of_another_length() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("replay.jsonl");
    fs::write(&file, "abc").unwrap();
    assert!(host().append(&file, 2, b"x").is_err());
    host().append(&file, 3, b"d").unwrap();
    assert_eq!(fs::read(&file).unwrap(), b"abcd");
}
