use super::*;
use crate::content::drawn::{adventure, commands, drawn_level};
use crate::players::close_encounter;
use crate::rules::{battle, cards, duel};

/// Plays `words`, with `auto` after any that opens an encounter.
fn walk(adventure: &mut Adventure, words: &str) {
    for command in commands(words) {
        close_encounter(adventure);
        adventure.play(&Command::Crawl(command)).unwrap();
    }
}

fn after(level: &str, words: &str) -> Adventure {
    let mut adventure = adventure(level);
    walk(&mut adventure, words);
    adventure
}

fn closed(level: &str, words: &str) -> Adventure {
    let mut adventure = after(level, words);
    close_encounter(&mut adventure);
    adventure
}

fn party(adventure: &Adventure) -> Vec<String> {
    adventure
        .company()
        .party
        .iter()
        .map(|ally| format!("{} {}", ally.profile.name, ally.health))
        .collect()
}

/// Has the hero's side do nothing but `command` until the battle is settled.
fn keep_choosing(adventure: &mut Adventure, command: battle::Command) {
    while let Some(contest) = adventure.contest() {
        let play = if contest.chooser().is_some() {
            command
        } else {
            battle::Command::Instinct
        };
        adventure
            .play(
                &contest
                    .ending()
                    .map_or(Command::Contest(Move::Battle(play)), |_| Command::Settle),
            )
            .unwrap();
    }
}

#[test]
fn bare_allies_come_in_order_and_a_fourth_asks_who_stays() {
    let mut adventure = after(
        "SAAAxG\n---\nallies.x = { like = 'priest', name = 'Osk', level = 5 }",
        "right right right right",
    );
    assert_eq!(
        party(&adventure),
        ["Warrior 128/128", "Priest 80/80", "Rogue 88/88"]
    );
    assert_eq!(adventure.crawl().steps(), 4);
    assert_eq!(
        adventure.play(&Command::Crawl(commands("right")[0])),
        Err(Refusal::EncounterIsOpen)
    );
    adventure.play(&Command::Dismiss(1)).unwrap();
    assert_eq!(
        party(&adventure),
        ["Warrior 128/128", "Rogue 88/88", "Osk 100/100"]
    );
}

#[test]
fn auto_wins_the_bare_band_at_least_nine_times_in_ten() {
    let wins = (0..200).filter(|&seed| {
        let mut adventure = Adventure::begin(drawn_level("SAAABG"), Seed::Chosen(seed), 0);
        walk(&mut adventure, "right right right right");
        close_encounter(&mut adventure);
        adventure.crawl().rows() == ["...H.G"]
    });
    assert!(wins.count() >= 180);
}

#[test]
fn losing_a_battle_costs_a_life_and_the_allies_recover() {
    let mut adventure = after("SABSG", "right right");
    keep_choosing(&mut adventure, battle::Command::Wait);
    assert_eq!(adventure.crawl().rows(), ["..BHG"]);
    assert_eq!(party(&adventure), ["Warrior 128/128"]);
}

#[test]
fn an_escape_keeps_wounds_and_the_next_attempt_has_other_dice() {
    let mut adventure = after("SBG\n---\nhero.health = 9000", "right");
    let first_seed = adventure.contest_seed();
    keep_choosing(&mut adventure, battle::Command::Escape);
    assert!(adventure.crawl().hero().health() < 9_000.into());
    assert!(adventure.crawl().rows() == ["HBG"]);
    walk(&mut adventure, "right");
    assert_ne!(adventure.contest_seed(), first_seed);
    assert!(after("SBG\n---\nbands.B.boss = true", "right").contest().is_some_and(|contest| {
        matches!(contest, Contest::Battle(battle) if battle.field().escape_chance().is_none())
    }));
}

#[test]
fn nothing_done_elsewhere_changes_an_encounter() {
    let level = "K.SBG";
    assert_eq!(
        after(level, "right").contest(),
        after(level, "left left right right right").contest()
    );
}

