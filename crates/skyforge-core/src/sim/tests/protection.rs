//! Nothing that a foe does reaches an invulnerable fighter.

use proptest::prelude::*;

use super::properties::{holds, seeded};
use super::scene::*;
use crate::{Archetype, BuiltInLayout, Cpu, Design, EffectKind, Level, Status, WeaponClass};

const TICKS: usize = 420;
const ATTACKS: u8 = ATTACK.bits() | DAMAGING_JUMP.bits() | SPECIAL.bits();

/// Player 2 is each archetype with each on-hit effect, and each of Clash's fighters.
fn every_foe() -> impl Iterator<Item = (String, Setup)> {
    let pairs = Archetype::ALL.iter().flat_map(|&one| EffectKind::ALL.iter().map(move |&effect| (one, effect)));
    let forge = pairs.enumerate().map(|(turn, (archetype, effect))| {
        let weapon = WeaponClass::ALL[(turn + archetype.index()) % WeaponClass::ALL.len()];
        let mut draft = Design::of(Rook).with_weapon(weapon).with_archetype(archetype).draft();
        draft.tuning.effects = vec![effect.at(150)];
        let setup = Setup::forge([&Design::of(Vanta), &draft.repair()], BuiltInLayout::Anvil, 1);
        (format!("{archetype:?} with {effect:?}"), setup)
    });
    forge.chain(Character::ALL.iter().map(|&foe| (foe.name().into(), Setup::clash([Vanta, foe], 1))))
}

fn close_together(setup: Setup) -> Scene {
    let floor = setup.layout.spawns[One].y;
    let mut scene = Scene::from_setup(setup.endless());
    scene.place(One, 0.0, floor).place(Two, 150.0, floor);
    scene
}

/// One tick in which Player 1 is protected.
fn step(scene: &mut Scene, one: Input, two: Input) {
    scene.edit(One).invulnerable_ticks = 60;
    scene.fight.step([one, two]);
}

/// Opens with its special, then goes for Player 1 as if it could be hurt.
fn assault(scene: &mut Scene, cpu: &mut Cpu, tick: usize) -> Input {
    scene.edit(One).invulnerable_ticks = 0;
    let wanted = cpu.input(&scene.fight);
    if tick.is_multiple_of(140) { SPECIAL } else { wanted }
}

fn ticks_of(holds: &[(usize, [Input; 2])]) -> impl Iterator<Item = Input> {
    holds.iter().flat_map(|&(ticks, [input, _])| std::iter::repeat_n(input, ticks)).cycle()
}

fn all_about(fighter: &Fighter) -> impl PartialEq + std::fmt::Debug {
    let statuses: [u16; Status::COUNT] = std::array::from_fn(|index| fighter.status_ticks(Status::ALL[index]));
    (fighter.position, fighter.velocity, fighter.facing, fighter.health, fighter.shield, fighter.action, statuses)
}

proptest! {
    #![proptest_config(seeded(3))]

    /// It stands for a while, and then moves about without attacking.
    #[test]
    fn a_protected_fighter_fares_exactly_as_if_it_were_alone(holds in holds(), seed: u64) {
        for (foe, setup) in every_foe() {
            let [mut beset, mut alone] = [setup.clone(), setup].map(close_together);
            alone.edit(Two).begin(Action::Defeated, 0);
            alone.place(Two, 0.0, 0.0);
            let mut cpu = Cpu::new(&beset.fight, Two, Level::TOP, seed);
            let inputs = std::iter::repeat_n(NONE, TICKS / 2).chain(ticks_of(&holds));
            for (tick, input) in inputs.take(TICKS).enumerate() {
                let (own, attack) = (Input::from_bits(input.bits() & !ATTACKS), assault(&mut beset, &mut cpu, tick));
                step(&mut beset, own, attack);
                step(&mut alone, own, NONE);
                // A foe who falls freezes the match for both.
                if beset.fight.events().iter().any(|event| matches!(event, Event::KnockedOut { .. })) {
                    break;
                }
                prop_assert_eq!(all_about(beset.one()), all_about(alone.one()), "{} at {}", foe, tick);
            }
        }
    }

    /// It is burning and poisoned already, and strikes at thorns, counters and reflectors.
    #[test]
    fn a_protected_fighter_who_attacks_loses_nothing(seed: u64) {
        for (foe, setup) in every_foe() {
            let mut scene = close_together(setup);
            for status in [Status::Burning, Status::Poisoned] {
                scene.edit(One).statuses.begin(status, 2.0, 100);
            }
            let mut cpus = PlayerId::PAIR.map(|player| Cpu::new(&scene.fight, player, Level::TOP, seed));
            for tick in 0..TICKS {
                let (own, attack) = (cpus[0].input(&scene.fight), assault(&mut scene, &mut cpus[1], tick));
                step(&mut scene, own, attack);
                prop_assert!(scene.one().health == 100.0 && !scene.one().is_reeling(), "{} at {}", foe, tick);
            }
        }
    }
}

#[test]
fn a_well_leaves_a_returning_fighter_alone_until_its_protection_ends() {
    let caster = Design::of(Rook).with_archetype(Archetype::GravityWell);
    let mut scene = Scene::from_setup(Setup::forge([&Design::of(Vanta), &caster], BuiltInLayout::Anvil, 1));
    let spawn = scene.one().position;
    scene.place(Two, spawn.x + 260.0, spawn.y).edit(One).health = 0.0;
    scene.wait(30).both(1, NONE, SPECIAL).until(NONE, NONE, |scene| scene.one().invulnerable_ticks == 1);
    assert_eq!(scene.one().position, spawn);
    assert!(scene.wait(5).one().position.x > spawn.x + 5.0);
}
