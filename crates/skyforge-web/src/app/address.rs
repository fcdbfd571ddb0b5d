//! What the page's address asks for: players, rules and a stage in its parameters, and an item in its fragment.

use skyforge_core::{
    Item, Level, MOST_PLAYERS, MatchRules, Moment, PlayerId, Refusal, Replay, Stage, TICKS_PER_SECOND,
};
use skyforge_sync::JOIN_FRAGMENT;
use skyforge_words::{PromptError, lowercase};

use super::{App, Layer, Screen};
use crate::effect::{EditorStart, Effect, Route};
use crate::library::rules::teams_from_digits;
use crate::library::vault::{Edit, Kind, Record, Vault, cannot_open};
use crate::library::{ForgePicks, StageChoice};
use crate::mode::Mode;
use crate::packs::NO_WORDS;
use crate::play::Controller;

/// The parameters that choose something on the menu.
pub const PICK_PARAMETERS: [&str; 12] =
    ["p1", "p2", "p3", "p4", "cpu1", "cpu2", "cpu3", "cpu4", "stage", "teams", "stocks", "time"];
/// Those of them that hold a prompt, by seat.
pub const PROMPT_PARAMETERS: [&str; MOST_PLAYERS] = ["p1", "p2", "p3", "p4"];

pub const SEED_PARAMETER: &str = "seed";

/// What has been asked for and cannot be done yet.
#[derive(Default)]
pub struct Waiting {
    /// A link's, until the match on screen is left.
    item: Option<Box<Item>>,
    moment: Option<Moment>,
    /// The name of a stage, until the vault can be asked.
    stage: Option<String>,
}

impl App {
    /// Opens the Forge if the address has any of its parameters, which `parameter` looks up by name.
    pub fn follow_address(&mut self, parameter: impl Fn(&str) -> Option<String>) {
        let bad_seed = parameter(SEED_PARAMETER).filter(|text| !text.is_empty() && text.parse::<u64>().is_err());
        let seed_complaint =
            bad_seed.map(|text| format!("seed takes a whole number of up to 19 digits, not “{}”. ", excerpt(&text)));
        let given = PICK_PARAMETERS.map(parameter);
        if given.iter().all(Option::is_none) {
            return seed_complaint.into_iter().for_each(|complaint| self.notify(complaint));
        }
        let [p1, p2, p3, p4, cpu1, cpu2, cpu3, cpu4, stage, teams, stocks, time] = given;
        let (prompts, levels) = ([p1, p2, p3, p4], [cpu1, cpu2, cpu3, cpu4]);
        let last_named = (0..MOST_PLAYERS).rfind(|&seat| prompts[seat].is_some() || levels[seat].is_some());
        let (forge, mut complaints) = (&mut self.library.picks.forge, seed_complaint.unwrap_or_default());
        if let Some(last) = last_named {
            forge.seats = (last + 1).max(PlayerId::PAIR.len());
            forge.controllers[..forge.seats].fill(Controller::Person);
            // The stored teams and handicaps were meant for other players.
            forge.rules = MatchRules { stocks: forge.rules.stocks, seconds: forge.rules.seconds, ..MatchRules::USUAL };
        }
        for (player, prompt) in PlayerId::ALL.into_iter().zip(prompts) {
            match prompt.map(|prompt| self.forge_seat(player, prompt)) {
                Some(Err(PromptError::PacksMissing)) if complaints.contains(NO_WORDS) => {}
                Some(Err(PromptError::PacksMissing)) => complaints += &[NO_WORDS, " "].concat(),
                Some(Err(error)) => complaints += &format!("p{} gives no fighter. {error} ", player.number()),
                Some(Ok(_)) | None => {}
            }
        }
        let forge = &mut self.library.picks.forge;
        for player in PlayerId::ALL {
            let Some(text) = &levels[player] else { continue };
            let level = text.parse().ok().and_then(Level::new);
            if level.is_none() {
                complaints += &format!("cpu{} takes a level from 1 to 5, not “{}”. ", player.number(), excerpt(text));
            }
            forge.controllers[player] = level.map_or(Controller::EASIEST_CPU, Controller::Cpu);
        }
        let refusals = [
            teams.and_then(|text| set_teams(forge, &text, last_named.is_some()).err()),
            stocks.and_then(|text| set_stocks(&mut forge.rules, &text).err()),
            time.and_then(|text| set_time(&mut forge.rules, &text).err()),
        ];
        complaints.extend(refusals.into_iter().flatten());
        self.waiting.stage = stage;
        let complaint = (!complaints.is_empty()).then_some(Effect::Notify(complaints));
        self.change(|_| [Effect::OpenMenu(Mode::Forge)].into_iter().chain(complaint).collect());
        self.pick_waiting_stage();
    }

    /// Keeps the item in an address's fragment, and has it opened. Returns whether there was one.
    pub fn follow_link(&mut self, fragment: &str) -> bool {
        if let Some(code) = fragment.strip_prefix(JOIN_FRAGMENT).filter(|_| self.host.has_accounts) {
            self.follow_join_link(code);
            return true;
        }
        let item = match Item::from_code(fragment) {
            Ok(Item::Score(_)) | Err(Refusal::Foreign) => return false,
            Ok(item) => item,
            Err(refusal) => {
                self.notify(cannot_open("link", refusal));
                return false;
            }
        };
        self.library.vault.edit(Edit::Keep(item.clone()));
        if self.screen() == Screen::Results {
            self.change(|app| vec![Effect::OpenMenu(app.menu.mode)]);
        }
        self.waiting.moment = Moment::in_link(fragment);
        // The viewer waits for the next frame, so that it opens over a menu that has finished starting.
        if !matches!(**self.waiting.item.insert(Box::new(item)), Item::Replay(_)) {
            self.open_what_is_waiting();
        }
        true
    }

