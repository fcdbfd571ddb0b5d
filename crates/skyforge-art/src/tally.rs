//! The figures on the results screen.

use skyforge_core::{Button, Event, PerPlayer};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub damage: f32,
    pub hits: u16,
    pub blocks: u16,
    pub dodges: u16,
    pub knockouts: u16,
    /// Whether its latest stock was lost without a foe having touched it.
    pub fell_untouched: bool,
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
}

pub fn count(tallies: &mut PerPlayer<Tally>, event: &Event) {
    match *event {
        Event::Hit { contact, .. } | Event::Grabbed { contact } => {
            tallies[contact.attacker].damage += contact.damage;
            tallies[contact.attacker].hits += 1;
        }
        Event::Absorbed { contact } => {
            tallies[contact.attacker].damage += contact.damage;
            tallies[contact.attacker].hits += u16::from(contact.damage > 0.0);
            tallies[contact.victim].blocks += 1;
        }
        Event::StatusDamage { attacker: Some(attacker), damage, .. } => tallies[attacker].damage += damage,
        Event::Blocked { contact } | Event::Parried { contact } => tallies[contact.victim].blocks += 1,
        Event::MoveBegan { player, button: Button::Defend } => tallies[player].dodges += 1,
        Event::KnockedOut { attacker, victim, .. } => {
            tallies[victim].fell_untouched = attacker.is_none();
            attacker.into_iter().for_each(|attacker| tallies[attacker].knockouts += 1);
        }
        _ => {}
    }
}
