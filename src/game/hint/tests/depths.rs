//! What a hint says of floors, levers and shops, and how it keeps to an author's proof.

use super::player::{Memory, Player};
use crate::rules::crawl::Outcome;

/// The short way is free. The proof takes the long one, which no search would choose.
const TWO_WAYS: &str = "#K##\nGS.E\n#..p\n---\nhero.spell = 'none'\nhero.weapon.damage = 10
    enemies = { E = { health = 20, damage = 1 }, p = { health = 20, damage = 2, name = 'Pest' } }";
const THE_LONG_WAY: &str = "right right down left left up left";

#[track_caller]
fn assert_next(player: &Player, next: &str) {
    let expected = format!("Hint: this can be won. Next, {next}");
    assert_eq!(player.hint().line.text, expected);
}

#[test]
fn it_names_a_lever_by_its_colour() {
    let level = "lS|G\n---\ntiles.l = { kind = 'lever', colour = 'red' }
        tiles.'|' = { kind = 'gate', colour = 'red' }";
    assert_next(
        &Player::on(level),
        "pull the red lever (1 left), then walk to the gateway, 2 right.",
    );
}

#[test]
fn it_names_the_floor_that_stairs_lead_to() {
    assert_next(
        &Player::on("==\nS.>\n== The Cistern\n<..G"),
        "take the stairs (2 right) to floor 2, The Cistern, then walk to the gateway, 3 right. \
         Places are counted from where you stand now, and after stairs, from where they lead.",
    );
}

#[test]
fn it_names_the_trader_the_ware_and_the_door() {
    let mut player = Player::on(
        "S$dG\n---\nhero.gold = 7\ntiles.d = { kind = 'door', colour = 'blue' }
        shops.'$' = { name = 'Pedlar', prices = [7], wares = [{ kind = 'heart', amount = 1 }, \
        { kind = 'key', colour = 'blue' }] }",
    );
    assert_next(
        &player,
        "go to Pedlar (1 right) and buy ware 2, a blue key, for 7 gold.",
    );
    player.play("right buy-2");
    assert_next(&player, "open the blue door 1 right.");
}

#[test]
fn it_prices_a_toll() {
    assert_next(
        &Player::on("S.^G"),
        "step onto the spikes (2 right); it costs 10.",
    );
}

#[test]
fn it_follows_a_proof_along_its_path() {
    let mut player = Player::on(TWO_WAYS).with_proof(THE_LONG_WAY);
    assert_next(&player, "walk into Python (2 right); it costs 1.");
    player.play("right right");
    assert_next(&player, "walk into Pest (1 down); it costs 2.");
}

#[test]
fn it_rejoins_a_proof_after_a_detour_or_a_change_of_order() {
    let mut player = Player::on(TWO_WAYS).with_proof(THE_LONG_WAY);
    player.play("up down down right right");
    assert_next(&player, "walk into Python (1 up); it costs 1.");
    player.follow_hints(Memory::Lost).unwrap();
    assert_eq!(player.crawl().outcome(), Outcome::Won);
}

#[test]
fn it_rejoins_a_proof_between_purchases_and_between_stages() {
    let level = "KS$pG\n---\nhero = { spell = 'none', weapon = { damage = 10 } }
        shops.'$' = { prices = [0, 0], wares = [{ kind = 'gold', amount = 1 }, { kind = 'gold', amount = 2 }] }
        enemies = { p = { health = 1, becomes = 'x' }, x = { health = 1, name = 'Husk' } }";
    let mut player = Player::on(level).with_proof("right buy-1 right buy-2 right right");
    player.play("left right right buy-1 right");
    assert_next(
        &player,
        "go to Trader (here) and buy ware 2, 2 gold, for 0 gold.",
    );
    player.play("buy-2");
    assert_next(&player, "walk into Husk (1 right); it costs 0.");
}

#[test]
fn a_proof_that_no_longer_wins_is_passed_over() {
    let player = Player::on(TWO_WAYS).with_proof("right right");
    assert_eq!(
        player.hint().line.text,
        Player::on(TWO_WAYS).hint().line.text
    );
}
