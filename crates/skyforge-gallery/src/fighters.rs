//! Every fighter and special, and strips of consecutive frames, all played out in real matches.

use anyhow::Result;
use glam::Vec2;
use skyforge_art::ARENA;
use skyforge_art::camera::Viewport;
use skyforge_art::canvas::painter::Painter;
use skyforge_art::draw::arena::Arena;
use skyforge_core::{Character, Fighter, Flight, Input, Match, MovePhase, Phase, PlayerId, Setup, Theme};

use super::Sheet;
use crate::runner::MatchRunner;

const IDLE: [Input; 2] = [Input::NONE; 2];

/// A match being played for the camera.
struct Take {
    runner: Box<MatchRunner>,
    arena: Arena,
}

impl Take {
    fn new(characters: [Character; 2], theme: Theme) -> Self {
        let mut take = Self {
            runner: MatchRunner::new(characters.map(Into::into), Setup::clash(characters, 1)),
            arena: Arena::new(theme, Viewport::WIDE, 2.0),
        };
        take.until(IDLE, |fight| fight.tick() == 100);
        take
    }

    /// Both have walked in until `gap` apart, and stopped.
    fn face_to_face(characters: [Character; 2], theme: Theme, gap: f32) -> Self {
        let mut take = Self::new(characters, theme);
        take.close_in(gap);
        take
    }

    fn close_in(&mut self, gap: f32) -> &mut Self {
        let x = |fight: &Match, player| fight.fighter(player).position().x;
        self.until([Input::RIGHT, Input::LEFT], |fight| x(fight, PlayerId::Two) - x(fight, PlayerId::One) < gap + 40.0);
        self.play(20, IDLE)
    }

    /// Player 2 loses stocks to the pit and health to Player 1, until one more hit will leave `stocks`.
    fn wear_down_to(&mut self, stocks: u8) -> &mut Self {
        self.until([Input::NONE, Input::RIGHT], |fight| fight.fighter(PlayerId::Two).stocks() == stocks + 1)
            .play(140, IDLE);
        while self.close_in(40.0).foe().health() > 10.0 && self.runner.fight.phase() == Phase::Live {
            self.play(40, [Input::LIGHT, Input::NONE]);
        }
        self
    }

    fn foe(&self) -> &Fighter {
        self.runner.fight.fighter(PlayerId::Two)
    }

    fn play(&mut self, frames: u32, inputs: [Input; 2]) -> &mut Self {
        (0..frames).for_each(|_| self.runner.play_frame(inputs));
        self
    }

    fn until(&mut self, inputs: [Input; 2], done: impl Fn(&Match) -> bool) -> &mut Self {
        while !done(&self.runner.fight) && self.runner.fight.phase() != Phase::Over {
            self.play(1, inputs);
        }
        self
    }

    /// Draws the arena magnified, with the simulation's point `focus` in the middle of a cell.
    fn shoot(&mut self, painter: &Painter, sheet: &Sheet, focus: Vec2, magnification: f32) {
        painter.translate(sheet.cell_width / 2.0, sheet.cell_height / 2.0).scale(magnification, magnification);
        self.arena.draw_match(painter.translate(-focus.x - ARENA.x / 2.0, -focus.y), self.runner.scene(), 0.0);
    }

    /// A frame every `step` frames, from the first after the inputs are pressed.
    fn strip(&mut self, name: &str, inputs: [Input; 2], step: u32, magnification: f32) -> Result<()> {
        let sheet = Sheet { name, columns: 5, cell_width: 380.0, cell_height: 300.0 };
        let middle = (self.runner.fight.fighter(PlayerId::One).position() + self.foe().position()) / 2.0;
        let room = (ARENA.x - sheet.cell_width / magnification) / 2.0;
        let focus = Vec2::new(middle.x.clamp(-room, room), middle.y - 95.0 / magnification);
        sheet.save(&(0..15).collect::<Vec<u32>>(), |painter, &index| {
            self.play(if index == 0 { 1 } else { step }, inputs).shoot(painter, &sheet, focus, magnification);
            format!("frame {}", 1 + index * step)
        })
    }
}

