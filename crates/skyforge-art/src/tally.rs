//! The figures on the results screen.

use skyforge_core::{Button, Event, Match, PerPlayer, PlayerId};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub damage: f32,
    pub hits: u16,
    pub blocks: u16,
    pub dodges: u16,
    pub knockouts: u16,
    /// Those of its knockouts that sent a foe out of bounds.
    pub ring_outs: u16,
    /// The stocks that it lost, by any means.
    pub falls: u16,
    /// How it lost the latest, and on which tick.
    pub latest_fall: Option<(Fall, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fall {
    Knockout,
    RingOut,
    /// Out of bounds, without a foe having touched it.
    Untouched,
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

    /// Among three or four, one fighter's knockouts no longer tell how often another fell.
    pub fn crowd_figures(self) -> [(&'static str, f32); 6] {
        let [damage, hits, dodges, (_, knockouts)] = self.figures(false);
        [damage, hits, dodges, ("KOs", knockouts), ("Ring-outs", self.ring_outs.into()), ("Falls", self.falls.into())]
    }
}

/// Adds one of the events of `fight`'s latest tick. Hurting a teammate earns nothing.
pub fn count(tallies: &mut PerPlayer<Tally>, event: &Event, fight: &Match) {
    let are_foes = |one: PlayerId, other: PlayerId| fight.setup().team(one) != fight.setup().team(other);
    match *event {
        Event::Hit { contact, .. } | Event::Grabbed { contact } if are_foes(contact.attacker, contact.victim) => {
            tallies[contact.attacker].damage += contact.damage;
            tallies[contact.attacker].hits += 1;
        }
        Event::Absorbed { contact } if are_foes(contact.attacker, contact.victim) => {
            tallies[contact.attacker].damage += contact.damage;
            tallies[contact.attacker].hits += u16::from(contact.damage > 0.0);
            tallies[contact.victim].blocks += 1;
        }
        Event::StatusDamage { attacker: Some(attacker), victim, damage } if are_foes(attacker, victim) => {
            tallies[attacker].damage += damage
        }
        Event::Blocked { contact } | Event::Parried { contact } => tallies[contact.victim].blocks += 1,
        Event::MoveBegan { player, button: Button::Defend } => tallies[player].dodges += 1,
        Event::KnockedOut { attacker, victim, is_ring_out, .. } => {
            let fall = match attacker {
                _ if !is_ring_out => Fall::Knockout,
                Some(_) => Fall::RingOut,
                None => Fall::Untouched,
            };
            tallies[victim].falls += 1;
            tallies[victim].latest_fall = Some((fall, fight.tick()));
            if let Some(attacker) = attacker.filter(|&attacker| are_foes(attacker, victim)) {
                tallies[attacker].knockouts += 1;
                tallies[attacker].ring_outs += u16::from(is_ring_out);
            }
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use glam::Vec2;
    use skyforge_core::{BuiltInLayout, Character, Design, MatchRules, Setup, Team};

    use super::*;

    #[test]
    fn only_a_foe_is_worth_damage_and_a_knockout() {
        let [first, second, ..] = Team::ALL;
        let rules =
            MatchRules { teams: Some([first, first, second, second]), friendly_fire: true, ..MatchRules::USUAL };
        let design = Design::of(Character::Vanta);
        let fight = Match::new(Setup::forge([&design; 4], BuiltInLayout::Anvil, 0).with_rules(&rules));
        let (mut tallies, attacker) = (fight.per_player(|_| Tally::default()), Some(PlayerId::One));
        for (victim, is_ring_out) in [(PlayerId::Two, true), (PlayerId::Three, true), (PlayerId::Four, false)] {
            count(&mut tallies, &Event::StatusDamage { attacker, victim, damage: 5.0 }, &fight);
            count(&mut tallies, &Event::KnockedOut { attacker, victim, at: Vec2::ZERO, is_ring_out }, &fight);
        }
        assert_eq!(tallies[PlayerId::One], Tally { damage: 10.0, knockouts: 2, ring_outs: 1, ..Tally::default() });
        assert_eq!(tallies.map(|tally| tally.falls), [0, 1, 1, 1]);
    }
}
