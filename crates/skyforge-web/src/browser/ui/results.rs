//! The results: who won and why, the figures, and what to do next.

use skyforge_core::Side;

use super::View;
use super::parts::side_class;
use super::wiring::{Inbox, Shown, Wiring};
use crate::app::{App, Bout, Command, viewer};
use crate::browser::dom::{El, el};
use crate::browser::draw::portrait::Portrait;
use crate::present::announcer::{full_reason, verdict};
use crate::present::ease::out_cubic;
use crate::present::sound::Voice;
use crate::present::standing::remainders;

const COUNT_SECONDS: f32 = 0.7;
/// Each row starts counting this long after the one above.
const ROW_DELAY_SECONDS: f32 = 0.14;
const SECONDS_BETWEEN_TICKS: f32 = 0.06;

pub struct Results {
    root: El,
    main_choice: El,
    portraits: [Portrait; 2],
    figures: Vec<Figure>,
    seconds: f32,
    ticked_at: f32,
    wiring: Wiring,
}

/// A number that counts up.
struct Figure {
    cell: El,
    value: f32,
    delay: f32,
    shown: Shown<u32>,
}

impl Results {
    /// `None` while the match has no outcome.
    pub fn new(inbox: &Inbox, app: &App, bout: &Bout) -> Option<Self> {
        let (outcome, mut wiring) = (bout.fight.outcome()?, Wiring::new(inbox));
        let portraits = Side::BOTH.map(|side| Portrait::new(side, 2.2));
        let (table, figures) = figure_table(bout);
        let tables = el("div", "tables").children(&remainder_table(bout, outcome.winner)).child(&table);
        let corners = Side::BOTH.map(|side| {
            let player = app.stand_in(side).map_or(format!("P{}", side.number()), |cpu| cpu + " ·");
            let name = el("strong", "").text(&format!("{player} {}", bout.show.cast[side].name()));
            let corner = el("div", &side_class("corner", side)).children([&portraits[side].element(), &name]);
            corner.set_class("won", outcome.winner == Some(side));
            corner
        });
        let class = outcome.winner.map_or("panel drawn".into(), |side| side_class("panel", side));
        let panel = el("div", &class).children([
            &el("p", "eyebrow").text(full_reason(outcome, bout.fight.setup().time_out(), &bout.show.tallies)),
            &el("h2", "").text(&verdict(outcome)),
            &el("div", "scores").children([&corners[0], &tables, &corners[1]]),
        ]);
        let mut buttons = choices(app).into_iter().map(|(label, command)| wiring.button("action", command).text(label));
        let main_choice = buttons.next()?.attr("class", "action primary");
        panel.append(&buttons.fold(el("footer", "actions").child(&main_choice), |row, button| row.child(&button)));
        let root = el("div", "screen results").child(&panel);
        Some(Self { root, main_choice, portraits, figures, seconds: 0.0, ticked_at: 0.0, wiring })
    }

    fn count_up(&mut self) {
        for figure in &mut self.figures {
            let counted = figure.value * out_cubic((self.seconds - figure.delay) / COUNT_SECONDS);
            let Some(counted) = figure.shown.change(counted.round() as u32) else { continue };
            figure.cell.set_text(&counted.to_string());
            if self.seconds - self.ticked_at > SECONDS_BETWEEN_TICKS {
                self.ticked_at = self.seconds;
                self.wiring.inbox.post(Command::Sound(Voice::Tally));
            }
        }
    }
}

impl View for Results {
    fn root(&self) -> &El {
        &self.root
    }

    fn update(&mut self, app: &App, seconds: f32) {
        self.seconds += seconds;
        self.count_up();
        self.portraits.iter_mut().for_each(|portrait| portrait.draw(&app.showcase));
    }

    fn first_focus(&self) -> Option<&El> {
        Some(&self.main_choice)
    }
}

/// What to do next, the main choice first.
fn choices(app: &App) -> Vec<(&'static str, Command)> {
    let (rematch, watch) = (("Rematch", Command::Fight), ("Watch replay", viewer::Request::Watch.into()));
    match app.viewer {
        Some(_) => vec![rematch, app.way_out()],
        None if app.editor.is_testing() => vec![app.way_out(), rematch, watch],
        None => vec![rematch, ("Next stage", Command::NextStage), app.way_out(), watch],
    }
}

fn figure_table(bout: &Bout) -> (El, Vec<Figure>) {
    let (table, mut figures) = (el("table", ""), Vec::new());
    let [one, two] = bout.show.tallies.map(|tally| tally.figures(bout.fight.setup().has_shield()));
    for (row, ((name, one), (_, two))) in one.into_iter().zip(two).enumerate() {
        let cells = [(Side::One, one, two), (Side::Two, two, one)].map(|(side, value, other)| {
            let cell = el("td", &side_class(if value > other { "ahead" } else { "" }, side));
            let delay = ROW_DELAY_SECONDS * (row + 1) as f32;
            figures.push(Figure { cell: cell.clone(), value, delay, shown: Shown::default() });
            cell
        });
        table.append(&table_row("", name, &cells));
    }
    (table, figures)
}

/// What each player had left, if time ran out. Only the line that decided it is lit.
fn remainder_table(bout: &Bout, winner: Option<Side>) -> Option<El> {
    let rows = remainders(&bout.fight).into_iter().map(|row| {
        let cells = Side::BOTH.map(|side| {
            let class = if row.is_decisive && winner == Some(side) { "ahead" } else { "" };
            el("td", &side_class(class, side)).text(&row.amounts[side])
        });
        table_row(if row.is_decisive { "decisive" } else { "" }, row.name, &cells)
    });
    let rows: Vec<El> = rows.collect();
    (!rows.is_empty()).then(|| el("table", "remainders").attr("aria-label", "Left at the end").children(&rows))
}

fn table_row(class: &str, name: &str, [one, two]: &[El; 2]) -> El {
    el("tr", class).children([one, &el("th", "").attr("scope", "row").text(name), two])
}