pub fn save() -> Result<()> {
    save_roster("fighters-idle", Input::NONE)?;
    save_roster("fighters-swinging", Input::LIGHT)?;
    save_specials("specials", |take| {
        let frames =
            match take.runner.fight.setup().kit(PlayerId::One).special().volley.map(|volley| volley.shot.flight) {
                None => 11,
                Some(Flight::Thrown { velocity, .. }) if velocity.x == 0.0 => 62,
                Some(Flight::Shock) => 38,
                Some(_) => 28,
            };
        take.play(frames, [Input::SPECIAL, Input::NONE])
    })?;
    save_specials("special-impacts", |take| {
        let landed = |fight: &Match| fight.fighter(PlayerId::Two).health() < 100.0 || fight.tick() > 260;
        take.until([Input::SPECIAL, Input::NONE], landed).play(8, IDLE)
    })?;
    save_strips()
}

fn save_roster(name: &str, input: Input) -> Result<()> {
    let sheet = Sheet { name, columns: 5, cell_width: 340.0, cell_height: 260.0 };
    let mut take = Take::new([Character::Vanta; 2], Theme::Ruins);
    sheet.save(Character::ALL, |painter, &character| {
        take.runner = MatchRunner::new([character; 2].map(Into::into), Setup::clash([character; 2], 1));
        take.play(100, IDLE).play(1, [input, Input::NONE]).until(IDLE, |fight| {
            let phase = fight
                .current_move(PlayerId::One)
                .map(|doing| doing.phase_at(fight.fighter(PlayerId::One).action_ticks()));
            phase != Some(MovePhase::Windup)
        });
        take.shoot(painter, &sheet, Vec2::new(-305.0, 570.0), 1.8);
        character.name().into()
    })
}

fn save_specials(name: &str, perform: fn(&mut Take) -> &mut Take) -> Result<()> {
    let sheet = Sheet { name, columns: 4, cell_width: 480.0, cell_height: 290.0 };
    sheet.save(Character::ALL, |painter, &character| {
        let theme = Theme::ALL[character.index() % Theme::ALL.len()];
        let gap =
            if Setup::clash([character; 2], 0).kit(PlayerId::One).special().windup_ticks == 18 { 240.0 } else { 370.0 };
        let mut take = Take::face_to_face([character, Character::Sable], theme, gap);
        perform(&mut take).shoot(painter, &sheet, Vec2::new(0.0, 510.0), 0.95);
        format!("{} · {}", character.name(), character.special_name())
    })
}

fn save_strips() -> Result<()> {
    let duel = |attacker, theme| Take::face_to_face([attacker, Character::Mira], theme, 75.0);
    let attack = [Input::LIGHT, Input::NONE];
    duel(Character::Vanta, Theme::Ruins).strip("strip-hit", attack, 2, 1.5)?;
    duel(Character::Rook, Theme::Frostline).strip("strip-heavy-hit", attack, 2, 1.5)?;
    duel(Character::Juno, Theme::Clockwork).strip("strip-block", [Input::LIGHT, Input::DEFEND], 2, 1.5)?;
    duel(Character::Zeri, Theme::Thornway).strip("strip-damaging-jump", [Input::HEAVY, Input::NONE], 2, 1.0)?;
    let mut worn = duel(Character::Atlas, Theme::NeonGrid);
    worn.play(650, [Input::NONE, Input::DEFEND]).strip("strip-break", [Input::LIGHT, Input::DEFEND], 3, 1.2)?;
    duel(Character::Vanta, Theme::VolcanicShelf).wear_down_to(2).strip("strip-knockout", attack, 4, 0.6)?;
    duel(Character::Cinder, Theme::AuroraRing).wear_down_to(0).strip("strip-victory", attack, 10, 0.55)
}
