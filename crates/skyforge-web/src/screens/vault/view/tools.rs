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
        Tab::Bin if screen.is_asking => tools.extend([
            wiring.action("", Command::AskToEmptyBin(false), icons::LEFT, "Keep them"),
            wiring.action("erase", Command::EmptyBin, icons::DELETE, "Delete all for good"),
        ]),
        Tab::Bin | Tab::Ranks => {
            let has_ranks = has_deleted_ranks();
            tools.extend(has_ranks.then(|| wiring.action("", Command::RestoreRanks, icons::UNDO, "Restore ranks")));
            if screen.listing.tab == Tab::Bin && (has_ranks || !is_empty) {
                tools.push(wiring.action("", Command::AskToEmptyBin(true), icons::DELETE, "Empty bin"));
            }
        }
        Tab::Fighters | Tab::Recent | Tab::Replays => {}
    }
    tools
}
