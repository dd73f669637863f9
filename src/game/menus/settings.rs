//! The settings, and the keys.

use super::{Act, Actor, Choice, Context, FrontEndTask, Menu, Mood, Page};
use crate::content::art::{Art, Prop};
use crate::content::files::shown;
use crate::game::keys::BINDINGS;
use crate::game::settings::{self, Change, Look};

pub fn settings(context: &Context) -> Menu {
    let switch = |label: &str, is_on: bool, change: fn(bool) -> Change, detail: &str| {
        Choice::new(label, Act::Change(change(!is_on)))
            .step_back(Some(Act::Change(change(!is_on))))
            .note(if is_on { "on" } else { "off" })
            .detail(detail)
    };
    let choices = [
        Choice::new("Look", Act::Change(Change::Look(context.look.next())))
            .step_back(Some(Act::Change(Change::Look(context.look.before()))))
            .note(context.look.name())
            .detail(match context.look {
                Look::Auto => "Pictures where the floor fits in the window, and glyphs elsewhere.",
                Look::Pictures => "Always pictures. A large floor scrolls.",
                Look::Glyphs => "The letters of the level's file, on lit tiles.",
                Look::Classic => "Sixteen colours on a plain background: in a terminal, its own.",
            }),
        switch(
            "Animation",
            context.settings.animation,
            Change::Animation,
            "Fights and journeys are acted out, and enemy turns shown one at a time.",
        ),
        switch(
            "ASCII only",
            context.draws_ascii,
            Change::Ascii,
            "For a terminal or font without box-drawing characters.",
        ),
        switch(
            "Mouse",
            context.settings.mouse,
            Change::Mouse,
            "Hover to look, click to travel. Off, a terminal can select text.",
        ),
        Choice::page("Keys", Page::Keys).detail("Give any action another key."),
    ];
    let file = match settings::path(context.host) {
        _ if context.is_in_a_browser() => "Kept in this browser.".into(),
        Some(path) => format!("Kept in {}", shown(&path)),
        None => "With no home folder, these last until you quit.".into(),
    };
    // A sample of the look: it is there only where pictures are drawn.
    let art = Art::built_in();
    let sample = [
        art.hero(),
        art.prop(Prop::Fireball),
        art.prop(Prop::Chest),
        art.prop(Prop::Gateway),
    ];
    Menu::new("Settings", choices)
        .says(file)
        .banner(Mood::Warm, sample.map(Actor::present))
}

pub fn keys(context: &Context) -> Menu {
    let mut choices = Vec::new();
    for binding in BINDINGS {
        let rebind = Act::Ask(FrontEndTask::Rebind(binding.intent));
        let keys = context.settings.keys.all_names(binding.intent);
        choices.push(Choice::new(binding.help, rebind).note(keys));
    }
    choices.push(Choice::new(
        "Go back to the usual keys",
        Act::Change(Change::UsualKeys),
    ));
    Menu::new("Keys", choices)
        .says("Choose an action, then its new key. Arrows, Enter and Esc always work.")
}
