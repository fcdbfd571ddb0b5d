//! Training's count of hits and damage.

use skyforge_core::{Button, Contact, Event, Match, PlayerId};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Combo {
    /// The latest run of hits that the dummy could not have escaped.
    pub hits: u8,
    /// All that the dummy has lost since the move that began the run first hit, to burns and lingering shots too.
    pub damage: f32,
    pub best_hits: u8,
    /// The share of its damage that the latest hit kept, if it was stale.
    pub staleness: Option<f32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Counter {
    pub combo: Combo,
    counted_tick: u32,
    /// As of that tick. A dummy that a hit has knocked out no longer knows.
    was_reeling: bool,
    /// Whether the trainee has begun an attack since the latest hit. If not, the next hit is more of the same move.
    has_attacked: bool,
}

impl Counter {
    pub fn observe(&mut self, fight: &Match, trainee: PlayerId) {
        if std::mem::replace(&mut self.counted_tick, fight.tick()) == fight.tick() {
            return;
        }
        for event in fight.events() {
            match *event {
                Event::MoveBegan { player, button } if player == trainee && button != Button::Defend => {
                    self.has_attacked = true;
                }
                Event::Hit { contact, .. } | Event::Grabbed { contact } | Event::Absorbed { contact }
                    if contact.attacker == trainee =>
                {
                    self.count(contact);
                }
                Event::StatusDamage { attacker, damage, .. } if attacker == Some(trainee) => {
                    self.combo.damage += damage
                }
                _ => {}
            }
        }
        self.was_reeling = fight.fighter(fight.nearest_foe(trainee)).is_reeling();
    }

    fn count(&mut self, contact: Contact) {
        let hits = if self.was_reeling { self.combo.hits.saturating_add(1) } else { 1 };
        let starts_afresh = std::mem::take(&mut self.has_attacked) && !self.was_reeling;
        self.combo = Combo {
            hits,
            damage: contact.damage + if starts_afresh { 0.0 } else { self.combo.damage },
            best_hits: self.combo.best_hits.max(hits),
            staleness: (contact.freshness < 1.0).then_some(contact.freshness),
        };
    }
}

#[cfg(test)]
mod tests {
    use skyforge_core::{Action, Archetype, BuiltInLayout, Character, Design, EffectKind, Fighter, Input, Setup};

    use super::*;

    struct Drill {
        fight: Match,
        counter: Counter,
    }

    impl Drill {
        fn new(trainee: &Design) -> Self {
            let setup = Setup::forge([trainee, &Design::of(Character::Rook)], BuiltInLayout::Anvil, 1).endless();
            Self { fight: Match::new(setup), counter: Counter::default() }
        }

        fn hold(&mut self, ticks: u32, input: Input) -> &mut Self {
            for _ in 0..ticks {
                self.fight.step([input, Input::NONE]);
                // The app looks both once a frame and once a tick.
                (0..2).for_each(|_| self.counter.observe(&self.fight, PlayerId::One));
            }
            self
        }

        fn walk_to(&mut self, gap: f32) -> &mut Self {
            while self.dummy().position().x - self.fight.fighter(PlayerId::One).position().x > gap {
                self.hold(1, Input::RIGHT);
            }
            self
        }

        /// Far to the left, so that no launch takes the dummy off the stage.
        fn meet_at(&mut self, x: f32) -> &mut Self {
            while self.dummy().position().x > x + 90.0 {
                let has_further_to_go = self.fight.fighter(PlayerId::One).position().x > x;
                self.fight.step([if has_further_to_go { Input::LEFT } else { Input::NONE }, Input::LEFT]);
            }
            self.hold(20, Input::NONE).hold(1, Input::RIGHT)
        }

        fn dummy(&self) -> &Fighter {
            self.fight.fighter(PlayerId::Two)
        }
    }

    #[test]
    fn it_counts_all_that_any_special_takes_with_its_burn_and_poison() {
        let mut stung = 0;
        for &archetype in Archetype::ALL {
            let mut draft = Design::of(Character::Vanta).with_archetype(archetype).draft();
            draft.tuning.effects = vec![EffectKind::Poison.at(100), EffectKind::Burn.at(100)];
            let mut drill = Drill::new(&draft.repair());
            drill.walk_to(90.0).hold(1, Input::SPECIAL).hold(700, Input::NONE);
            let lost = Fighter::FULL_HEALTH - drill.dummy().health();
            assert!((drill.counter.combo.damage - lost).abs() < 0.01, "{archetype:?}: {lost} {:?}", drill.counter);
            stung += usize::from(lost > 6.0);
        }
        assert!(stung >= 28, "{stung}");
    }

    #[test]
    fn the_hit_that_knocks_out_continues_its_combo() {
        let mut drill = Drill::new(&Design::of(Character::Vanta).with_archetype(Archetype::Flurry));
        // Jabs leave so little health that the flurry ends the stock after its first blow, and before its launch.
        while drill.dummy().health() > 9.0 {
            drill.meet_at(-400.0).walk_to(60.0).hold(1, Input::LIGHT).hold(60, Input::NONE);
            assert!(drill.fight.tick() < 9000);
        }
        drill.meet_at(-400.0).walk_to(50.0).hold(1, Input::SPECIAL);
        let mut most = 0;
        while drill.dummy().action() != Action::Returning {
            most = most.max(drill.hold(1, Input::NONE).dummy().combo_hits());
            assert!(drill.fight.tick() < 10_000, "{most} hits left {}", drill.dummy().health());
        }
        assert!(most > 0);
        assert_eq!(drill.counter.combo.hits, most + 1);
    }
}
