use super::*;

#[test]
fn a_run_resumes_with_its_undo_history_after_its_file_is_gone() {
    let desk = Desk::saved("S.E.G", &["right cast"]);
    fs::remove_file(desk.level()).unwrap();
    let mut app = desk.resume();
    assert!(map(app.game().unwrap()) == ".H..G" && said(&app, "Python is dead"));
    enter(&mut app, "undo undo");
    assert_eq!(map(app.game().unwrap()), "H.E.G");
}

#[test]
fn each_kind_of_encounter_resumes_in_the_middle() {
    for level in ["SBG", "SRG", "SCG"] {
        let desk = Desk::with(level);
        let mut app = desk.start("right");
        (0..3).for_each(|_| _ = app.choose(0));
        let before = app.game().unwrap().run().clone();
        drop(app);
        assert!(
            before.contest().is_some() && desk.resume().game().unwrap().run() == &before,
            "{level}"
        );
    }
}

#[test]
fn any_one_damaged_file_is_set_aside_and_loses_no_move() {
    for name in ["save.json", "replay.jsonl", "levels-"] {
        for damage in [
            |bytes: &mut Vec<u8>| bytes.truncate(20),
            |bytes: &mut Vec<u8>| bytes.clear(),
            |bytes: &mut Vec<u8>| bytes.reverse(),
        ] {
            let desk = Desk::saved("S....G", &["right", "right"]);
            let files = || crate::content::files::entries(&desk.run_file(""));
            let file = files()
                .into_iter()
                .find(|file| {
                    file.file_name()
                        .unwrap()
                        .to_str()
                        .unwrap()
                        .starts_with(name)
                })
                .unwrap();
            let mut bytes = fs::read(&file).unwrap();
            damage(&mut bytes);
            fs::write(&file, &bytes).unwrap();

            let mut app = desk.resume();
            assert!(
                said(&app, "damaged") || said(&app, "no longer fits"),
                "{name}"
            );
            enter(&mut app, "right");
            drop(app);
            assert_eq!(map(desk.resume().game().unwrap()), "...H.G", "{name}");
            assert!(
                files().iter().any(|kept| fs::read(kept).unwrap() == bytes),
                "{name}"
            );
        }
    }
}

#[test]
fn a_changed_digit_is_damage_too() {
    let desk = Desk::saved("S....G", &["right", "right"]);
    let save = desk.run_file("save.json");
    fs::write(
        &save,
        fs::read_to_string(&save)
            .unwrap()
            .replace("\"spawns_used\":1", "\"spawns_used\":7"),
    )
    .unwrap();
    assert!(said(&desk.resume(), "damaged"));
}

#[test]
fn a_half_written_move_is_dropped_and_play_goes_on() {
    let desk = Desk::saved("S....G", &["right"]);
    let replay = desk.run_file("replay.jsonl");
    fs::write(
        &replay,
        fs::read_to_string(&replay).unwrap() + "{\"do\":{\"Pl",
    )
    .unwrap();
    enter(&mut desk.resume(), "right");
    let mut playback = Playback::open(&replay).unwrap();
    playback.seek(usize::MAX);
    assert_eq!((playback.position(), playback.desync()), (2, None));
}

#[test]
fn a_newer_save_is_left_alone() {
    let desk = Desk::saved("S.G", &["right"]);
    let (save, newer) = (
        desk.run_file("save.json"),
        "{\"version\":2,\"unheard_of\":1}",
    );
    fs::write(&save, newer).unwrap();
    assert!(
        desk.app()
            .resume(None)
            .unwrap_err()
            .to_string()
            .contains("newer version")
    );
    drop(desk.start("right"));
    assert_eq!(fs::read_to_string(save).unwrap(), newer);
}

#[test]
fn starting_over_keeps_the_old_run_unless_nothing_was_played() {
    let desk = Desk::saved("S...G", &["right right"]);
    ["", "", "right"]
        .into_iter()
        .for_each(|words| drop(desk.start(words)));
    let mut runs: Vec<String> = saves::list(&desk.home(), None)
        .iter()
        .map(|run| saves::about(run))
        .collect();
    runs.sort();
    assert_eq!(runs, ["mine, 1 step", "mine, 2 steps"]);
}

#[test]
fn a_second_copy_never_writes_over_the_first() {
    let desk = Desk::saved("S....G", &["right"]);
    let first = desk.resume();
    assert!(
        desk.app()
            .resume(None)
            .unwrap_err()
            .to_string()
            .contains("another copy")
    );
    let mut second = desk.start("right right right");
    desk.wait_for(&mut second, "Another copy");
    drop((second, first));
    assert_eq!(
        (
            map(desk.resume().game().unwrap()),
            saves::list(&desk.home(), None).len()
        ),
        (".H...G".into(), 2)
    );
}

#[test]
fn a_disk_that_cannot_be_written_is_told_of_and_catches_up_once_it_can() {
    let desk = Desk::with("S....G");
    let blocked = desk.home().data.unwrap();
    fs::write(&blocked, "a file where the folder should be").unwrap();
    let mut app = desk.start("right");
    desk.wait_for(&mut app, "cannot save");
    fs::remove_file(blocked).unwrap();
    enter(&mut app, "right");
    drop(app);
    let mut app = desk.resume();
    enter(&mut app, "undo");
    assert_eq!(map(app.game().unwrap()), ".H...G");
}

#[test]
fn neither_a_glance_at_a_level_nor_a_ruined_save_hides_the_run_before() {
    let desk = Desk::saved("S...G", &["right right"]);
    drop(desk.start(""));
    assert_eq!(map(desk.resume().game().unwrap()), "..H.G");
    drop(desk.start("right"));
    let ruined = saves::list(&desk.home(), None)
        .into_iter()
        .find(|run| saves::about(run) == "mine, 1 step")
        .unwrap();
    crate::content::files::entries(&ruined)
        .iter()
        .for_each(|file| fs::write(file, "ruined").unwrap());
    assert!(
        desk.app()
            .resume(Some(ruined))
            .unwrap_err()
            .to_string()
            .contains("beyond repair")
    );
    assert_eq!(map(desk.resume().game().unwrap()), "..H.G");
}

#[cfg(unix)]
#[test]
fn a_save_that_is_deleted_during_play_is_written_again_whole() {
    let desk = Desk::with("S...G");
    let mut app = desk.start("");
    while saves::list(&desk.home(), None).is_empty() || !desk.run_file("save.json").exists() {
        std::thread::yield_now();
    }
    fs::remove_dir_all(desk.home().data.unwrap()).unwrap();
    enter(&mut app, "right right");
    drop(app);
    let mut app = desk.resume();
    enter(&mut app, "undo");
    assert_eq!(map(app.game().unwrap()), ".H..G");
}
