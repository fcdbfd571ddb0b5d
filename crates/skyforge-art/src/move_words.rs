//! What a move does in a few plain words, read from its data so that they stay true when it is tuned.

use skyforge_core::{Design, EffectKind, Flight, Guard, Motion, Move, ShotKind, Swing, TICKS_PER_SECOND, Volley};

const FAST_WINDUP_TICKS: u16 = 5;
const SLOW_WINDUP_TICKS: u16 = 14;
const LONG_REACH: f32 = 100.0;
/// A swing that comes this close to level catches a foe who stands alongside.
const AHEAD_DEGREES: f32 = 45.0;

pub fn describe(described: &Move, grounded: bool) -> String {
    let remarks = [
        described.strike.map(|strike| swing(strike.swing)),
        described.volley.map(volley),
        motion(described.motion, grounded),
        pace(described.windup_ticks),
        (described.charge_ticks > 0).then_some("hold to charge"),
        guard(described.guard),
    ];
    let effects = described.effects().map(verb);
    remarks.into_iter().flatten().chain(effects).collect::<Vec<_>>().join(", ")
}

/// What the archetype's summary leaves out: this fighter's own tuning, on-hit effects and cooldown.
pub fn special_details(design: &Design) -> String {
    let (kit, tuning) = (design.kit(), design.tuning());
    let (special, payload) = (kit.special(), kit.follow_up().unwrap_or(kit.special()));
    let can_hit = |part: &Move| part.strike.is_some() || part.volley.is_some();
    let remarks = [
        (tuning.size > 100 && can_hit(special), "larger"),
        (tuning.size < 100 && can_hit(special), "smaller"),
        (tuning.speed > 100, "faster"),
        (tuning.speed < 100, "slower"),
        (tuning.count > 0 && payload.volley.is_some(), "more shots"),
        (
            tuning.count > 0 && payload.volley.is_none() && payload.strike.is_some_and(|strike| strike.hits > 1),
            "more hits",
        ),
        (special.charge_ticks > 0, "charges"),
    ];
    let effects = EffectKind::ALL.iter().map(|&kind| (payload.effects().any(|effect| effect == kind), verb(kind)));
    let (mut words, summary) = (String::new(), design.archetype().summary());
    let is_news = |&(is_true, remark): &(bool, &str)| is_true && !summary.split(' ').any(|word| word == remark);
    for (_, remark) in remarks.into_iter().chain(effects).filter(is_news) {
        words.extend([remark, " · "]);
    }
    let seconds = (f32::from(special.cooldown_ticks) * 10.0 / TICKS_PER_SECOND as f32).ceil() / 10.0;
    words += &format!("recharges in\u{a0}{seconds:.1}\u{a0}s");
    words[..1].make_ascii_uppercase();
    words
}

fn verb(kind: EffectKind) -> &'static str {
    match kind {
        EffectKind::Burn => "burns",
        EffectKind::Poison => "poisons",
        EffectKind::Slow => "slows",
        EffectKind::Freeze => "freezes",
        EffectKind::Stun => "stuns",
        EffectKind::Chain => "chains",
        EffectKind::Pull => "pulls",
        EffectKind::Launch => "launches",
        EffectKind::Lifesteal => "steals health",
        EffectKind::Explode => "explodes",
        EffectKind::Weaken => "weakens",
        EffectKind::Swap => "swaps places",
    }
}

fn swing(swing: Swing) -> &'static str {
    let middle = (swing.from_degrees + swing.to_degrees) / 2.0;
    let is_ahead = swing.from_degrees.min(swing.to_degrees) <= AHEAD_DEGREES
        && swing.from_degrees.max(swing.to_degrees) >= -AHEAD_DEGREES;
    match (swing.to_degrees - swing.from_degrees).abs() {
        240.0.. => "Hits all round",
        _ if middle <= -38.0 && is_ahead => "Hits in front and above",
        _ if middle <= -38.0 => "Hits above",
        _ if middle >= 50.0 && is_ahead => "Hits in front and below",
        _ if middle >= 50.0 => "Hits below",
        _ if swing.reach >= LONG_REACH => "Reaches far",
        _ => "Hits in front",
    }
}

