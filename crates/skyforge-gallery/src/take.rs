//! A staged match, played up to the moment that is to be drawn.

use skyforge_art::animator::Mood;
use skyforge_art::canvas::painter::Painter;
use skyforge_art::color::rgb;
use skyforge_art::draw::fighter::Costume;
use skyforge_art::draw::{shots, standing};
use skyforge_core::{Action, Archetype, BuiltInLayout, Character, Design, Input, Match, MovePhase, PlayerId, Setup};

use super::Sheet;
use super::runner::MatchRunner;

/// A caption, and how to get there.
pub type Scene = (&'static str, fn(&mut Take) -> &mut Take);

const LONGEST_WAIT: u32 = 300;

/// A match in which the camera follows one fighter, who starts on the left.
pub struct Take {
    pub runner: Box<MatchRunner>,
    subject: PlayerId,
}

impl Take {
    pub fn new(design: Design, foe: Design) -> Self {
        let setup = Setup::forge([&design, &foe], BuiltInLayout::Summit, 1);
        let mut take = Self { runner: MatchRunner::new([design.into(), foe.into()], setup), subject: PlayerId::One };
        take.play(60, Input::NONE);
        take
    }

    pub fn of(character: Character) -> Self {
        Self::new(Design::of(character), Design::of(Character::Omen))
    }

    pub fn play(&mut self, frames: u32, input: Input) -> &mut Self {
        (0..frames).for_each(|_| self.runner.play_frame([input, Input::NONE]));
        self
    }

    pub fn until(&mut self, input: Input, done: impl Fn(&Match) -> bool) -> &mut Self {
        for _ in 0..LONGEST_WAIT {
            if done(&self.runner.fight) {
                break;
            }
            self.play(1, input);
        }
        self
    }

    pub fn until_active(&mut self) -> &mut Self {
        self.until(Input::NONE, |fight| {
            let ticks = fight.fighter(PlayerId::One).action_ticks();
            fight.current_move(PlayerId::One).is_some_and(|doing| doing.phase_at(ticks) == MovePhase::Active)
        })
    }

    pub fn close_in(&mut self) -> &mut Self {
        let x = |fight: &Match, player| fight.fighter(player).position().x;
        self.until(Input::RIGHT, |fight| x(fight, PlayerId::Two) - x(fight, PlayerId::One) < 80.0).play(20, Input::NONE)
    }

    /// The foe steps up and swings.
    pub fn struck(&mut self) -> &mut Self {
        self.close_in().runner.play_frame([Input::NONE, Input::LIGHT | Input::LEFT]);
        self
    }

    pub fn special(&mut self, archetype: Archetype) -> &mut Self {
        *self = Self::new(Design::of(Character::Vanta).with_archetype(archetype), Design::of(Character::Kora));
        self.close_in().play(1, Input::SPECIAL)
    }

    /// Turns the camera on the foe, once it is in the state `action`.
    pub fn until_foe(&mut self, action: Action) -> &mut Self {
        self.subject = PlayerId::Two;
        self.until(Input::NONE, |fight| fight.fighter(PlayerId::Two).action() == action).play(7, Input::NONE)
    }

    pub fn feel(&mut self, mood: Mood) -> &mut Self {
        self.runner.presentation.animators[PlayerId::One].mood = mood;
        self.play(40, Input::NONE)
    }

    /// Leaves the painter's origin at the subject's centre.
    pub fn shoot(&self, painter: &Painter, sheet: &Sheet, magnification: f32) {
        let MatchRunner { fight, presentation, .. } = &*self.runner;
        let centre = presentation.animators[self.subject].centre();
        set_stage(painter, sheet, magnification);
        painter.scoped(|| {
            painter.translate(-centre.x, -centre.y);
            for piece in fight.setup().layout().pieces() {
                painter
                    .rect(piece.left, piece.top, piece.right - piece.left, piece.bottom - piece.top)
                    .fill(rgb(0x3A4478));
            }
            let costumes = PlayerId::PAIR.map(|player| Costume::new(&presentation.lineup, player, magnification / 2.0));
            for player in PlayerId::PAIR {
                shots::draw_behind(painter, fight, presentation, player, &costumes[player]);
                costumes[player].draw_streak(painter, &presentation.animators[player]);
            }
            for player in [fight.nearest_foe(self.subject), self.subject] {
                costumes[player].draw(painter, &presentation.animators[player], presentation.clock);
                shots::draw_in_front(painter, fight, presentation, player, &costumes[player]);
            }
        });
    }
}

pub fn set_stage(painter: &Painter, sheet: &Sheet, magnification: f32) {
    painter.rect(1.0, 1.0, sheet.cell_width - 2.0, sheet.cell_height).fill(standing::BACKGROUND);
    painter.translate(sheet.cell_width * 0.46, sheet.cell_height * 0.58).scale(magnification, magnification);
}
