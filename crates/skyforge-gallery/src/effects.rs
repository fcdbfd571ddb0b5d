//! The Forge's effects, statuses and camera, all played out in real matches.

use anyhow::Result;
use glam::Vec2;
use skyforge_art::ARENA;
use skyforge_art::camera::Viewport;
use skyforge_art::canvas::painter::Painter;
use skyforge_art::draw::arena::Arena;
use skyforge_core::skin::LayerKind;
use skyforge_core::{
    Action, Archetype, BuiltInLayout, Character, Design, Fighter, Input, Match, MovePhase, Phase, PlayerId, Setup,
    Status, Theme,
};

use super::Sheet;
use crate::runner::MatchRunner;

const IDLE: [Input; 2] = [Input::NONE; 2];
const SPECIAL: [Input; 2] = [Input::SPECIAL, Input::NONE];

/// A Forge match being played for the camera.
struct Take {
    runner: Box<MatchRunner>,
    theme: Theme,
}

impl Take {
    /// `variety` picks the theme.
    fn new(design: Design, layout: BuiltInLayout, variety: usize) -> Self {
        let foe = Design::of(Character::Sable);
        let setup = Setup::forge([&design, &foe], layout, 1);
        let mut take = Self {
            runner: MatchRunner::new([design.into(), foe.into()], setup),
            theme: Theme::ALL[variety % Theme::ALL.len()],
        };
        take.play(50, IDLE);
        take
    }

    /// The built-in fighter who has the archetype, or else another who is lent it, `gap` from the foe.
    fn of(archetype: Archetype, gap: f32) -> Self {
        let native = Character::ALL.iter().copied().find(|&character| Design::of(character).archetype() == archetype);
        let character = native.unwrap_or(Character::ALL[archetype.index() % Character::ALL.len()]);
        let mut take =
            Self::new(Design::of(character).with_archetype(archetype), BuiltInLayout::Anvil, archetype.index());
        take.close_in(gap);
        take
    }

    fn close_in(&mut self, gap: f32) -> &mut Self {
        let x = |fight: &Match, player| fight.fighter(player).position().x;
        self.until([Input::RIGHT, Input::LEFT], |fight| x(fight, PlayerId::Two) - x(fight, PlayerId::One) < gap + 50.0);
        self.play(70, IDLE)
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

    fn release(&mut self, input: Input) -> &mut Self {
        self.play(1, [input, Input::NONE]).until(IDLE, |fight| {
            let ticks = fight.fighter(PlayerId::One).action_ticks();
            fight.current_move(PlayerId::One).is_none_or(|doing| doing.phase_at(ticks) != MovePhase::Windup)
        })
    }

    /// Draws the screen magnified, with the world's point `focus` in the middle of a cell.
    fn shoot(&self, painter: &Painter, sheet: &Sheet, focus: Vec2, magnification: f32) {
        let focus = self.runner.presentation.view().map_or(focus, |view| view.to_screen(focus));
        painter.translate(sheet.cell_width / 2.0, sheet.cell_height / 2.0).scale(magnification, magnification);
        self.draw(painter.translate(-focus.x, -focus.y));
    }

    fn portray(&self, painter: &Painter, sheet: &Sheet, player: PlayerId) {
        self.shoot(painter, sheet, self.runner.presentation.centre(player) - Vec2::Y * 20.0, 1.0);
    }

    fn draw(&self, painter: &Painter) {
        Arena::new(self.theme, Viewport::WIDE, 1.0).draw_match(painter, self.runner.scene(), 0.0);
    }
}

pub fn save() -> Result<()> {
    save_layers()?;
    save_heavy_moves()?;
    save_archetypes()?;
    save_statuses()?;
    save_stages()?;
    save_ring_out()?;
    save_aids()
}

fn close_ups(name: &str) -> Sheet<'_> {
    Sheet { name, columns: 5, cell_width: 340.0, cell_height: 270.0 }
}

fn save_layers() -> Result<()> {
    let sheet = Sheet { columns: 4, ..close_ups("forge-layers") };
    sheet.save(LayerKind::ALL, |painter, &kind| {
        let mut take = Take::of(Archetype::DashStriker, 380.0);
        let running = [Input::RIGHT, Input::NONE];
        let MatchRunner { fight, presentation, .. } = &mut *take.play(14, running).runner;
        presentation.play_layer(PlayerId::One, kind.sized(100), fight);
        take.play(6, running).portray(painter, &sheet, PlayerId::One);
        format!("{kind:?}")
    })
}

fn save_heavy_moves() -> Result<()> {
    let sheet = close_ups("forge-heavy-moves");
    sheet.save(Character::ALL, |painter, &character| {
        let mut take = Take::new(Design::of(character), BuiltInLayout::Anvil, character.index());
        take.close_in(330.0).release(Input::HEAVY | Input::RIGHT).play(3, IDLE).portray(painter, &sheet, PlayerId::One);
        format!("{} · {:?}", character.name(), Design::of(character).swing_style())
    })
}

