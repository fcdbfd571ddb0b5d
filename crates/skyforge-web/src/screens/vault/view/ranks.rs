//! A page of the ranks, or of one entrant's head-to-head records.

use skyforge_art::art::icons;

use crate::dom::{El, el};
use crate::library::ranks::Table;
use crate::screens::vault::{Command, Page};
use crate::widgets::wiring::Wiring;

/// Returns the table, and the button where the focus starts.
pub fn table(wiring: &mut Wiring<Command>, page: &Page, shown: Table) -> (El, El) {
    let (bar, whole) = (el("div", "tabs"), Table { subject: None, ..shown });
    let mut home = wiring.action("", Command::Table(whole), icons::LEFT, "All");
    if let Some(subject) = &page.subject {
        bar.append(&home);
        bar.append(
            &el("h3", "").children([&el("bdi", "").text(&subject.title()), &el("span", "").text("’s record against")]),
        );
    } else {
        for (with_cpu, label) in [(false, "People only"), (true, "With a CPU")] {
            let button = wiring.button("choice", Command::Table(Table { with_cpu, ..whole }));
            button.set_state("aria-pressed", with_cpu == shown.with_cpu);
            bar.append(&button.clone().text(label));
            if with_cpu == shown.with_cpu {
                home = button;
            }
        }
    }
    let (table, head) = (el("table", ""), el("tr", ""));
    for title in ["#", "Fighter", "Rating", "Won", "Lost", "Drew"] {
        head.append(&el("th", "").text(title));
    }
    table.append(&head);
    table.set_hidden(page.standings.is_empty());
    for standing in &page.standings {
        let rivals = Command::Table(Table { subject: Some(standing.id), ..shown });
        let name = wiring.button("", rivals).attr("dir", "auto").attr("title", "Head to head").text(&standing.title());
        let (place, [won, lost, drew]) = (standing.place as i32, standing.record.map(|count| count as i32));
        let row = el("tr", if place == 1 { "top" } else { "" }).children([&cell(place), &el("td", "").child(&name)]);
        [standing.rating, won, lost, drew].into_iter().for_each(|number| row.append(&cell(number)));
        table.append(&row);
    }
    (el("div", "").children([&bar, &table]), home)
}

fn cell(number: i32) -> El {
    el("td", "").text(&number.to_string())
}
