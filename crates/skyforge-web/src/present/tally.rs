//! The figures on the results screen.

use skyforge_core::Event;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub damage: f32,
    pub hits: u16,
    pub blocks: u16,
    pub knockouts: u16,
}

impl Tally {
    pub fn figures(self) -> [(&'static str, f32); 4] {
        [
            ("Damage", self.damage),
            ("Hits", self.hits.into()),
            ("Blocks", self.blocks.into()),
            ("Knockouts", self.knockouts.into()),
        ]
    }
}

pub fn count(tallies: &mut [Tally; 2], event: &Event) {
    match *event {
        Event::Hit { contact, .. } => {
            tallies[contact.attacker].damage += contact.damage;
            tallies[contact.attacker].hits += 1;
        }
        Event::Blocked { contact } => tallies[contact.attacker.other()].blocks += 1,
        Event::KnockedOut { side, .. } => tallies[side.other()].knockouts += 1,
        _ => {}
    }
}
