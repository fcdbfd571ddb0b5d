//! The figures on the results screen.

use skyforge_core::{Button, Event};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub damage: f32,
    pub hits: u16,
    pub blocks: u16,
    pub dodges: u16,
    pub knockouts: u16,
    /// A foe who falls without having been touched is nobody's knockout.
    has_touched_foe: bool,
    /// Whether the latest stock that the foe lost was this player's knockout.
    pub took_latest_stock: bool,
}

impl Tally {
    pub fn figures(self, has_shield: bool) -> [(&'static str, f32); 4] {
        [
            ("Damage", self.damage),
            ("Hits", self.hits.into()),
            if has_shield { ("Blocks", self.blocks.into()) } else { ("Dodges", self.dodges.into()) },
            ("Knockouts", self.knockouts.into()),
        ]
    }

    fn deal(&mut self, damage: f32) {
        self.damage += damage;
        self.has_touched_foe = true;
    }
}

pub fn count(tallies: &mut [Tally; 2], event: &Event) {
    match *event {
        Event::Hit { contact, .. } | Event::Grabbed { contact } => {
            tallies[contact.attacker].deal(contact.damage);
            tallies[contact.attacker].hits += 1;
        }
        Event::Absorbed { contact } => {
            tallies[contact.attacker].deal(contact.damage);
            tallies[contact.attacker].hits += u16::from(contact.damage > 0.0);
            tallies[contact.attacker.other()].blocks += 1;
        }
        Event::Stung { player, damage } => tallies[player.other()].deal(damage),
        Event::Blocked { contact } => {
            // A shield can be pushed into a pit.
            tallies[contact.attacker].has_touched_foe = true;
            tallies[contact.attacker.other()].blocks += 1;
        }
        Event::Parried { contact } => tallies[contact.attacker.other()].blocks += 1,
        Event::MoveBegan { player, button: Button::Defend } => tallies[player].dodges += 1,
        Event::KnockedOut { player, .. } => {
            let foe = &mut tallies[player.other()];
            foe.took_latest_stock = std::mem::take(&mut foe.has_touched_foe);
            foe.knockouts += u16::from(foe.took_latest_stock);
        }
        _ => {}
    }
}
