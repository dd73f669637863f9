//! Doing what the player chose, and taking in what the background has found.

use super::state::App;
use crate::game::job_result::JobResult;
use crate::game::keys::{Intent, Key};
use crate::game::menus::{Act, FrontEndTask, Page, is_at_a_shop};
use crate::game::playthrough::Game;
use crate::game::request::Request;
use crate::game::saving::scores;
use crate::game::settings::{Change, Settings};
use crate::game::travel::{Errand, opening_move};
use crate::generator::{Floor, Order};
use crate::narration::Tone;
use crate::rules::RuleSet;
use crate::rules::crawl::{self, Crawl, Outcome, Pos, Price};

/// Which level a run is on, and how it stands there. A score is recorded when this changes.
#[derive(PartialEq, Eq)]
struct Standing {
    depth: usize,
    outcome: Outcome,
}

impl Standing {
    fn of(game: &Game) -> Option<Self> {
        let adventure = game.adventure()?;
        Some(Self {
            depth: adventure.depth(),
            outcome: adventure.crawl().outcome(),
        })
    }
}

impl App {
    /// Gives what is left for the front end to do.
    pub fn act(&mut self, act: Act) -> Option<FrontEndTask> {
        let task = self.perform(act);
        self.refresh();
        task
    }

    /// Takes the open menu's choice at `index`, or says why it cannot be taken.
    pub fn choose(&mut self, index: usize) -> Option<FrontEndTask> {
        let choice = self.menu()?.choices.get(index)?.clone();
        if let Some(why) = choice.barred {
            self.say(Tone::Notice.says(why));
            return None;
        }
        self.act(choice.act)
    }

    pub fn receive(&mut self, result: JobResult) {
        match result {
            JobResult::Odds(key, odds) => self.odds_cache.learn(key, odds),
            JobResult::Revised(path, revision) => self.take_revision(&path, revision),
            JobResult::Hint(token, hint) => {
                if self.advisor.accept_hint(&token, &hint) {
                    self.say(hint.line);
                }
            }
            JobResult::Advice(token, advice) => self.take_advice(&token, advice),
            JobResult::AutoLine(token, line) => {
                if self.advisor.accept_auto_line(&token) {
                    self.act(Act::Request(Request::AutoAfter(line)));
                }
            }
            JobResult::Verdict(token, line) => {
                if self.advisor.accept_verdict(&token) {
                    self.say(line);
                }
            }
            JobResult::Floor(made) => self.take_floor(made.0, made.1),
            // The editor that asked for it has been closed.
            JobResult::Editor(_) => {}
            // These are about a run that has been left.
            JobResult::Saving(_) | JobResult::CannotWatch(_) if self.game.is_none() => {}
            JobResult::Saving(status) => {
                self.autosave.hear(&status);
                self.say(status.line());
                self.refresh();
            }
            JobResult::CannotWatch(error) => {
                self.say(Tone::Notice.says(format!(
                    "The level will not reload as it is edited: {error}."
                )));
            }
        }
    }

    fn perform(&mut self, act: Act) -> Option<FrontEndTask> {
        match act {
            Act::Open(page) => self.pages.push(page),
            Act::Revise(page) => {
                if let Page::Lineup(lineup) = &page {
                    self.lineups.retain(|old| !old.is_the_same_contest(lineup));
                    self.lineups.push(lineup.clone());
                }
                self.pages.pop();
                self.pages.push(page);
            }
            Act::Back => _ = self.pages.pop(),
            Act::Close => self.pages.clear(),
            Act::Intent(intent) => return self.perform(self.act_for(intent)?),
            Act::Try(command) => self.try_move(command),
            Act::Cast(cast) => self.cast(cast),
            Act::RestAndCast(cast) => {
                self.try_move(crawl::Command::Rest);
                self.try_move(cast);
            }
            Act::Request(request) if self.game()?.missing_floor(&request).is_some() => {
                self.pages = vec![Page::Stairs(request)];
            }
            Act::Request(Request::Auto) if self.auto_would_freeze_the_page() => {
                self.seek_auto_line()
            }
            Act::Request(request) => {
                self.pages.clear();
                self.request(request);
            }
            Act::Adjust(request) => self.request(request),
            Act::Travel(goal) => self.try_errand(Errand::To(goal)),
            Act::TravelOrFight(goal) if self.is_in_the_shop_on(goal) => {
                self.pages = vec![Page::Shop];
            }
            Act::TravelOrFight(goal) => match opening_move(self.game()?.map_view()?, goal) {
                Some(command) => self.try_move(command),
                None => self.try_errand(Errand::To(goal)),
            },
            Act::Explore => self.try_errand(Errand::Explore),
            Act::PayToll(errand) => {
                self.pages.clear();
                let trip = errand.plan(self.game()?.map_view()?);
                self.play(|game| errand.run(game, trip));
            }
            Act::Hint => self.ask_for_hint(),
            Act::Start(launch) => {
                if let Err(problems) = self.open(&launch) {
                    self.pages.push(Page::Problems(problems));
                }
            }
            Act::Resume(folder) => {
                if let Err(why) = self.resume(Some(folder)) {
                    self.say(Tone::Bad.says(why.to_string()));
                }
            }
            Act::TakeFiles(reload) => {
                self.pages.clear();
                self.apply_reload(reload);
            }
            Act::LeaveContest => self.contest_view.dismiss_finished(),
            Act::Seat(player) => self.contest_view.seat(player),
            Act::Change(change) => self.change_setting(change),
            Act::NewDungeon(beginning) => return self.make_a_dungeon(beginning),
            Act::Paste(text) => self.take_paste(&text),
            Act::OpenCode(code) => self.open_code(&code),
            Act::AskForFiles => self.host.web_page()?.ask_for_files(),
            Act::Download(path) => self.download(&path),
            Act::Remove(unwanted) => self.remove(&unwanted),
            Act::KeepFloor => self.keep_floor(),
            Act::Title => self.show_title(),
            Act::Ask(task) => {
                let is_over_the_menu = matches!(
                    task,
                    FrontEndTask::Edit(_)
                        | FrontEndTask::Rebind(_)
                        | FrontEndTask::Watch(_)
                        | FrontEndTask::AskForCode
                        | FrontEndTask::AskForSeed
                );
                if !is_over_the_menu {
                    self.pages.clear();
                }
                return Some(task);
            }
        }
        None
    }

