//! The buttons that belong to one tab.

use skyforge_art::art::icons;

use crate::dom::El;
use crate::effect::{EditorStart, Effect, Route};
use crate::library::vault::Vault;
use crate::screens::vault::{Command, Tab, VaultScreen, is_deleted_score};
use crate::widgets::wiring::Wiring;

/// The one where the focus starts comes first.
pub fn tools(wiring: &mut Wiring<Command>, screen: &VaultScreen, vault: &Vault, is_empty: bool) -> Vec<El> {
    let has_deleted_ranks = || vault.records.all().any(|record| is_deleted_score(record));
    let mut tools = Vec::new();
    match screen.listing.tab {
        _ if !vault.is_ready() => {}
        Tab::Fighters | Tab::Recent if is_empty => {
            tools.push(wiring.action("lead", Effect::Open(Route::Workshop(None)), icons::HAMMER, "Forge a fighter"));
        }
        Tab::Stages => {
            tools.push(wiring.action(
                "lead",
                Effect::Open(Route::Editor(EditorStart::New)),
                icons::HAMMER,
                "New stage",
            ));
        }
        Tab::Ranks if !is_empty => tools.push(wiring.action("", Command::ResetRanks, icons::DELETE, "Reset ranks")),
        Tab::Bin if screen.is_asking() => {
            let is_one = screen.to_erase.len() == 1;
            let [keep, erase] =
                if is_one { ["Keep it", "Delete it for good"] } else { ["Keep them", "Delete all for good"] };
            tools.push(wiring.action("", Command::Answer(false), icons::LEFT, keep));
            tools.push(wiring.action("erase", Command::Answer(true), icons::DELETE, erase));
        }
        Tab::Bin | Tab::Ranks => {
            let has_ranks = has_deleted_ranks();
            tools.extend(has_ranks.then(|| wiring.action("", Command::RestoreRanks, icons::UNDO, "Restore ranks")));
            if screen.listing.tab == Tab::Bin && (has_ranks || !is_empty) {
                tools.push(wiring.action("", Command::EmptyBin, icons::DELETE, "Empty bin"));
            }
        }
        Tab::Fighters | Tab::Recent | Tab::Replays => {}
    }
    tools
}
