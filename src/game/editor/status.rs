//! The editor's state in words: the verdict, what to do next, and the tile under the cursor.

use super::action::Tool;
use super::state::Editor;
use super::surroundings::Before;
use crate::content::draft::Brush;
use crate::content::{Severity, capitalise, clean};
use crate::narration::look::{self, Sight};
use crate::narration::{Ink, Line, Tone, counted};
use crate::rules::points::Points;
use crate::solver::{Explanation, Verdict};

impl Editor {
    /// Whether the level loads and can be won, as far as is known yet.
    pub fn verdict(&self) -> Line {
        let flaws = self.judge.flaws();
        let errors = flaws
            .iter()
            .filter(|flaw| flaw.problem.severity == Severity::Error);
        if let Some(first) = errors.clone().next() {
            return Tone::Bad.says(format!(
                "{}: {}",
                counted(errors.count(), "error"),
                first.problem.sentence()
            ));
        }
        let Some((start, ruling)) = self.judge.start().zip(self.judge.ruling()) else {
            return Ink::Aside.on("Solving…");
        };
        let level = start.level();
        let own = match (&ruling.verdict, self.judge.explanation()) {
            (Verdict::Winnable(_), Some(found)) => {
                Ink::Gain.on("Winnable") + figures(found) + par(level.par, found)
            }
            (Verdict::Winnable(_), None) => {
                Ink::Gain.on(capitalise(&ruling.in_words))
                    + Ink::Aside.on(" · looking for the best finish…")
            }
            (Verdict::Unwinnable(_), _) => Ink::Harm.on(capitalise(&ruling.in_words)),
            (Verdict::Unknown, _) => Tone::Notice.says(capitalise(&ruling.in_words)),
        };
        let alone = Ink::Aside.on("Played alone: ");
        match &self.surroundings.before {
            _ if level.exact => own,
            Before::Levels(_) => self.after_the_fate_in_its_pack(alone + own),
            Before::OtherFiles if self.own_pack().is_some() => alone + own,
            Before::OtherFiles | Before::Nothing => own,
        }
    }

    /// That comes first, since it is short, and a remark leaves the verdict only one row.
    fn after_the_fate_in_its_pack(&self, alone: Line) -> Line {
        let fate = match self.judge.carried() {
            None => Ink::Aside.on("solving…"),
            Some(Ok(Verdict::Winnable(_))) => Ink::Gain.on("winnable"),
            Some(Ok(Verdict::Unwinnable(_))) => Ink::Harm.on("unwinnable"),
            Some(Ok(Verdict::Unknown)) => Ink::Aside.on("not settled"),
            Some(Err(why)) => {
                return Ink::Harm.on("No hero arrives")
                    + Ink::Aside.on(" · ")
                    + alone
                    + Ink::Harm.on(clean(&format!(" · None arrives, as {why}")));
            }
        };
        Ink::Aside.on("With gear from earlier levels: ") + fate + Ink::Aside.on(" · ") + alone
    }

    /// What has just happened, or how to go on with the tool, or the problem that is nearest to hand.
    pub fn remark(&self) -> Option<Line> {
        let flaws = self.judge.flaws();
        let here = || flaws.iter().find(|flaw| flaw.pos == Some(self.hand.cursor));
        let warning = || {
            flaws
                .first()
                .filter(|flaw| flaw.problem.severity == Severity::Warning)
        };
        (self.message.clone())
            .or_else(|| self.how_to_go_on().map(|words| Tone::Notice.says(words)))
            .or_else(|| here().or_else(warning).map(|flaw| flaw.in_words()))
    }

    pub fn has_a_message(&self) -> bool {
        self.message.is_some()
    }

    fn how_to_go_on(&self) -> Option<&'static str> {
        let is_for_one_use = self.hand.usual_tool.is_some();
        Some(match (self.hand.tool, self.hand.anchor) {
            (Tool::Copy, Some(_)) => {
                "Move to the far corner. Enter copies, Delete cuts, and Esc gives up."
            }
            (_, Some(_)) => {
                "Move to the other end, then type a glyph or press Space. Esc gives up."
            }
            (Tool::Fill, _) if is_for_one_use => {
                "Type the glyph to fill with, or press Space. Esc gives up."
            }
            (Tool::Paste, _) if is_for_one_use => {
                "Move it into place, and press Enter. Esc gives up."
            }
            _ => return None,
        })
    }

    /// What a glyph is called in this level.
    pub fn name_of(&self, glyph: char) -> String {
        self.brush_of(glyph)
            .map_or_else(|| "Not defined".into(), |brush| clean(&brush.name))
    }

    /// The tile under the cursor.
    pub fn sight(&self) -> Sight {
        let pos = self.hand.cursor;
        let glyph = self.glyph_at(pos);
        let prices = self
            .judge
            .prices()
            .filter(|prices| prices.knows(pos, glyph));
        let in_play = prices
            .map(|prices| look::describe(&prices.start, pos, prices.forecast(pos).as_ref(), None));
        // In play, the hero has used up the first spawn point.
        let is_told_in_full =
            |sight: &Sight| glyph != 'S' && sight.facts.len() + sight.more.len() > 0;
        in_play.filter(is_told_in_full).unwrap_or_else(|| Sight {
            name: self.name_of(glyph),
            facts: Vec::new(),
            more: Vec::from_iter(
                self.brush_of(glyph)
                    .map(|brush| Tone::Plain.says(&brush.meaning)),
            ),
        })
    }

    fn brush_of(&self, glyph: char) -> Option<&Brush> {
        self.palette.iter().find(|brush| brush.glyph == Some(glyph))
    }
}

fn par(par: Option<Points>, found: &Explanation) -> Line {
    match par {
        Some(par) if par > found.best.health => {
            Ink::Harm.on(format!(" · par {par} is above that finish"))
        }
        Some(par) => Tone::Plain.says(format!(" · par {par}")),
        None => Line::default(),
    }
}

fn figures(found: &Explanation) -> String {
    let cheapest = if found.cheapest_fight_wins {
        "wins"
    } else {
        "loses"
    };
    let luck = found
        .luck
        .share()
        .map(|share| format!(" · luck {:.0}%", 100.0 * share));
    format!(
        " · best finish {} · cheapest-fight player {cheapest}{}",
        found.best.health,
        luck.unwrap_or_default()
    )
}
