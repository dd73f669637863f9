//! The keys, marks and rules of each kind of play.

use super::legend::legend;
use super::{Context, Entry, Menu, Section, Topic};
use crate::game::keys::{BINDINGS, Intent, Keymap};
use crate::narration::{Ink, Tone};

const MEASURE: u16 = 56;
/// Rules are read in one column until the window is very wide.
const PROSE_MEASURE: u16 = 76;

const MAP: &[&str] = &[
    "Reach the gateway. Enemies stand still, and nothing in a fight is left to chance. An enemy's tag is its price by the cheapest way that you can take, with any spikes or gaze on the way there.",
    "Walk into an enemy to fight at close quarters, or cast at it along a straight line, within range. You strike first, and it must walk to you, so distance is worth health, even from the next tile.",
    "Each turn you use whichever deals more, spell or weapon, and the spell on a tie. Armour comes off weapon hits, and ward off spells.",
    "Each step gives a little mana; rest does the pacing for you. Health comes only from treasure, and potions are drunk at once, even when full.",
    "Stars: one for winning, one for losing no life, and one for leaving with the level's par in health. A medal is for matching the best finish known.",
    "Water stops enemies that cannot swim. While you look, < and > show the other floors, and a lever, a gate or an aura's bearer shows what it is tied to.",
    "A quick enemy goes first. Others strike several times, pierce armour, mend each turn, swim, or become something else when they die. The bestiary tells each, and the least gain that would make its fight cheaper.",
    "Gold is for shops, where each purchase has its own price, whichever the ware. Plating adds to armour, a charm to ward, a heart to health and full health, and a tome to the spell that you hold then. Keys stay behind at the gateway, and so does gold, but for the Descent.",
];
const BATTLE: &[&str] = &[
    "Up to four a side, and you choose for every ally. The battle ends when one side is down.",
    "An attack deals damage, times any crit, glancing blow and buff, less armour. Skills cost mana, and Rest regains it. Poison bites as a turn begins, armour or not.",
    "The top line shows the coming turns, with the rolls or clocks that ordered them. The fighter in the light, with ▸ at his name, is acting.",
    "Up and down pick the action, and left and right or the mouse its target, marked ▼. On the target's bar, ═ changes for certain and ╍ is up to the dice. A percentage is the chance of a kill.",
    "In a dungeon: win, and the fallen get up with a quarter of their health; lose, and it costs a life; escape, and your wounds stay while the band recovers.",
];
const DUEL: &[&str] = &[
    "Each round, both fighters secretly spend their energy on a queue of actions. Then the queues play out together.",
    "An action's time is the sum of the priorities in its queue so far, shown on the timeline, and the lowest time goes first. So cheap, quick actions land before slow ones.",
    "Damage depends on the distance when the blow lands; adjacent is 1. The numbers on the ground are what the selected action would deal on each tile, and a ghost or ( ) is where your queue would leave you. Both assume that they stand still. They will not.",
    "But a rival with a plan shows it, and repeats it round after round. Against him every preview is exact: the numbers on the ground for the moment of the action, and the ghosts and bars for the end of the round.",
    "Poison and mending work after each action of their bearer. Damage boosts last for so many attacks, and defence boosts for so many hits. So poison 3×4 is 3 damage, four more times.",
    "Undo, the action, reverses their latest action of this round. After 30 rounds the duel is drawn.",
];
const CARDS: &[&str] = &[
    "Take the enemy hero from 30 health to 0. In round N both players draw a card and gain N mana, up to 10 a round. Unspent mana is kept.",
    "Pick a card with the arrows or the mouse, and then its target: each legal one is stamped with the result. ◆ is cost, † attack and ♥ health.",
    "A minion is written as attack/health. It acts once a turn, for free, even on the turn it is played: an attack, or its ability. Targets never strike back.",
    "While the enemy has a tank, attacks and hostile minion abilities must target a tank. A frozen minion sits out one turn.",
    "Your hero's ability costs mana, once a turn. A row holds five. After 40 rounds the match is drawn.",
    "A riddle is a board to be won in one turn. Nothing is drawn, and ending the turn without the win loses the stake.",
];

/// The keys that work in every kind of contest.
const CONTEST_KEYS: &[Intent] = &[
    Intent::Up,
    Intent::Down,
    Intent::Undo,
    Intent::Rewind,
    Intent::Redo,
    Intent::Hint,
    Intent::Log,
    Intent::ScrollUp,
    Intent::ScrollDown,
    Intent::Confirm,
    Intent::Back,
    Intent::Help,
    Intent::Quit,
];

pub fn help(topic: Topic, context: &Context) -> Menu {
    let title = match topic {
        Topic::Map => "Help",
        Topic::Battle => "Help: battles",
        Topic::Duel => "Help: duels",
        Topic::Cards => "Help: GwentStone",
    };
    let (keys, rules) = (keys(topic, &context.settings.keys), rules(topic));
    // On the map the keys are what is looked for; in a contest, the rules.
    let sections = if topic == Topic::Map {
        [vec![keys], legend(context.game), vec![rules]].concat()
    } else {
        vec![rules, keys]
    };
    Menu::new(title, []).sections(sections)
}

fn rules(topic: Topic) -> Section {
    let rules = match topic {
        Topic::Map => MAP,
        Topic::Battle => BATTLE,
        Topic::Duel => DUEL,
        Topic::Cards => CARDS,
    };
    let entry = |&rule: &&str| Entry::portrait(None, vec![Tone::Plain.says(rule)]);
    Section {
        heading: "Rules",
        measure: PROSE_MEASURE,
        is_spaced: true,
        entries: rules.iter().map(entry).collect(),
    }
}

fn keys(topic: Topic, keymap: &Keymap) -> Section {
    let mut entries = Vec::new();
    for binding in BINDINGS {
        if is_of_use(binding.intent, topic) {
            let keys = Ink::Key.on(keymap.all_names(binding.intent));
            let entry = Entry::marked(keys, Tone::Plain.says(binding.help));
            let has_no_letter = matches!(
                binding.intent,
                Intent::Travel | Intent::Confirm | Intent::Back
            );
            entries.push(entry.needing_a_screen(has_no_letter || binding.intent.needs_a_screen()));
        }
    }
    Section {
        heading: "Keys",
        measure: MEASURE,
        is_spaced: false,
        entries,
    }
}

fn is_of_use(intent: Intent, topic: Topic) -> bool {
    match topic {
        Topic::Map => intent != Intent::Commit,
        _ if CONTEST_KEYS.contains(&intent) => true,
        Topic::Battle => matches!(intent, Intent::Left | Intent::Right | Intent::Party),
        Topic::Duel => intent == Intent::Commit,
        Topic::Cards => matches!(
            intent,
            Intent::Left | Intent::Right | Intent::Commit | Intent::Look
        ),
    }
}