    /// Keeps the floor below, and goes down to it if the player is waiting on the stairs.
    fn take_floor(&mut self, order: Order, floor: Floor) {
        if self.digger.finish(&order)
            && let Some(game) = &mut self.game
        {
            game.keep_ready(order, floor);
            match self.waiting_on_the_stairs() {
                Some(request) => _ = self.act(Act::Request(request.clone())),
                None => self.refresh(),
            }
        }
    }

    /// The crawl, if the rules would take a move on the map now.
    fn crawl_in_play(&self) -> Option<&Crawl> {
        let adventure = self.game()?.adventure()?;
        adventure
            .active_encounter()
            .is_none()
            .then(|| adventure.crawl())
    }

    fn is_in_the_shop_on(&self, pos: Pos) -> bool {
        self.crawl_in_play().is_some_and(|crawl| crawl.at() == pos)
            && self.game().is_some_and(is_at_a_shop)
    }

    fn try_errand(&mut self, errand: Errand) {
        self.pages.clear();
        let view = self.game().and_then(Game::map_view);
        let trip = view.and_then(|view| errand.plan(view));
        let has_a_toll = trip.as_ref().is_some_and(|trip| !trip.toll.is_zero());
        if has_a_toll && self.crawl_in_play().is_some() {
            self.pages.push(Page::Toll(errand));
        } else {
            self.play(|game| errand.run(game, trip));
        }
    }

    fn cast(&mut self, cast: crawl::Command) {
        if self
            .crawl_in_play()
            .is_some_and(|crawl| is_better_after_a_rest(crawl, cast))
        {
            self.pages = vec![Page::RestFirst(cast)];
        } else {
            self.try_move(cast);
        }
    }

    fn try_move(&mut self, command: crawl::Command) {
        let is_lethal = self
            .crawl_in_play()
            .is_some_and(|crawl| crawl.is_lethal(command));
        self.pages.clear();
        if is_lethal {
            self.pages.push(Page::Lethal(command));
        } else {
            self.request(command.into());
        }
    }

    fn request(&mut self, request: Request) {
        self.play(|game| _ = game.request(request));
    }

    /// Changes the game, and deals with what follows from that.
    fn play(&mut self, change: impl FnOnce(&mut Game)) {
        let Some(game) = &mut self.game else {
            return;
        };
        let recorded = game.recorded();
        let standing = Standing::of(game);
        change(game);
        if game.recorded() == recorded {
            return;
        }
        self.contest_view.after_a_move(game);
        self.advisor.after_a_move(game);
        if Standing::of(game) != standing {
            self.advisor.unmark_tile();
            if !self.is_a_trial
                && let Some(notice) = scores::record(&*self.host, game)
            {
                game.say(notice);
            }
        }
    }

    fn change_setting(&mut self, change: Change) {
        let old_keys = self.settings.keys.clone();
        self.settings.apply(change);
        match change {
            Change::Ascii(_) => self.options.ascii = false,
            Change::Look(_) => self.options.look = None,
            Change::Bind(intent, key) => {
                if let Some(loser) = old_keys.intent(key)
                    && loser != intent
                {
                    self.tell_of_a_lost_key(loser, key);
                }
            }
            _ => {}
        }
        if let Err(error) = Settings::save(&*self.host, change) {
            self.say(Tone::Bad.says(format!(
                "The change holds until you quit, but is not saved: {error}."
            )));
        }
    }

    fn tell_of_a_lost_key(&mut self, intent: Intent, key: Key) {
        let now = match self.settings.keys.all_names(intent) {
            left if left.is_empty() => "now has no key".into(),
            left => format!("is now {left}"),
        };
        let name = intent.binding().name;
        self.say(Tone::Notice.says(format!("{key} was {name}, which {now}.")));
    }
}

fn is_better_after_a_rest(crawl: &Crawl, cast: crawl::Command) -> bool {
    match crawl.price_after_a_rest(cast) {
        Some(rested @ Price::Health(_)) => {
            crawl.check(cast).is_err() || Some(rested) < crawl.price(cast)
        }
        _ => false,
    }
}
