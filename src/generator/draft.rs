//! A layout with its chart, and the hero whom it is being tried with.

use super::brief::Brief;
use super::chart::Chart;
use super::layout::Layout;
use super::order::Newcomer;
use super::scale::{Scale, Strength};
use crate::content::floors::Mark;
use crate::rules::crawl::Hero;
use crate::rules::points::Points;

/// All of a floor but its dials.
pub struct Draft<'a> {
    pub brief: &'a Brief,
    pub layout: Layout,
    pub chart: Chart,
    pub scale: Scale<'a>,
    pub newcomer: Newcomer,
    /// The potion beside the start, if this is more than 0.
    pub spring: Points,
    pub has_a_shop: bool,
}

impl<'a> Draft<'a> {
    /// Its enemies are a match for a hero of `strength`. `None` if the layout cannot be charted.
    pub fn new(
        brief: &'a Brief,
        layout: Layout,
        newcomer: &Newcomer,
        strength: Strength,
    ) -> Option<Self> {
        let hero = &newcomer.hero;
        Some(Self {
            brief,
            chart: Chart::of(&layout, brief.floors, spell_range(hero))?,
            scale: Scale::new(brief, strength),
            newcomer: newcomer.clone(),
            spring: spring_for(hero, brief),
            has_a_shop: !layout.all(Mark::Shop).is_empty(),
            layout,
        })
    }
}

/// The chart takes him to be rested, so it gives no casts to one who cannot rest.
fn spell_range(hero: &Hero) -> u32 {
    match &hero.fighter.spell {
        Some(spell) if !hero.mana_per_step.is_zero() => spell.cast_range,
        _ => 0,
    }
}

/// It makes up only part of what he lacks, so that to arrive with more is still better.
fn spring_for(hero: &Hero, brief: &Brief) -> Points {
    let health = hero.fighter.health;
    let wanted = health.full().share(brief.floors.tuning.descent.mercy, 100);
    (wanted - health.now()).share(2, 3).floor()
}
