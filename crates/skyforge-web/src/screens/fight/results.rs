//! The results: who won and why, the figures, and what to do next.

use skyforge_art::announcer::{full_reason, verdict};
use skyforge_art::ease::out_cubic;
use skyforge_art::sound::Voice;
use skyforge_art::standing::remainders;
use skyforge_core::{Item, PlayerId};

use super::{Command, Fight, State, choices};
use crate::context::Context;
use crate::dom::{El, el};
use crate::effect::Effect;
use crate::play::MatchRunner;
use crate::widgets::View;
use crate::widgets::parts::player_class;
use crate::widgets::portrait::Portrait;
use crate::widgets::star::Star;
use crate::widgets::wiring::{Shown, Wiring};

const COUNT_SECONDS: f32 = 0.7;
/// Each row starts counting this long after the one above.
const ROW_DELAY_SECONDS: f32 = 0.14;
const SECONDS_BETWEEN_TICKS: f32 = 0.06;

pub struct ResultsView {
    root: El,
    main_choice: El,
    star: Star,
    portraits: [Portrait; 2],
    figures: Vec<Figure>,
    seconds: f32,
    ticked_at: f32,
    wiring: Wiring<Command>,
}

/// A number that counts up.
struct Figure {
    cell: El,
    value: f32,
    delay: f32,
    shown: Shown<u32>,
}

impl ResultsView {
    /// `None` while the match has no outcome.
    pub fn new(mut wiring: Wiring<Command>, Fight { active, origin, .. }: &Fight) -> Option<Self> {
        let (runner, outcome) = (&active.runner, active.runner.fight.outcome()?);
        let portraits = PlayerId::PAIR.map(|player| Portrait::new(player, 2.2));
        let (table, figures) = figure_table(runner);
        let tables = el("div", "tables").children(&remainder_table(runner, outcome.winner)).child(&table);
        let corners = PlayerId::PAIR.map(|player| {
            let label = active.stand_in(player).map_or(format!("P{}", player.number()), |cpu| cpu + " ·");
            let name = el("strong", "").text(&format!("{label} {}", runner.presentation.lineup[player].name()));
            let corner = el("div", &player_class("corner", player)).children([&portraits[player].element(), &name]);
            corner.set_class("won", outcome.winner == Some(player));
            corner
        });
        let class = outcome.winner.map_or("panel drawn".into(), |player| player_class("panel", player));
        let panel = el("div", &class).children([
            &el("p", "eyebrow").text(&full_reason(outcome, &runner.fight, &runner.presentation.tallies)),
            &el("h2", "").text(&verdict(outcome, runner.fight.setup())),
            &el("div", "scores").children([&corners[0], &tables, &corners[1]]),
        ]);
        let mut buttons = choices::on_results(*origin, outcome.winner.is_none())
            .into_iter()
            .map(|(label, command)| wiring.button("action", command).text(label));
        let main_choice = buttons.next()?.attr("class", "action primary");
        let actions = buttons.fold(el("footer", "actions").child(&main_choice), |row, button| row.child(&button));
        let mut star = Star::new(wiring.button("", Command::StarReplay), "Star replay");
        if let Some(replay) = runner.replay.clone() {
            star.set_item(&Item::Replay(Box::new(replay)));
            actions.append(&star.button);
        }
        panel.append(&actions);
        let root = el("div", "screen results").child(&panel);
        Some(Self { root, main_choice, star, portraits, figures, seconds: 0.0, ticked_at: 0.0, wiring })
    }

    fn count_up(&mut self) {
        for figure in &mut self.figures {
            let counted = figure.value * out_cubic((self.seconds - figure.delay) / COUNT_SECONDS);
            let Some(counted) = figure.shown.change(counted.round() as u32) else { continue };
            figure.cell.set_text(&counted.to_string());
            if self.seconds - self.ticked_at > SECONDS_BETWEEN_TICKS {
                self.ticked_at = self.seconds;
                self.wiring.inbox.post(Effect::from(Voice::Tally));
            }
        }
    }
}

impl View for ResultsView {
    type State = Fight;

    fn root(&self) -> &El {
        &self.root
    }

    fn update(&mut self, fight: &Fight, context: &Context, seconds: f32) {
        self.star.update(&context.library.vault);
        self.seconds += seconds;
        self.count_up();
        if let State::Results(previews) = &fight.state {
            self.portraits.iter_mut().for_each(|portrait| portrait.draw(previews));
        }
    }

    fn first_focus(&self) -> &El {
        &self.main_choice
    }
}

fn figure_table(runner: &MatchRunner) -> (El, Vec<Figure>) {
    let (table, mut figures) = (el("table", ""), Vec::new());
    let [one, two] =
        PlayerId::PAIR.map(|player| runner.presentation.tallies[player].figures(runner.fight.setup().has_shield()));
    for (row, ((name, one), (_, two))) in one.into_iter().zip(two).enumerate() {
        let cells = [(PlayerId::One, one, two), (PlayerId::Two, two, one)].map(|(player, value, other)| {
            let cell = el("td", &player_class(if value > other { "ahead" } else { "" }, player));
            let delay = ROW_DELAY_SECONDS * (row + 1) as f32;
            figures.push(Figure { cell: cell.clone(), value, delay, shown: Shown::default() });
            cell
        });
        table.append(&table_row("", name, &cells));
    }
    (table, figures)
}

/// What each player had left, if time ran out. Only the line that decided it is lit.
fn remainder_table(runner: &MatchRunner, winner: Option<PlayerId>) -> Option<El> {
    let rows = remainders(&runner.fight).into_iter().map(|row| {
        let cells = PlayerId::PAIR.map(|player| {
            let class = if row.is_decisive && winner == Some(player) { "ahead" } else { "" };
            el("td", &player_class(class, player)).text(&row.amounts[player])
        });
        table_row(if row.is_decisive { "decisive" } else { "" }, row.name, &cells)
    });
    let rows: Vec<El> = rows.collect();
    (!rows.is_empty()).then(|| el("table", "remainders").attr("aria-label", "Left at the end").children(&rows))
}

fn table_row(class: &str, name: &str, [one, two]: &[El; 2]) -> El {
    el("tr", class).children([one, &el("th", "").attr("scope", "row").text(name), two])
}
