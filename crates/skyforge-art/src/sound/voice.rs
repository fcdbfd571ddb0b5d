//! The name of every sound, and the recipe behind it.

use skyforge_core::Character;
use skyforge_core::skin::Timbre;
use skyforge_core::sound::Recipe;

use super::{combat, cries, interface, movement, tunes};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Voice {
    MenuMove,
    MenuSelect,
    MenuBack,
    MenuShuffle,
    TouchTap,
    Pause,
    Ready,
    FightStart,
    Jump,
    Land,
    /// The damaging jump.
    HeavyJump,
    Dodge,
    LedgeCatch,
    ShieldUp,
    Block,
    ShieldBreak,
    SwingLight,
    SwingMedium,
    SwingHeavy,
    Shoot,
    /// A Forge fighter's own voice.
    Cry(Timbre),
    HitLight,
    HitMedium,
    HitHeavy,
    SpecialReady,
    /// A hazard announces itself.
    Warning,
    /// The cast.
    Special(Character),
    /// Played over a hit, or alone when a shot bursts on terrain.
    SpecialImpact(Character),
    /// A hit that will end in a ring-out.
    LethalLaunch,
    RingOut,
    Knockout,
    FinalKnockout,
    Respawn,
    /// Each of the last ten seconds.
    Countdown,
    TimeUp,
    Victory,
    Draw,
    /// One step of a figure counting up.
    Tally,
}

impl Voice {
    pub fn recipe(self) -> Recipe {
        match self {
            Self::MenuMove => interface::MENU_MOVE,
            Self::MenuSelect => interface::MENU_SELECT,
            Self::MenuBack => interface::MENU_BACK,
            Self::MenuShuffle => interface::MENU_SHUFFLE,
            Self::TouchTap => interface::TOUCH_TAP,
            Self::Pause => interface::PAUSE,
            Self::Ready => tunes::READY,
            Self::FightStart => tunes::FIGHT_START,
            Self::Jump => movement::JUMP,
            Self::Land => movement::LAND,
            Self::HeavyJump => movement::HEAVY_JUMP,
            Self::Dodge => movement::DODGE,
            Self::ShieldUp => combat::SHIELD_UP,
            Self::Block => combat::BLOCK,
            Self::ShieldBreak => combat::SHIELD_BREAK,
            Self::SwingLight => combat::SWING_LIGHT,
            Self::SwingMedium => combat::SWING_MEDIUM,
            Self::SwingHeavy => combat::SWING_HEAVY,
            Self::Shoot => combat::SHOOT,
            Self::Cry(timbre) => cries::of(timbre),
            Self::HitLight => combat::HIT_LIGHT,
            Self::HitMedium => combat::HIT_MEDIUM,
            Self::HitHeavy => combat::HIT_HEAVY,
            Self::SpecialReady => interface::SPECIAL_READY,
            Self::Warning => interface::WARNING,
            Self::Special(character) => character.sounds().cast,
            Self::SpecialImpact(character) => character.sounds().impact,
            Self::LedgeCatch => movement::LEDGE_CATCH,
            Self::LethalLaunch => combat::LETHAL_LAUNCH,
            Self::RingOut => combat::RING_OUT,
            Self::Knockout => combat::KNOCKOUT,
            Self::FinalKnockout => combat::FINAL_KNOCKOUT,
            Self::Respawn => movement::RESPAWN,
            Self::Countdown => interface::COUNTDOWN,
            Self::TimeUp => tunes::TIME_UP,
            Self::Victory => tunes::VICTORY,
            Self::Draw => tunes::DRAW,
            Self::Tally => interface::TALLY,
        }
    }

    /// Whether it plays notes in the game's key, and so must stay in tune.
    pub fn is_musical(self) -> bool {
        use Voice::*;
        matches!(self, MenuSelect | MenuBack | MenuShuffle | Pause | SpecialReady | Respawn | Countdown | Tally)
            || matches!(self, Ready | FightStart | TimeUp | Victory | Draw)
    }

    /// Whether it marks a turn in the match, and so must be heard however busy the fight is.
    pub fn is_vital(self) -> bool {
        use Voice::*;
        matches!(self, FightStart | ShieldBreak | Knockout | FinalKnockout | Countdown | TimeUp | Victory | Draw)
            || matches!(self, LethalLaunch | RingOut)
    }

    pub fn all() -> Vec<Self> {
        use Voice::*;
        let mut all = vec![MenuMove, MenuSelect, MenuBack, MenuShuffle, TouchTap, Pause, Ready, FightStart];
        all.extend([Jump, Land, HeavyJump, Dodge, ShieldUp, Block, ShieldBreak, Shoot]);
        all.extend([LedgeCatch, LethalLaunch, RingOut]);
        all.extend(Timbre::ALL.iter().copied().map(Cry));
        all.extend([SwingLight, SwingMedium, SwingHeavy, HitLight, HitMedium, HitHeavy, SpecialReady, Warning]);
        all.extend([Knockout, FinalKnockout, Respawn, Countdown, TimeUp, Victory, Draw, Tally]);
        all.extend(Character::ALL.iter().copied().map(Special));
        all.extend(Character::ALL.iter().copied().map(SpecialImpact));
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::Cue;

    #[test]
    fn no_two_voices_share_a_recipe() {
        let all = Voice::all();
        for (index, voice) in all.iter().enumerate() {
            for other in &all[..index] {
                assert_ne!(voice.recipe(), other.recipe(), "{voice:?} and {other:?}");
            }
        }
    }

    #[test]
    fn every_layer_is_in_hearing_range_and_has_time_to_die_away() {
        for voice in Voice::all() {
            for layer in voice.recipe() {
                assert!([layer.from_hz, layer.to_hz].iter().all(|hz| (25..=12_000).contains(hz)), "{voice:?}");
                assert!(layer.level_percent > 0 && !layer.semitones.is_empty(), "{voice:?}");
                assert!(layer.attack_ms > 0 && layer.attack_ms + layer.hold_ms + 10 <= layer.note_ms, "{voice:?}");
            }
        }
    }

    #[test]
    fn sounds_use_few_layers() {
        for voice in Voice::all() {
            let most = if voice.is_vital() { 10 } else { 6 };
            assert!((1..=most).contains(&voice.recipe().len()), "{voice:?}");
        }
    }

    #[test]
    fn the_more_often_a_sound_plays_the_shorter_it_is() {
        use Voice::*;
        for voice in Voice::all() {
            let longest = match voice {
                MenuMove | TouchTap | Tally | Jump | Land => 0.15,
                SpecialImpact(_) | HitLight | HitMedium | HitHeavy | Block => 0.45,
                FinalKnockout | Victory => 2.5,
                _ if voice.is_vital() => 1.5,
                _ => 1.0,
            };
            assert!(Cue::new(voice).duration() <= longest, "{voice:?}");
        }
    }
}