fn save_archetypes() -> Result<()> {
    let sheet = Sheet { name: "forge-archetypes", columns: 5, cell_width: 400.0, cell_height: 230.0 };
    sheet.save(Archetype::ALL, |painter, &archetype| {
        let mut take = Take::of(archetype, 330.0);
        let frames = match take.runner.fight.setup().kit(PlayerId::One).special().volley {
            Some(volley) => u32::from(volley.shot.life_ticks / 4).clamp(8, 24),
            None => 5,
        };
        take.release(Input::SPECIAL).play(frames, IDLE).shoot(painter, &sheet, Vec2::new(-20.0, 480.0), 0.52);
        archetype.name().into()
    })
}

fn save_statuses() -> Result<()> {
    use Archetype::*;
    let statuses = [Beam, PoisonCloud, Freezer, Swapper, Berserker, Barrier, Healer, Thorns];
    let sheet = close_ups("forge-statuses");
    let cells: Vec<_> = Status::ALL.iter().map(Some).zip(statuses).chain([(None, Freezer), (None, Snare)]).collect();
    sheet.save(&cells, |painter, &(status, cause)| {
        let mut take = Take::of(cause, 200.0);
        let Some(&status) = status else {
            let action = |fight: &Match| fight.fighter(PlayerId::Two).action();
            take.until(SPECIAL, |fight| matches!(action(fight), Action::Frozen | Action::Dazed));
            let caption = format!("{:?}", action(&take.runner.fight));
            take.play(34, IDLE).portray(painter, &sheet, PlayerId::Two);
            return caption;
        };
        let has = |fight: &Match, player| fight.fighter(player).status_ticks(status) > 0;
        take.until(SPECIAL, |fight| has(fight, PlayerId::One) || has(fight, PlayerId::Two)).play(64, IDLE);
        take.portray(
            painter,
            &sheet,
            if has(&take.runner.fight, PlayerId::One) { PlayerId::One } else { PlayerId::Two },
        );
        format!("{status:?}")
    })?;
    let sheet = Sheet { columns: 4, ..close_ups("forge-stances") };
    sheet.save(&[ChargedFinisher, ArmouredAdvance, Counter, Reflector], |painter, &cause| {
        let mut take = Take::of(cause, 200.0);
        match cause {
            ChargedFinisher => take.play(48, SPECIAL).portray(painter, &sheet, PlayerId::One),
            _ => take.play(18, SPECIAL).portray(painter, &sheet, PlayerId::One),
        }
        cause.name().into()
    })
}

fn screens(name: &str) -> Sheet<'_> {
    Sheet { name, columns: 3, cell_width: ARENA.x / 2.0, cell_height: ARENA.y / 2.0 }
}

fn save_stages() -> Result<()> {
    screens("forge-stages").save(BuiltInLayout::ALL, |painter, &layout| {
        let variety = layout as usize * 7;
        Take::new(Design::of(Character::ALL[variety % Character::ALL.len()]), layout, variety)
            .draw(painter.scale(0.5, 0.5));
        layout.name().into()
    })
}

/// Player 2 runs off the stage.
fn save_ring_out() -> Result<()> {
    let mut take = Take::new(Design::of(Character::Vanta), BuiltInLayout::Anvil, 0);
    let inputs = [Input::NONE, Input::RIGHT];
    take.until(inputs, |fight| !fight.fighter(PlayerId::Two).grounded()).play(10, inputs);
    screens("forge-ring-out").save(&[0, 1, 2, 3, 4, 5, 6, 7, 8], |painter, index| {
        take.play(7, inputs).draw(painter.scale(0.5, 0.5));
        format!("frame {}", index * 7)
    })
}

fn save_aids() -> Result<()> {
    use Archetype::*;
    type Arrange = fn(&mut Take);
    let aids: [(&str, Archetype, Arrange); 6] = [
        ("launch", Sniper, |take| after_the_hit(take, 11)),
        ("blast", Bomber, |take| after_the_hit(take, 4)),
        ("marker", Sniper, out_of_view),
        ("a swing's hitbox", Flurry, with_hitboxes),
        ("a beam's hitbox", Beam, with_hitboxes),
        ("shots' hitboxes", OrbitingShards, with_hitboxes),
    ];
    screens("forge-aids").save(&aids, |painter, &(caption, archetype, arrange)| {
        let mut take = Take::of(archetype, 130.0);
        arrange(&mut take);
        take.draw(painter.scale(0.5, 0.5));
        caption.into()
    })
}

fn after_the_hit(take: &mut Take, frames: u32) {
    take.until(SPECIAL, |fight| fight.fighter(PlayerId::Two).health() < Fighter::FULL_HEALTH).play(frames, IDLE);
}

/// Only a very hard launch outruns the camera, so the figure is put there.
fn out_of_view(take: &mut Take) {
    let animator = &mut take.runner.presentation.animators[PlayerId::Two];
    animator.pose.feet = Vec2::new(780.0, 200.0);
    animator.ribbon.points.fill(animator.pose.feet);
}

fn with_hitboxes(take: &mut Take) {
    take.release(Input::SPECIAL).play(4, IDLE).runner.presentation.show_hitboxes = true;
}
