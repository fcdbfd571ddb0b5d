use skyforge_core::gauntlet::{Difficulty, ROUNDS};
use skyforge_core::{Cpu, Level, Step};

use super::*;
use crate::input::controls::Steer;
use crate::library::Store;
use crate::library::gauntlet::{Board, Date, Kind, LIVES, Run, format};
use crate::library::saved_settings::Unreadable;
use crate::screens::gauntlet::{Command as Request, Page};

const TODAY: Date = Date(20270131);
const OPEN: Effect = Effect::Open(Route::Gauntlet);
/// A daily run that is over, and a random one that has reached its giant.
const FROZEN: &str = include_str!("../../../fixtures/gauntlet-v1.txt");

impl Session {
    fn at_gauntlet(mut self, store: &Slot) -> Self {
        self.app.host.today = TODAY;
        self.app.load_gauntlet(store);
        self.app.apply(Effect::OpenMenu(Mode::Forge));
        self.request(OPEN);
        self
    }

    fn in_run(kind: Kind) -> Self {
        let mut session = Self::new().at_gauntlet(&Slot::default());
        session.request(Request::SetDifficulty(Difficulty::Easy));
        session.request(Request::Play(kind));
        session
    }

    /// Another tab, or this one after a reload.
    fn reopened(&mut self, store: &Slot) -> Self {
        self.app.library.gauntlet.save(store);
        Self::new().at_gauntlet(store)
    }

    fn request(&mut self, command: impl Into<Command>) {
        self.app.apply(command);
        self.frames(1);
    }

    fn run_of(&self, kind: Kind) -> &Run {
        self.app.library.gauntlet.run(kind).unwrap()
    }

    fn rung(&self) -> Page {
        let Some(Layer::Gauntlet(screen)) = self.app.stack.top() else { panic!("on {:?}", self.app.screen()) };
        screen.page(&self.app.library.gauntlet)
    }

    /// Plays the fight on screen until `is_done`, as the best CPU would or else by walking off the stage.
    fn fight_until(&mut self, plays_well: bool, is_done: fn(&Match) -> bool) {
        let runner = &mut self.app.stack.active_match_mut().unwrap().runner;
        let mut hero = Cpu::new(&runner.fight, PlayerId::One, Level::TOP, 1);
        let mut foe = Cpu::at_step(&runner.fight, PlayerId::Two, Step::ALL[0], 1);
        while !is_done(&runner.fight) {
            let own = if plays_well { hero.input(&runner.fight) } else { Input::LEFT };
            let inputs = [own, foe.input(&runner.fight), Input::NONE];
            runner.step(&inputs[..runner.fight.players().count()]);
        }
        self.frames(1);
    }

    fn play_round(&mut self, plays_well: bool) {
        self.request(Request::Fight);
        self.finish_round(plays_well);
    }

    fn finish_round(&mut self, plays_well: bool) {
        self.fight_until(plays_well, |fight| fight.outcome().is_some());
        self.request(Effect::Pause);
    }

    fn get_hurt(&mut self) {
        self.fight_until(false, |fight| fight.fighter(PlayerId::One).stocks() < fight.setup().stocks());
    }
}

fn stored(text: &str) -> Slot {
    Slot { text: Some(text.to_owned()).into(), ..Slot::default() }
}

#[test]
fn start_alone_plays_a_run_to_its_end_with_one_press_between_fights() {
    let mut session = Session::new().at_gauntlet(&Slot::default());
    let press_start =
        |session: &mut Session| session.app.shortcut(Steer::Start).map(|command| session.request(command));
    press_start(&mut session);
    for wins in 0..ROUNDS {
        assert_eq!((session.rung(), session.run_of(Kind::Random).wins()), (Page::Ladder(Kind::Random), wins));
        press_start(&mut session);
        session.finish_round(true);
    }
    assert_eq!((session.rung(), press_start(&mut session)), (Page::Ending(Kind::Random), None));
    let (gauntlet, run) = (&session.app.library.gauntlet, session.run_of(Kind::Random));
    assert!(gauntlet.is_best(run) && (18_000..=34_000).contains(&run.score()));
    assert_eq!(gauntlet.bests.score(Board::Random(Difficulty::Normal)), run.score());
    assert!(run.boast("").contains("🟩🟩🟩🟩🟩🟩🟩🟩 8/8 👑"));
}