#[test]
fn he_never_leaves_a_battle_with_more_than_he_brought() {
    let level = "SEaBG\n---\nloot = []\nallies.a = { like = 'priest', level = 9 }\nbands.B = { members = ['fat_goblin'], level = 8 }";
    let before = after(level, "right right").crawl().hero().clone();
    let hero = closed(level, "right right right").crawl().hero().clone();
    assert!(hero.is_alive());
    assert!(hero.health() <= before.health());
    assert!(hero.mana() <= before.mana());
}

#[test]
fn the_fallen_get_up_with_a_quarter_of_their_health() {
    let level = "SaBG\n---\nloot = []\nhero = { health = 8 }\nallies.a = { like = 'warrior', level = 30 }\nbands.B.level = 9";
    let healths = (0..30).map(|seed| {
        let mut adventure = Adventure::begin(drawn_level(level), Seed::Chosen(seed), 0);
        walk(&mut adventure, "right right");
        close_encounter(&mut adventure);
        adventure.crawl().hero().health().to_string()
    });
    assert_eq!(
        healths.collect::<std::collections::BTreeSet<_>>(),
        ["2", "8"].map(String::from).into()
    );
}

#[test]
fn items_go_into_the_pack_and_are_used_up() {
    let mut adventure = after(
        "SaBG\n---\ntreasures.a = { kind = 'item', name = 'Fire Flask' }\nbands.B.level = 1\nloot = []",
        "right right",
    );
    assert_eq!(adventure.company().items.len(), 1);
    while adventure.contest().unwrap().chooser().is_none() {
        adventure
            .play(&Command::Contest(Move::Battle(battle::Command::Instinct)))
            .unwrap();
    }
    adventure
        .play(&Command::Contest(Move::Battle(battle::Command::Item(
            0, None,
        ))))
        .unwrap();
    close_encounter(&mut adventure);
    assert!(adventure.company().items.is_empty());
}

#[test]
fn a_duellist_brings_his_health_and_a_quarter_of_his_weapon() {
    let mut adventure = after(
        "SERG\n---\nrivals.R = { class = 'Wizard', health = 33 }",
        "right right",
    );
    adventure
        .play(&Command::Contest(Move::Duel(duel::Command::Pick(0))))
        .unwrap();
    let Some(Contest::Duel(duel)) = adventure.contest() else {
        panic!("no duel")
    };
    let [ours, theirs] = &duel.line().fighters;
    assert_eq!(ours.health.to_string(), "40/100");
    assert_eq!(ours.damage() - duel.classes()[0].damage, 5.into());
    assert_eq!(theirs.health.to_string(), "33/33");
}

#[test]
fn losing_at_cards_costs_the_stake_until_he_cannot_cover_it() {
    let mut adventure = adventure("SCG\n---\ntables.C.stake = 50");
    walk(&mut adventure, "right");
    if adventure.contest().unwrap().chooser() != Some(crate::rules::player::Player::One) {
        adventure
            .play(&Command::Contest(Move::Cards(cards::Command::EndTurn)))
            .unwrap();
    }
    for command in [
        Command::Contest(Move::Cards(cards::Command::Concede)),
        Command::Settle,
    ]
    .iter()
    {
        adventure.play(command).unwrap();
    }
    assert_eq!(adventure.crawl().hero().health(), 50.into());
    assert_eq!(
        adventure.play(&Command::Crawl(commands("right")[0])),
        Err(Refusal::CannotCoverStake(50.into()))
    );
}

