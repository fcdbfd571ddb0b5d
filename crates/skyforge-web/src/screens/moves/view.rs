//! The move list: a Forge fighter's twelve moves and special, and how anyone gets about.

use glam::Vec2;
use skyforge_art::damage_words::{figures, stale};
use skyforge_art::move_words::{describe, special_details};
use skyforge_core::{Aim, Button, Design, Flight, Input, Match, Move, PerPlayer, PlayerId, Slot, Swing};

use super::{Command, MoveList};
use crate::context::Context;
use crate::dom::{El, el, svg};
use crate::effect::Effect;
use crate::mode::Mode;
use crate::widgets::View;
use crate::widgets::parts::{hint_at_more, picture, player_class};
use crate::widgets::wiring::{Shown, Wiring};

/// In the order of [`Slot::GRID`], three moves to each.
const GROUPS: [&str; 4] = ["Light on the ground", "Heavy on the ground", "Light in the air", "Heavy in the air"];

const FOOTWORK: [(Input, &str, &str, &str); 7] = [
    (Input::DEFEND, "Dodge", "Dodge", "Blows pass through you. Add a direction to roll"),
    (Input::JUMP, "Jump", "Air jump", "Jump once more in the air"),
    (Input::DOWN, "Down", "Fast fall", "Hold in the air. Also drops through platforms"),
    (Input::JUMP, "Jump", "Wall jump", "Push against a wall, then jump"),
    (Input::HEAVY, "Heavy", "Recover", "Off the stage? Air jump, then Heavy to rise"),
    (Input::JUMP, "Jump", "Ledge", "Fall past one to catch it, then jump or attack"),
    (Input::DOWN, "Down", "Steer a launch", "Hold Down, Jump or a side as you fly"),
];

pub struct MoveListView {
    root: El,
    done: El,
    tabs: PerPlayer<El>,
    sheet: El,
    /// Whose moves are listed, and whether in terms of a pad.
    shown: Shown<(PlayerId, bool)>,
    _wiring: Wiring<Command>,
}

impl MoveListView {
    pub fn new(mut wiring: Wiring<Command>, context: &Context) -> Self {
        let tabs = fight(context).per_player(|player| {
            let label = format!("P{} {}", player.number(), design(context, player).name());
            wiring.button(&player_class("tab", player), Command(player)).attr("role", "tab").text(&label)
        });
        let done = wiring.button("action primary", Effect::Close).text("Done");
        let sheet = el("div", "").attr("role", "tabpanel").attr("aria-label", "Moves").attr("data-scrolls", "");
        let panel = el("div", "panel").children([
            &el("h2", "").text("MOVE LIST"),
            &el("div", "tabs").attr("role", "tablist").children(tabs.iter()),
            &sheet,
            &done,
        ]);
        let root = el("div", "screen moves").child(&panel);
        Self { root, done, tabs, sheet, shown: Shown::default(), _wiring: wiring }
    }
}

impl View for MoveListView {
    type State = MoveList;

    fn root(&self) -> &El {
        &self.root
    }

    fn update(&mut self, list: &MoveList, context: &Context, _seconds: f32) {
        hint_at_more(&self.root, &self.sheet);
        let Some(&(player, _)) = self.shown.change((list.player, context.hints.uses_pad(list.player))) else { return };
        // The notice's Undo can take a seat away while its moves are listed.
        let fight = fight(context);
        if fight.setup().players().all(|seated| seated != player) {
            return;
        }
        self.tabs.players().for_each(|tab| self.tabs[tab].set_state("aria-selected", tab == player));
        self.sheet.set_attr("class", &player_class("sheet", player));
        self.sheet.set_text("");
        Page { context, player, design: design(context, player), fight }.write(&self.sheet);
    }

    fn first_focus(&self) -> &El {
        &self.done
    }
}

/// The fighter in the match, which a replay may have brought, or else the menu's pick.
fn design<'a>(context: &Context<'a>, player: PlayerId) -> &'a Design {
    context
        .active
        .map(|active| &active.runner)
        .and_then(|runner| runner.presentation.lineup[player].design())
        .unwrap_or(&context.library.picks.forge.designs[player])
}

/// The match that the figures are for: the one under way, or else one between the menu's picks.
fn fight(context: &Context) -> Match {
    let picked = || Match::new(context.library.picks.matchup(Mode::Forge, 0).0);
    let mut fight = context.active.map(|active| &active.runner).map_or_else(picked, |runner| runner.fight.clone());
    // The tool may have been used on the pause screen, and the match has not heard yet.
    fight.set_staleness(
        context.active.and_then(|active| active.controllers.training).is_some_and(|training| training.has_staleness),
    );
    fight
}

struct Page<'a> {
    context: &'a Context<'a>,
    player: PlayerId,
    design: &'a Design,
    fight: Match,
}

