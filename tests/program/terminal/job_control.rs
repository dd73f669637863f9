//! Ctrl-Z, `fg`, `bg` and `kill`, under a real shell and under none.

use rustix::process::{Pid, Signal, kill_process};

use super::hall::{HALL, in_the_hall};
use crate::pty::{CTRL_Z, RIGHT, TAKE_THE_SCREEN, Window};
use crate::scratch::{BINARY, Scratch};

const GAME: &str = "\"$GAME\" mine.txt";
/// The script stays, as the game's parent and in the same job.
const GAME_IN_A_SCRIPT: &str = "sh -c '\"$GAME\" mine.txt; exit $?'";

/// An interactive shell that has been given `command`. It tells of its jobs at once.
fn shell_running(scratch: &Scratch, command: &str) -> Window {
    let shell = ["bash", "--norc", "--noprofile", "-i", "-b"];
    let variables = [("PS1", "ready> "), ("GAME", BINARY), ("HISTFILE", "")];
    let mut window = Window::launch(scratch, &shell, &variables);
    window.shows("ready>").press(command).press("\r");
    window
}

/// One step is played, and then Ctrl-Z is pressed.
fn suspended(scratch: &Scratch, command: &str) -> Window {
    let mut window = shell_running(scratch, command);
    window.shows("Steps 0").press(RIGHT).shows("Steps 1");
    window.press(CTRL_Z).shows("Stopped");
    window
}

#[track_caller]
fn assert_the_shell_works(window: &mut Window) {
    window.press("echo $((6 * 7))nd\r").shows("42nd");
    assert!(window.has("echo $((6 * 7))nd"), "typing is echoed");
    assert!(window.shows_the_main_screen());
}

#[track_caller]
fn assert_fg_resumes(window: &mut Window) {
    window.press("fg\r").shows("Combat log");
    window.press(RIGHT).shows("Steps 2");
}

/// The game as the job in the foreground, after one step.
fn playing(scratch: &Scratch) -> (Window, Pid) {
    let mut window = shell_running(scratch, GAME);
    window.shows("Steps 0").press(RIGHT).shows("Steps 1");
    let game = window.foreground_job();
    (window, game)
}

#[test]
fn ctrl_z_gives_the_shell_its_prompt_and_fg_resumes() {
    for command in [GAME, GAME_IN_A_SCRIPT] {
        let scratch = Scratch::with(HALL);
        let mut window = suspended(&scratch, command);
        assert_the_shell_works(&mut window);
        assert_fg_resumes(&mut window);
        window.press(CTRL_Z);
        window.until("the shell", |window| window.count("Stopped") == 2);
    }
}

#[test]
fn ctrl_z_stops_by_the_usual_signal() {
    let scratch = Scratch::with(HALL);
    let mut window = suspended(&scratch, GAME);
    window.press("kill -l $?\r").shows("TSTP");
}

#[test]
fn with_no_shell_above_ctrl_z_does_not_freeze() {
    for script in [format!("exec {GAME}"), format!("{GAME}; true")] {
        let scratch = Scratch::with(HALL);
        let mut window = Window::launch(&scratch, &["/bin/sh", "-c", &script], &[("GAME", BINARY)]);
        window.shows("Steps 0").press(CTRL_Z);
        window.until("it back", |window| window.count(TAKE_THE_SCREEN) == 2);
        window.press(RIGHT).shows("Steps 1");
        assert_eq!(window.press("q").exit_code(), 0);
        assert!(window.is_restored());
    }
}

#[test]
fn with_no_shell_above_a_request_to_stop_does_not_freeze() {
    let scratch = Scratch::with(HALL);
    let mut window = in_the_hall(&scratch);
    window.signal(Signal::TSTP);
    window.until("it back", |window| window.count(TAKE_THE_SCREEN) == 2);
    window.press(RIGHT).shows("Steps 1");
}

#[test]
fn a_request_to_stop_gives_the_terminal_back_first() {
    let scratch = Scratch::with(HALL);
    let (mut window, game) = playing(&scratch);
    kill_process(game, Signal::TSTP).unwrap();
    assert_the_shell_works(window.shows("Stopped"));
    assert_fg_resumes(&mut window);
}

#[test]
fn kill_ends_a_suspended_game_and_its_run_is_saved() {
    let scratch = Scratch::with(HALL);
    let mut window = suspended(&scratch, GAME);
    window.press("kill %1\r").shows("Exit 143");
    assert_the_shell_works(&mut window);
    assert_eq!(window.count(TAKE_THE_SCREEN), 1);
    scratch.run(&["continue", "--plain"]).prints(&["Steps 1"]);
}

#[test]
fn bg_stops_again_and_leaves_the_terminal_to_the_shell() {
    for command in [GAME, GAME_IN_A_SCRIPT] {
        let scratch = Scratch::with(HALL);
        let mut window = suspended(&scratch, command);
        window.press("bg\r");
        window.until("it stop again", |window| window.count("Stopped") == 2);
        assert_the_shell_works(&mut window);
        assert_eq!(window.count(TAKE_THE_SCREEN), 1);
        assert_fg_resumes(&mut window);
    }
}

#[test]
fn kill_ends_it_after_bg() {
    let scratch = Scratch::with(HALL);
    let mut window = suspended(&scratch, GAME);
    window.press("bg\r");
    window.until("it stop again", |window| window.count("Stopped") == 2);
    window.press("kill %1\r").shows("Exit 143");
}

#[test]
fn a_game_started_in_the_background_waits_for_fg() {
    let scratch = Scratch::with(HALL);
    let mut window = shell_running(&scratch, &format!("{GAME} &"));
    assert_the_shell_works(window.shows("Stopped"));
    window.press("fg\r").shows("Steps 0");
    window.press(RIGHT).shows("Steps 1");
}

#[test]
fn a_game_stopped_with_no_warning_survives_bg_and_fg() {
    let scratch = Scratch::with(HALL);
    let (mut window, game) = playing(&scratch);
    kill_process(game, Signal::STOP).unwrap();
    window.until("it stop", |window| window.count("Stopped") == 1);
    window.press("bg\r");
    window.until("it stop again", |window| window.count("Stopped") == 2);
    assert_the_shell_works(&mut window);
    assert_fg_resumes(&mut window);
}
