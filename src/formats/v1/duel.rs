//! Duels.

use super::added::{Terms, Unusual};
use super::stored::{StoredAs, frozen};
use super::values::{Ending, Player, Points, Pool};
use crate::rules::Impossible;
use crate::rules::duel as live;

frozen! {
    enum Command for live::Command {
        Pick(class: u32),
        Plan(plan: Vec<u32>),
        Commit,
        Next,
    }

    struct Duel for live::DuelState {
        classes: Vec<Class>,
        entrants: [Entrant; 2],
        line: Line,
        plans: [Vec<u32>; 2],
        last_plans: [Vec<u32>; 2],
        phase: Phase,
        round: u32,
        #[serde(default, skip_serializing_if = "Unusual::is_usual")]
        terms: Unusual<Terms>,
    }

    enum Phase for live::Phase {
        Picking(player: Player),
        Planning(player: Player),
        Playing(played: [u32; 2]),
        Over(ending: Ending),
    }

    struct Entrant for live::Entrant {
        name: String,
        class: Option<u32>,
        health: Option<Pool>,
        bonus_damage: Points,
    }

    struct Line for live::Line {
        fighters: [Duellist; 2],
        latest: [Option<(u32, Vec<Change>)>; 2],
        acted_last: Option<Player>,
    }

    struct Duellist for live::Duellist {
        position: i32,
        health: Pool,
        damage: Points,
        defence: Points,
        marks: Vec<Mark>,
    }

    enum Change for live::Change {
        Moved(who: Player, tiles: i32),
        Lost(who: Player, amount: Points),
        Gained(who: Player, amount: Points),
        Marked(who: Player, place: u32),
        Spent(who: Player, place: u32),
    }

    struct Class for live::Class {
        name: String,
        description: String,
        health: Points,
        damage: Points,
        defence: Points,
        energy: u32,
        actions: Vec<Action>,
    }

    struct Action for live::Action {
        name: String,
        cost: u32,
        priority: u32,
        effects: Vec<Effect>,
    }

    enum Effect for live::Effect {
        Move { whom: Whom, tiles: i32, reach: u32 },
        Attack { percents: Vec<u32>, piercing: bool },
        Heal(amount: Points),
        Mark { whom: Whom, mark: Mark, reach: u32 },
        Undo,
    }

    enum Whom for live::Whom {
        Oneself,
        Opponent,
    }

    struct Mark for live::Mark {
        kind: MarkKind,
        amount: Points,
        times: u32,
    }

    enum MarkKind for live::MarkKind {
        Mending,
        Poison,
        DamageUp,
        DamageDown,
        DefenceUp,
        DefenceDown,
    }
}

impl StoredAs<Duel> for live::Duel {
    fn store(&self) -> Duel {
        self.state().store()
    }

    fn restore(frozen: &Duel) -> Result<Self, Impossible> {
        Self::resume(StoredAs::restore(frozen)?)
    }
}