impl Page<'_> {
    fn write(&self, sheet: &El) {
        let kit = self.fight.setup().kit(self.player);
        let (names, groups) = (self.design.weapon().move_names(), GROUPS.map(group));
        for (index, slot) in Slot::GRID.into_iter().enumerate() {
            let Some(listed) = kit.move_in(slot) else { continue };
            let text = text(names[index], &describe(listed, slot.grounded)).children(&self.figures_for(slot));
            groups[index / 3].append(&entry(&self.keys_for(slot), &text).child(&diagram(listed)));
        }
        let archetype = self.design.archetype();
        let words = [archetype.summary(), &special_details(self.design)].join(". ");
        let about = text(archetype.name(), &words).children(&self.figures_for(Slot::SPECIAL));
        let special = group("Special").children([&entry(&[self.key(Input::SPECIAL, "Special")], &about), &self.note()]);
        let footwork =
            FOOTWORK.map(|(input, button, name, words)| entry(&[self.key(input, button)], &text(name, words)));
        sheet.clone().child(&group("Getting about").children(&footwork)).children(&groups).append(&special);
    }

    fn foe(&self) -> PlayerId {
        self.fight.nearest_foe(self.player)
    }

    fn figures_for(&self, slot: Slot) -> Vec<El> {
        let freshness = self.fight.freshness(self.player, slot);
        let staleness = (freshness < 1.0).then(|| el("span", "stale").text(&stale(freshness)));
        [el("span", "figures").text(&figures(self.fight.setup(), self.player, self.foe(), slot))]
            .into_iter()
            .chain(staleness)
            .collect()
    }

    fn note(&self) -> El {
        let foe = design(self.context, self.foe()).name();
        let staleness = match self.context.active.and_then(|active| active.controllers.training) {
            Some(training) if !training.has_staleness => "Staleness is off.",
            _ => "Repeat a Light or Heavy and it goes stale, and deals less.",
        };
        el("p", "footnote").text(&format!("All damage is against {foe}. {staleness}"))
    }

    fn keys_for(&self, slot: Slot) -> Vec<El> {
        let (input, name) =
            if slot.button == Button::Light { (Input::LIGHT, "Light") } else { (Input::HEAVY, "Heavy") };
        let button = self.key(input, name);
        match slot.aim {
            Aim::Neutral => vec![button],
            Aim::Side => {
                let sides = [Input::LEFT, Input::RIGHT].map(|input| self.context.hints.label(self.player, input));
                vec![self.cap(&sides.join("/"), "Side"), button]
            }
            Aim::Down => vec![self.key(Input::DOWN, "Down"), button],
        }
    }

    fn key(&self, input: Input, name: &str) -> El {
        self.cap(&self.context.hints.label(self.player, input), name)
    }

    /// By touch, a button goes by its name.
    fn cap(&self, label: &str, name: &str) -> El {
        let by_touch = self.context.hints.shows_touch_buttons() && !self.context.hints.uses_pad(self.player);
        el("kbd", "").text(if by_touch { name } else { label })
    }
}

/// It takes the focus so that keys and pads can scroll the list.
fn group(title: &str) -> El {
    el("section", "").attr("tabindex", "0").child(&el("h3", "eyebrow").text(title))
}

fn entry(keys: &[El], text: &El) -> El {
    el("div", "entry").children([&el("div", "keys").children(keys), text])
}

fn text(name: &str, words: &str) -> El {
    el("p", "").children([&el("strong", "").text(name), &el("span", "").text(words)])
}

/// The fighter's body, with the sector that the move sweeps or the way that it shoots.
fn diagram(shown: &Move) -> El {
    let marks = [shown.strike.map(|strike| sector(strike.swing)), shown.volley.map(|volley| arrow(volley.shot.flight))];
    let body = svg("path").attr("d", "M-13-20h26v40h-26z");
    picture("reach", "-120 -110 250 220").children(marks.iter().flatten()).child(&body)
}

/// One dash of a thick circle is a sector, with no trigonometry.
fn sector(swing: Swing) -> El {
    let [from, to, reach] = [swing.from_degrees, swing.to_degrees, swing.reach].map(|figure| figure as i32);
    svg("circle")
        .attr("r", &(reach / 2).to_string())
        .attr("stroke-width", &reach.to_string())
        .attr("pathLength", "360")
        .attr("stroke-dasharray", &format!("{} 360", (to - from).abs()))
        .attr("transform", &format!("rotate({})", from.min(to)))
}

fn arrow(flight: Flight) -> El {
    let way = if let Flight::Thrown { velocity, .. } = flight { velocity.normalize_or(Vec2::X) } else { Vec2::X };
    let [x, y] = way.to_array().map(|part| (part * 100.0) as i32);
    let turn = format!("scale(.01) matrix({x} {y} {} {x} 0 0)", -y);
    svg("path").attr("class", "shot").attr("d", "M36 0h14M62 0h42l-22-20m22 20-22 20").attr("transform", &turn)
}