#[test]
fn the_ladder_follows_the_celebration_and_ignores_mashing() {
    let mut session = Session::in_run(Kind::Random);
    session.request(Request::Fight);
    session.fight_until(true, |fight| fight.outcome().is_some());
    assert_eq!(session.run_of(Kind::Random).wins(), 1, "it counts as it ends");
    session.request(Effect::Restart);
    while session.frames(10) == Screen::Fight {
        session.tap();
    }
    assert_eq!(session.rung(), Page::Ladder(Kind::Random));
    assert!(session.app.is_stray_press() && session.app.is_stray_shortcut());
    session.request(Request::WatchReplay);
    assert_eq!(session.app.screen(), Screen::Replay);
}

#[test]
fn three_losses_end_a_run_and_its_text_tells_the_story() {
    let mut session = Session::in_run(Kind::Daily);
    [true, false, true, false, false].into_iter().for_each(|plays_well| session.play_round(plays_well));
    assert_eq!(session.rung(), Page::Ending(Kind::Daily));
    session.app.host.address = "https://example.com/".into();
    session.app.apply(Request::Copy);
    let copied = session.app.browser_effects.iter().find_map(|effect| match effect {
        BrowserEffect::Copy(text) => Some(text.as_str()),
        _ => None,
    });
    let score = session.run_of(Kind::Daily).score();
    let expected = format!(
        "Skyforge Clash gauntlet · 31 Jan 2027\n🟩🟨🟥⬛⬛⬛⬛⬛ 2/8\n{},{:03} points as Vanta\nhttps://example.com/?gauntlet=today",
        score / 1000,
        score % 1000
    );
    assert_eq!(copied, Some(expected.as_str()));
    session.request(Request::PlayAgain);
    assert_eq!(session.run_of(Kind::Daily).title(), "31 Jan 2027, run 2");
    assert_eq!(session.app.library.gauntlet.bests.score(Board::Day), score);
}

#[test]
fn leaving_a_fight_costs_no_life_and_only_costs_points_once_the_player_is_hurt() {
    let points_after = |accident: fn(&mut Session)| {
        let mut session = Session::in_run(Kind::Daily);
        session.request(Request::Fight);
        accident(&mut session);
        session.finish_round(true);
        assert_eq!(session.run_of(Kind::Daily).lives, LIVES);
        session.run_of(Kind::Daily).score()
    };
    let clean = points_after(|_| {});
    assert_eq!(points_after(|session| session.request(Effect::Restart)), clean);
    let restarted = points_after(|session| {
        session.get_hurt();
        session.request(Effect::Restart);
    });
    let reloaded = points_after(|session| {
        session.get_hurt();
        *session = session.reopened(&Slot::default());
        session.request(Request::Fight);
    });
    assert_eq!([restarted, reloaded], [clean * 3 / 4; 2]);
}

#[test]
fn a_fight_that_is_brought_back_is_still_the_first_try() {
    let mut session = Session::in_run(Kind::Random);
    session.request(Request::Fight);
    session.get_hurt();
    for command in [Effect::Close.into(), Request::Back.into(), Request::Back.into(), Command::from(Effect::BringBack)]
    {
        session.request(command);
    }
    session.finish_round(true);
    assert_eq!((session.rung(), session.run_of(Kind::Random).rounds[0].tries), (Page::Ladder(Kind::Random), 1));
}

#[test]
fn a_round_that_two_tabs_fight_counts_once() {
    let (store, mut first) = (Slot::default(), Session::in_run(Kind::Random));
    let mut second = first.reopened(&store);
    second.request(Request::Fight);
    first.play_round(true);
    first.app.library.gauntlet.save(&store);
    second.app.load_gauntlet(&store);
    assert!(second.app.notice.as_ref().unwrap().text.contains("will not count"));
    second.finish_round(false);
    assert_eq!(second.reopened(&store).run_of(Kind::Random), first.run_of(Kind::Random));
}

#[test]
fn bests_that_one_tab_takes_away_leave_the_other_tab_too() {
    let (store, mut first) = (Slot::default(), Session::in_run(Kind::Random));
    first.play_round(true);
    let mut second = first.reopened(&store);
    assert!(second.app.library.gauntlet.bests_to_back_up().is_some());
    first.app.library.gauntlet.edit().bests = Default::default();
    first.app.library.gauntlet.save(&store);
    second.app.load_gauntlet(&store);
    assert_eq!(second.reopened(&store).app.library.gauntlet.bests_to_back_up(), None);
}