#[test]
fn a_prize_joins_the_collection_and_can_be_put_in_the_deck() {
    let mut adventure = adventure("SCG\n---\ntables.C = { stake = 0, prize = 'elder_goliath' }");
    while adventure.crawl().rows() == ["HCG"] {
        walk(&mut adventure, "right");
        close_encounter(&mut adventure);
    }
    let prize = adventure.company().collection.as_ref().unwrap().spares[0];
    adventure
        .play(&Command::Deck(DeckEdit::PutIn(prize)))
        .unwrap();
    assert_eq!(
        adventure.play(&Command::Deck(DeckEdit::PutIn(prize))),
        Err(Refusal::NothingToDo)
    );
    let deck = adventure
        .company()
        .collection
        .as_ref()
        .unwrap()
        .deck
        .cards
        .clone();
    assert_eq!(deck.len(), 21);
    assert_eq!(prize.health, 10);
    let refusal = deck.into_iter().find_map(|card| {
        adventure
            .play(&Command::Deck(DeckEdit::TakeOut(card)))
            .err()
    });
    assert_eq!(refusal, Some(Refusal::DeckTooSmall));
}

const FIRST: &str = "SaKAEG\n---\ntreasures.a = { kind = 'weapon', name = 'Pike', damage = 35 }";

#[test]
fn gear_and_allies_go_through_a_gateway_and_keys_and_wounds_do_not() {
    let next = "S.G\n---\nhero = { health = 120, weapon = { damage = 30 }, spell = { name = 'Spark', damage = 1 } }";
    let below = after(FIRST, "right right right right right").descend(drawn_level(next));
    let crawl = below.crawl();
    let own = &crawl.hero().fighter;
    assert_eq!(own.health.to_string(), "120/120");
    assert_eq!(own.weapon_damage(), 35.into());
    assert_eq!(crawl.keys(), 0);
    assert_eq!(party(&below).len(), 1);
    assert_eq!(own.spell.as_ref().unwrap().name(), "Fireball");
    assert_eq!(crawl.lying()[&crawl.at()].name(), "Spark");
}

#[test]
fn an_exact_level_and_a_restart_lend_a_hero_and_give_his_gear_back() {
    let won = after(FIRST, "right right right right right");
    let mut exact = won.descend(drawn_level("SG\n---\nhero.exact = true"));
    let mut restarted = won.descend(drawn_level("SG"));
    restarted
        .play(&Command::Restart(Restart::LevelsOwn))
        .unwrap();
    for lent in [&mut exact, &mut restarted] {
        assert_eq!(lent.crawl().hero().melee(), 20.into());
        walk(lent, "right");
        assert_eq!(
            lent.descend(drawn_level("SG")).crawl().hero().melee(),
            35.into()
        );
    }
}

#[test]
fn stars_are_for_winning_losing_no_life_and_making_par() {
    let stars = |level: &str, words| after(level, words).victory().unwrap().stars();
    assert_eq!(stars("SEG\n---\npar = 40", "right right"), 3);
    assert_eq!(stars("SEG\n---\npar = 41", "right right"), 2);
    assert_eq!(stars("SSEG\n---\npar = 41", "yield right right"), 1);
}

#[test]
fn a_level_that_he_enters_alone_keeps_his_company_out_and_its_own_in() {
    let walk = |adventure: &mut Adventure| {
        for command in crate::content::drawn::commands("right right right") {
            adventure.play(&Command::Crawl(command)).unwrap();
        }
    };
    let level = |item: &str, more: &str| {
        drawn_level(&format!(
            "SAvG\n---\ntreasures.v = {{ kind = 'item', name = '{item}' }}\n{more}"
        ))
    };
    let mut first = Adventure::begin(level("salve", ""), Seed::Fallback(0), 0);
    walk(&mut first);
    let mut alone = first.descend(level(
        "antidote",
        "hero.alone = true\nallies.A.like = 'rogue'",
    ));
    assert_eq!(*alone.company(), Company::default());
    walk(&mut alone);
    assert_eq!(
        (alone.company().party.len(), alone.company().items.len()),
        (1, 1)
    );
    assert_eq!(alone.descend(drawn_level("SG")).company(), first.company());
}