fn volley(volley: Volley) -> &'static str {
    match volley.shot.flight {
        Flight::Shock => "Shakes the floor",
        Flight::Returning { .. } => "Flies out and back",
        _ if volley.shot.kind == ShotKind::Bomb => "Throws a bomb",
        _ if volley.count > 1 => "Shoots a fan",
        Flight::Thrown { velocity, .. } if velocity.y > velocity.x / 2.0 => "Shoots downwards",
        Flight::Thrown { velocity, .. } if -velocity.y > velocity.x / 2.0 => "Shoots upwards",
        Flight::Thrown { gravity, .. } if gravity > 0.0 => "Shoots in an arc",
        Flight::Thrown { .. }
        | Flight::Seeking { .. }
        | Flight::Orbit { .. }
        | Flight::Field { .. }
        | Flight::Beam { .. } => "Shoots ahead",
    }
}

fn motion(motion: Motion, grounded: bool) -> Option<&'static str> {
    match motion {
        Motion::Leap { .. } => Some("lifts you"),
        Motion::Lunge { velocity } if velocity.x < 0.0 => Some("throws you back"),
        Motion::Lunge { .. } | Motion::Dash { .. } if !grounded => Some("carries you across"),
        Motion::Dash { speed } if speed < 0.0 => Some("steps back"),
        Motion::Lunge { .. } | Motion::Dash { .. } => Some("steps in"),
        Motion::Dive { .. } => Some("dives"),
        Motion::None | Motion::Blink { .. } => None,
    }
}

fn pace(windup_ticks: u16) -> Option<&'static str> {
    match windup_ticks {
        ..=FAST_WINDUP_TICKS => Some("fast"),
        SLOW_WINDUP_TICKS.. => Some("slow to start"),
        _ => None,
    }
}

fn guard(guard: Guard) -> Option<&'static str> {
    match guard {
        Guard::Armor => Some("doesn't flinch"),
        Guard::Reflect => Some("returns shots"),
        Guard::None | Guard::Counter => None,
    }
}

#[cfg(test)]
mod tests {
    use skyforge_core::{Character, Design, Slot, WeaponClass};

    use super::*;

    #[test]
    fn a_swing_that_passes_in_front_says_so() {
        let words = |from, to| {
            let mut turned = Design::of(Character::Vanta).kit().move_in(Slot::GRID[0]).unwrap().strike.unwrap().swing;
            (turned.from_degrees, turned.to_degrees) = (from, to);
            swing(turned)
        };
        assert_eq!([words(20.0, -110.0), words(-60.0, -120.0)], ["Hits in front and above", "Hits above"]);
        assert_eq!([words(0.0, 110.0), words(60.0, 120.0)], ["Hits in front and below", "Hits below"]);
    }

    #[test]
    fn a_special_is_described_by_what_it_really_does() {
        let mut draft = Design::of(Character::Juno).draft();
        assert_eq!(special_details(&draft.clone().repair()), "Slows · recharges in\u{a0}3.9\u{a0}s");
        (draft.tuning.size, draft.tuning.count) = (130, 1);
        // A hit has room for only the first of these.
        draft.tuning.effects = vec![EffectKind::Burn.at(100), EffectKind::Swap.at(100)];
        let words = special_details(&draft.repair());
        assert!(words.starts_with("Larger · more shots · burns · slows · recharges in\u{a0}4."), "{words}");
    }

    #[test]
    fn a_moves_effect_reads_as_a_verb() {
        let kit = Design::of(Character::Sable).kit();
        assert_eq!(describe(kit.move_in(Slot::GRID[5]).unwrap(), true), "Hits all round, weakens");
    }

    #[test]
    fn every_class_has_words_for_each_move_and_an_air_heavy_that_lifts() {
        for &weapon in WeaponClass::ALL {
            let kit = Design::of(Character::Vanta).with_weapon(weapon).kit();
            let words = Slot::GRID.map(|slot| describe(kit.move_in(slot).unwrap(), slot.grounded));
            assert!(words.iter().all(|words| words.starts_with(char::is_uppercase)), "{words:?}");
            assert!(words[9].contains("lifts you"), "{weapon:?}: {}", words[9]);
        }
    }
}