    /// Neither a link nor a stage ever interrupts a match.
    pub(super) fn open_what_is_waiting(&mut self) {
        if self.stack.active_match().is_some() {
            return;
        }
        self.pick_waiting_stage();
        let effects = match self.waiting.item.take().map(|item| *item) {
            Some(Item::Fighter(design)) => {
                self.library.picks.forge.controllers[PlayerId::One] = Controller::Person;
                vec![Effect::OpenMenu(Mode::Forge), Effect::PickFighter(PlayerId::One, design)]
            }
            Some(Item::Stage(stage)) => vec![Effect::FightOn(stage)],
            Some(Item::Replay(replay)) => vec![Effect::Open(Route::LinkedViewer(replay, self.waiting.moment))],
            Some(Item::Score(_)) | None => return,
        };
        self.change(|_| effects);
    }

    pub(super) fn watch_from(&mut self, replay: Box<Replay>, moment: Option<Moment>) {
        let end = replay.ticks();
        self.open(Route::Viewer(replay));
        match moment {
            Some(Moment::At(second)) if second <= end / TICKS_PER_SECOND => {
                if let Some(Layer::Viewer(viewer)) = self.stack.layers.last_mut() {
                    viewer.start_at(second * TICKS_PER_SECOND);
                }
            }
            Some(Moment::At(_)) => {
                self.notify("The link's time is after this replay's end, so it plays from the start.")
            }
            Some(Moment::Unreadable) => {
                self.notify("The link's time can't be read, so the replay plays from the start.")
            }
            None => {}
        }
    }

    fn pick_waiting_stage(&mut self) {
        let Some(found) = self.waiting.stage.as_ref().and_then(|text| find_stage(text, &self.library.vault)) else {
            return;
        };
        self.waiting.stage = None;
        let complaint = match found {
            Found::BuiltIn(choice) => return self.library.picks.forge.stage = choice,
            Found::Nothing(complaint) => complaint,
            Found::Own(stage) => {
                let Err(complaint) = self.library.picks.pick_custom_stage(stage.clone()) else { return };
                self.change(|_| vec![Effect::Open(Route::Editor(EditorStart::Stage(stage)))]);
                complaint
            }
        };
        // The rest of the address may have had its own complaints.
        let earlier = self.notice.take().map(|notice| notice.text).unwrap_or_default();
        self.notify(earlier + &complaint);
    }
}

/// Unless the address `names_players`, its teams also say how many seats there are.
fn set_teams(forge: &mut ForgePicks, text: &str, names_players: bool) -> Result<(), String> {
    let refuse = |wanted: &str| Err(format!("teams takes {wanted}, not “{}”. ", excerpt(text)));
    let Some(teams) = teams_from_digits(text) else {
        return refuse("a digit from 1 to 4 for each seat, such as 1122");
    };
    if names_players && text.len() != forge.seats {
        return refuse(&format!("a digit for each of the {} seats", forge.seats));
    }
    if teams[..text.len()].iter().all(|&team| team == teams[0]) {
        return refuse("at least two different teams");
    }
    forge.seats = text.len();
    forge.set_teams(Some(teams));
    Ok(())
}

fn set_stocks(rules: &mut MatchRules, text: &str) -> Result<(), String> {
    let (stocks, most) = (text.parse().ok().filter(|it| MatchRules::STOCKS.contains(it)), *MatchRules::STOCKS.end());
    rules.stocks =
        stocks.ok_or_else(|| format!("stocks takes a number from 1 to {most}, not “{}”. ", excerpt(text)))?;
    Ok(())
}

fn set_time(rules: &mut MatchRules, text: &str) -> Result<(), String> {
    let most = *MatchRules::SECONDS.end();
    let complain = || format!("time takes up to {most} seconds, or 0 for no limit, not “{}”. ", excerpt(text));
    let seconds: u32 = text.parse().ok().filter(|&seconds| seconds <= most).ok_or_else(complain)?;
    rules.seconds = (seconds > 0).then_some(seconds);
    Ok(())
}

enum Found {
    BuiltIn(StageChoice),
    Own(Stage),
    /// With the reason.
    Nothing(String),
}

/// By a layout's name, a code, or a record's id or name. `None` until the vault can be asked, if it must be.
fn find_stage(text: &str, vault: &Vault) -> Option<Found> {
    if let Some(built_in) = StageChoice::named(text) {
        return Some(Found::BuiltIn(built_in));
    }
    let refusal = match Item::from_code(text) {
        Ok(Item::Stage(stage)) => return Some(Found::Own(stage)),
        Ok(_) => return Some(Found::Nothing("The address's code is not a stage's.".into())),
        Err(refusal) => vault.is_ready().then_some(refusal)?,
    };
    let is_called = |record: &Record| record.summary().is_some_and(|one| lowercase(&one.name) == lowercase(text));
    let named = vault.records.newest(|record| record.is(Kind::Stages) && (record.id() == text || is_called(record)));
    // A saved stage comes before the drafts that have its name.
    let best = named.iter().min_by_key(|record| !record.is_saved());
    Some(match (best.and_then(|record| record.item()), refusal) {
        (Some(Item::Stage(stage)), _) => Found::Own(stage),
        (_, Refusal::Foreign) => Found::Nothing(format!("There is no stage called “{}”.", excerpt(text))),
        _ => Found::Nothing(format!("The address's stage cannot be opened. {refusal}")),
    })
}

/// Enough of a value to recognise it by, however long an address makes it.
fn excerpt(text: &str) -> String {
    text.chars().take(24).collect()
}
