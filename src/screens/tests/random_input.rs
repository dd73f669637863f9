//! Random input on every screen.

use ratatui::layout::{Position, Size};

use super::rig::{Rig, start_level};
use crate::content::Data;
use crate::game::{Launch, Lineup};
use crate::rules::dice::Dice;
use crate::screens::{Input, Mouse};

#[test]
fn thousands_of_random_keys_clicks_and_resizes_never_panic() {
    const KEYS: &str = "Up Down Down Down Left Right Right Enter Enter Enter Enter Esc Tab c r g u U x e p f f m y ? PageUp PageDown Home End Space";
    let wide = "蛇🐍e\u{301}".repeat(15);
    let crowded = format!(
        "ATaBE\nRKSCp\nAADAG\n---\ntitle = '{wide}'\nfog = true\nhero = {{ name = '{wide}', health = 999999.99, weapon = {{ name = '{wide}', damage = 30 }} }}\n\
         treasures.a = {{ kind = 'item', name = 'salve' }}\nenemies.p = {{ name = '{wide}', damage = 1000000 }}\nallies.A.name = '{wide}'\nrivals.R.name = '{wide}'"
    );
    let data = Data::default();
    let arenas = [
        Lineup::classic_battle(&data),
        Lineup::Duel {
            classes: [None; 2],
            two_players: true,
        },
        Lineup::Duel {
            classes: [None; 2],
            two_players: false,
        },
        Lineup::usual_cards(&data),
        Lineup::Cards {
            decks: [2, 3],
            two_players: true,
        },
    ];
    let rounds: u64 =
        std::env::var("RANDOM_KEY_ROUNDS").map_or(24, |rounds| rounds.parse().unwrap());
    for seed in 0..rounds {
        let mut dice = Dice::new(seed);
        let mut rig = Rig::with_colour(seed % 2 == 0, |app, bench| {
            app.settings.ascii = Some(seed % 5 == 0);
            app.settings.animation = seed % 3 == 0;
            match seed as usize % 12 {
                arena @ 0..5 => app
                    .start(&Launch::Arena(arenas[arena].clone(), None))
                    .unwrap(),
                5 => app.start(&Launch::Endless).unwrap(),
                6 | 7 => app.show_title(),
                _ => start_level(app, bench, &crowded),
            }
        });
        for _ in 0..600 {
            match dice.index(40) {
                0 => rig.size = Size::new(dice.index(90) as u16, dice.index(30) as u16),
                1..=6 => {
                    rig.size = [
                        Size::new(80, 24),
                        Size::new(81, 25),
                        Size::new(200, 60),
                        Size::new(80, 70),
                    ][dice.index(4)]
                }
                7..=9 => {
                    let mouse = [Mouse::Hover, Mouse::Click, Mouse::WheelUp, Mouse::WheelDown]
                        [dice.index(4)];
                    _ = rig.ui.handle(Input::Mouse(
                        mouse,
                        Position::new(dice.index(90) as u16, dice.index(30) as u16),
                    ));
                }
                _ => _ = rig.keys(dice.pick(KEYS.split(' ')).unwrap()),
            }
        }
    }
}