#[test]
fn todays_run_is_everyones_outlasts_midnight_and_leaves_the_other_run_alone() {
    let (store, mut session) = (Slot::default(), Session::in_run(Kind::Random));
    session.play_round(true);
    let random = session.run_of(Kind::Random).clone();
    [Request::Back, Request::Play(Kind::Daily)].into_iter().for_each(|command| session.request(command));
    let friend = Session::in_run(Kind::Daily).run_of(Kind::Daily).clone();
    session.app.host.today = Date::new(2027, 2, 1);
    session.app.follow_gauntlet_link("today");
    assert_eq!(session.rung(), Page::Lobby);
    session.request(Request::Play(Kind::Daily));
    let later = session.reopened(&store);
    assert_eq!((later.rung(), later.run_of(Kind::Random)), (Page::Ladder(Kind::Daily), &random));
    let own = later.run_of(Kind::Daily);
    assert_eq!((&own.rounds, own.date, own.matchup().2), (&friend.rounds, TODAY, friend.matchup().2));
    [Request::GiveUp, Request::Play(Kind::Daily)].into_iter().for_each(|command| session.request(command));
    assert_ne!(session.run_of(Kind::Daily).rounds, friend.rounds);
}

#[test]
fn giving_up_asks_first_and_keeps_the_score() {
    let mut session = Session::new().at_gauntlet(&stored(FROZEN));
    let score = session.run_of(Kind::Random).score();
    [Request::GiveUp, Request::Back, Request::GiveUp].into_iter().for_each(|command| session.request(command));
    assert_eq!(session.rung(), Page::Ladder(Kind::Random));
    session.request(Request::GiveUp);
    assert_eq!((session.rung(), session.run_of(Kind::Random).score()), (Page::Ending(Kind::Random), score));
}

#[test]
fn a_run_waits_for_its_words_and_takes_the_fighter_that_was_just_typed() {
    let mut session = Session { app: App::new(1, None), ..Session::new() }.at_gauntlet(&Slot::default());
    session.app.apply(Request::Type("?!".repeat(101)));
    session.request(Request::Play(Kind::Random));
    let english = skyforge_packs::ALL.iter().find(|pack| pack.0 == crate::packs::ENGLISH).unwrap();
    session.app.hear_of_pack(english.0, Some(english.1));
    assert_eq!((session.frames(1), session.rung()), (Screen::Gauntlet, Page::Lobby), "the prompt is too long");
    session.app.apply(Request::Type("angry pizza".into()));
    session.request(Request::Play(Kind::Random));
    let pizza = session.app.packs.words.forge("angry pizza", 0).unwrap().design;
    assert_eq!(
        (&*session.run_of(Kind::Random).fighter, &*session.app.library.picks.forge.designs[0]),
        (&pizza, &pizza)
    );
}

#[test]
fn the_frozen_gauntlet_resumes_whole_without_any_words() {
    assert_eq!(format::write(&format::read(FROZEN).unwrap()), FROZEN);
    let mut session = Session { app: App::new(1, None), ..Session::new() }.at_gauntlet(&stored(FROZEN));
    assert_eq!((session.run_of(Kind::Random).wins(), session.run_of(Kind::Daily).is_over()), (7, true));
    session.request(Request::Fight);
    assert!(session.fight().fighter(PlayerId::Two).size() > 1.2);
}

#[test]
fn a_gauntlet_that_cannot_be_read_is_left_until_the_player_replaces_it() {
    let lines: Vec<&str> = FROZEN.lines().collect();
    for lost in (0..lines.len()).filter(|&line| !lines[line].starts_with("best") && !lines[line].starts_with("turn")) {
        let text = [&lines[..lost], &lines[lost + 1..]].concat().join("\n") + "\n";
        assert_eq!(format::read(&text), Err(Unreadable::Damaged), "line {lost}");
    }
    let newer = FROZEN.replacen("gauntlet\t1", "gauntlet\t2", 1);
    let store = stored(&newer);
    let mut session = Session::new().at_gauntlet(&store);
    session.request(Request::Play(Kind::Daily));
    assert_eq!((session.reopened(&store).rung(), store.read().unwrap()), (Page::Lobby, Some(newer)));
    assert!(session.app.library.gauntlet.stored.warning("gauntlet").unwrap().contains("newer version"));
    session.request(Request::ReplaceUnreadable);
    assert_eq!(session.reopened(&store).rung(), Page::Ladder(Kind::Daily));
}

#[test]
fn a_newcomer_can_take_the_lesson_first_and_comes_back_to_an_untouched_run() {
    let mut session = Session::in_run(Kind::Daily);
    session.request(Effect::StartMatch(MatchKind::Lesson));
    assert!(session.app.stack.fight().unwrap().is_endless());
    session.request(Effect::SkipLesson);
    assert_eq!((session.rung(), session.app.offer()), (Page::Ladder(Kind::Daily), None));
    assert!(!session.run_of(Kind::Daily).is_begun());
}
