//! What the figures do in one move, and where that has got them.

use std::f32::consts::PI;

use ratatui::style::Style;

use super::cast::{Flying, Stage, Stance};
use crate::content::art::Prop;
use crate::screens::paint::{Point, Tint, ink_of};
use crate::screens::widgets::contest::motion::{Motion, between};

/// One move. Figures are named by their places among the stage's actors.
#[derive(Default)]
pub struct Script {
    pub deeds: Vec<Deed>,
    pub blows: Vec<Blow>,
}

/// Something that a figure is seen to do.
#[derive(Clone, Copy)]
pub enum Deed {
    /// Up to another, and back.
    Charge {
        by: usize,
        at: usize,
    },
    Throw {
        by: usize,
        at: usize,
        prop: Prop,
    },
    /// To `x`, before any blow lands.
    Walk {
        who: usize,
        x: i32,
    },
    /// To `x`, by the blow.
    Reel {
        who: usize,
        x: i32,
    },
    Hop(usize),
}

/// What is seen to happen to a figure, with its number.
pub struct Blow {
    pub on: usize,
    pub words: String,
    pub style: Style,
    pub flash: Option<Prop>,
}

impl Script {
    pub fn blow(&mut self, on: usize, words: impl Into<String>, style: Style, flash: Option<Prop>) {
        self.blows.push(Blow {
            on,
            words: words.into(),
            style,
            flash,
        });
    }

    pub fn perform(&self, stage: &mut Stage, motion: Motion) {
        for &deed in &self.deeds {
            act(stage, deed, motion);
        }
        if !motion.has_landed() {
            return;
        }
        for blow in &self.blows {
            land(stage, blow, motion);
        }
    }
}

fn act(stage: &mut Stage, deed: Deed, motion: Motion) {
    let (approach, scale) = (motion.approach(), stage.scale);
    let leap = (2.0 * scale as f32 * libm::sinf(PI * approach)).round() as i32;
    match deed {
        Deed::Charge { by, at } => {
            let (from, target) = (stage.actors[by].x, stage.actors[at].x);
            let beside = target + (from - target).signum() * stage.side() * 3 / 4;
            let share = approach.powi(2) - motion.aftermath().powi(2);
            stage.actors[by].x = between(from, beside, share);
            stage.actors[by].lift = leap;
            stage.foremost = by;
        }
        Deed::Throw { by, at, prop } if !motion.has_landed() => {
            let (from, to) = (stage.chest_of(by), stage.chest_of(at));
            stage.props.push(Flying {
                prop,
                middle: Point::new(between(from.x, to.x, approach), from.y - leap),
                faces_left: to.x < from.x,
            });
        }
        Deed::Throw { .. } => {}
        Deed::Walk { who, x } => {
            let actor = &mut stage.actors[who];
            actor.x = between(actor.x, x, approach);
            actor.lift = leap / 2;
        }
        Deed::Reel { who, x } => {
            stage.actors[who].x = between(stage.actors[who].x, x, motion.recoil());
        }
        Deed::Hop(who) => stage.actors[who].lift = leap,
    }
}

fn land(stage: &mut Stage, blow: &Blow, motion: Motion) {
    let risen = between(0, stage.scale, motion.aftermath());
    let words = format!(" {} ", blow.words);
    stage.label(blow.on, 1 + risen, words, blow.style.bold().reversed());
    let Some(prop) = blow.flash.filter(|_| motion.recoil() < 1.0) else {
        return;
    };
    let middle = stage.chest_of(blow.on);
    let actor = &mut stage.actors[blow.on];
    if actor.stance == Stance::Standing {
        let strength = between(85, 20, motion.recoil());
        actor.tint = Tint::Flash(ink_of(blow.style).light(), strength as u8);
    }
    let faces_left = !actor.faces_left;
    stage.props.push(Flying {
        prop,
        middle,
        faces_left,
    });
}

/// For the looks that draw no pictures.
pub fn glyph_of(prop: Prop, faces_left: bool) -> &'static str {
    match (prop, faces_left) {
        (Prop::Arrow, false) => "-->",
        (Prop::Arrow, true) => "<--",
        (Prop::Fireball | Prop::Bolt | Prop::Venom, false) => "~~*",
        (Prop::Fireball | Prop::Bolt | Prop::Venom, true) => "*~~",
        (Prop::Glint, _) => "+ +",
        (Prop::Slash, _) => "///",
        _ => "***",
    }
}
