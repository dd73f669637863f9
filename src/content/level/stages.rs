//! Joining each enemy to the one that it `becomes`.

use crate::content::fields::{Table, Value};
use crate::content::map::GlyphSet;
use crate::rules::crawl::{Legend, Tile};

/// The keys of an `[enemies.X]` that can be judged only when every enemy has been read.
pub struct Stage<'a> {
    glyph: char,
    becomes: Option<Value<'a>>,
    drops: Option<Value<'a>>,
    boss: Option<Value<'a>>,
}

impl<'a> Stage<'a> {
    pub fn read(glyph: char, table: &mut Table<'a>) -> Self {
        let becomes = table.get("becomes");
        Self {
            glyph,
            becomes: becomes.filter(|becomes| becomes.word().is_some() && !becomes.is_none()),
            drops: table.get("drops"),
            boss: table.get("boss"),
        }
    }

    /// The glyph that it becomes. `own` is the glyphs that the level defines.
    pub fn next(&self, own: GlyphSet) -> Option<char> {
        let typed: char = self.becomes?.word()?.parse().ok()?;
        typed.is_ascii().then(|| own.meant_by(typed))
    }
}

/// The `stages` are in the order of the legend's kinds. A link that would close a circle is not made.
pub fn link_stages(stages: &[Stage], own: GlyphSet, legend: &mut Legend) {
    for (kind, stage) in stages.iter().enumerate() {
        if let Some(becomes) = stage.becomes {
            legend.enemy_kinds[kind].becomes = check_link(stages, kind, becomes, own, legend);
        }
    }
}

/// The kind that `kind` becomes.
fn check_link(
    stages: &[Stage],
    kind: usize,
    becomes: Value,
    own: GlyphSet,
    legend: &Legend,
) -> Option<u8> {
    let stage = &stages[kind];
    let glyph = stage.glyph;
    let Some(Tile::Enemy(next)) = stage.next(own).map(|next| legend.tile(next as u8)) else {
        let help = "use the glyph of an [enemies.x], or \"E\"";
        return becomes.refuse("this is no enemy that it can become", help);
    };
    let mut later = std::iter::successors(Some(next), |&at| {
        legend.enemy_kinds[usize::from(at)].becomes
    });
    if later.any(|at| usize::from(at) == kind) {
        let message = format!("`becomes` leads round in a circle, back to `{glyph}`");
        return becomes.refuse(message, "leave `becomes` out of the last stage");
    }
    if legend.enemy_kinds[kind].spoils.drops.is_some() {
        let message = format!("`{glyph}` has both `becomes` and `drops`");
        let help = "give `drops` to its last stage, and `drops = \"none\"` to this one";
        stage.drops.unwrap_or(becomes).refuse::<()>(message, help);
    }
    if legend.enemy_kinds[usize::from(next)].spoils.boss {
        let boss = stages.get(usize::from(next)).and_then(|next| next.boss);
        let message = format!("`boss` is on a later stage of `{glyph}`");
        let help = "give `boss = true` to the first stage, and `boss = false` to the later one";
        boss.unwrap_or(becomes).refuse::<()>(message, help);
    }
    Some(next)
}
