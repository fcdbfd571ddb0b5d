//! The Forge's skins, parts, states and moves. All but the parts and mixes are played out in real matches.

use anyhow::Result;
use glam::Vec2;
use skyforge_art::animator::{Mood, Pose};
use skyforge_art::color::PLAYERS;
use skyforge_art::draw::hitboxes;
use skyforge_art::draw::rig::Figure;
use skyforge_art::rig::Rig;
use skyforge_core::skin::{Accessory, Arms, Back, Body, Build, Face, Head, Headwear, Legs, Torso, WeaponVariant};
use skyforge_core::{
    Action, Aim, Archetype, Button, Character, Design, Draft, Flight, Input, PlayerId, Slot, WeaponClass,
};

use super::Sheet;
use crate::runner::MatchRunner;

use super::take::{Scene, Take, set_stage};

pub fn save() -> Result<()> {
    let sheet = Sheet { name: "rig-skins", columns: 5, cell_width: 340.0, cell_height: 300.0 };
    sheet.save(Character::ALL, |painter, &character| {
        Take::of(character).shoot(painter, &sheet, 3.0);
        character.name().into()
    })?;
    save_parts()?;
    save_mixes()?;
    save_states()?;
    WeaponClass::ALL.iter().copied().try_for_each(save_moves)?;
    save_strip("strip-rig-run", Take::of(Character::Kora).play(12, Input::RIGHT), 1, |_| Input::RIGHT)?;
    let combo = |frame| match frame {
        0 => Input::LIGHT | Input::RIGHT,
        24 => Input::LIGHT,
        _ => Input::NONE,
    };
    save_strip("strip-rig-combo", Take::of(Character::Cinder).close_in(), 3, combo)
}

fn save_parts() -> Result<()> {
    fn vary<T: Copy + std::fmt::Debug>(parts: &[T], slot: fn(&mut Body) -> &mut T) -> Vec<(Body, String)> {
        let wearing = |&part: &T| {
            let mut body = Design::of(Character::Mira).skin().body.clone();
            (body.head, body.headwear, body.back) = (Head::Human, Headwear::None, Back::None);
            (body.build, body.accessory, body.weapon) = (Build::Athletic, Accessory::None, WeaponVariant::Blade);
            *slot(&mut body) = part;
            (body, format!("{part:?}"))
        };
        parts.iter().map(wearing).collect()
    }
    let bodies = [
        vary(Build::ALL, |body| &mut body.build),
        vary(Head::ALL, |body| &mut body.head),
        vary(Face::ALL, |body| &mut body.face),
        vary(Headwear::ALL, |body| &mut body.headwear),
        vary(Torso::ALL, |body| &mut body.torso),
        vary(Arms::ALL, |body| &mut body.arms),
        vary(Legs::ALL, |body| &mut body.legs),
        vary(Back::ALL, |body| &mut body.back),
        vary(Accessory::ALL, |body| &mut body.accessory),
        vary(WeaponVariant::ALL, |body| &mut body.weapon),
    ];
    save_bodies("rig-parts", &bodies.concat())
}

/// Every head twice, with the other slots dealt out in turn, since any part must go with any other.
fn save_mixes() -> Result<()> {
    fn deal<T: Copy>(parts: &[T], turn: usize) -> T {
        parts[turn % parts.len()]
    }
    let mix = |turn| {
        let mut body = Design::of(deal(Character::ALL, turn)).skin().body.clone();
        (body.build, body.head, body.face) =
            (deal(Build::ALL, turn), deal(Head::ALL, turn), deal(Face::ALL, turn + turn / 6));
        (body.headwear, body.torso) = (deal(Headwear::ALL, turn), deal(Torso::ALL, turn));
        (body.arms, body.legs, body.back) =
            (deal(Arms::ALL, turn), deal(Legs::ALL, turn + turn / 30), deal(Back::ALL, turn));
        (body.accessory, body.weapon) = (deal(Accessory::ALL, turn / 2), deal(WeaponVariant::ALL, turn));
        let name = format!("{:?}, {:?}", body.head, body.legs);
        (body, name)
    };
    save_bodies("rig-mixes", &(0..2 * Head::ALL.len()).map(mix).collect::<Vec<_>>())
}

fn save_bodies(name: &str, bodies: &[(Body, String)]) -> Result<()> {
    let sheet = Sheet { name, columns: 14, cell_width: 140.0, cell_height: 150.0 };
    let pose = Pose { feet: Vec2::new(-7.0, 34.0), turn: 1.0, opacity: 1.0, presence: 1.0, ..Pose::default() };
    sheet.save(bodies, |painter, (body, name)| {
        let mut draft = Draft { weapon: body.weapon.class(), ..Draft::default() };
        draft.skin.body = body.clone();
        let design = draft.repair();
        set_stage(painter, &sheet, 1.6);
        Figure::new(&design, PLAYERS[0], 1.6).draw(painter, &pose, &Rig::new(&design), 0.0);
        name.clone()
    })
}

const STATES: &[Scene] = &[
    ("idle", |take| take),
    ("run", |take| take.play(20, Input::RIGHT)),
    ("skid", |take| take.play(20, Input::RIGHT).play(6, Input::NONE)),
    ("rise", |take| take.play(7, Input::JUMP)),
    ("air jump", |take| take.play(6, Input::JUMP).play(4, Input::NONE).play(5, Input::JUMP)),
    ("fall", |take| take.play(4, Input::JUMP).play(17, Input::NONE)),
    ("fast fall", |take| take.play(62, Input::LEFT).play(6, Input::DOWN)),
    ("land", |take| {
        take.play(20, Input::JUMP)
            .until(Input::NONE, |fight| fight.fighter(PlayerId::One).grounded())
            .play(2, Input::NONE)
    }),
    ("wall slide", |take| {
        while take.runner.fight.fighter(PlayerId::One).grounded() {
            take.play(3, Input::NONE).play(1, Input::LEFT);
        }
        take.play(5, Input::NONE);
        take.until(Input::RIGHT, |fight| fight.fighter(PlayerId::One).wall().is_some()).play(4, Input::RIGHT)
    }),
    ("spot dodge", |take| take.play(7, Input::DEFEND)),
    ("roll", |take| take.play(7, Input::DEFEND | Input::RIGHT)),
    ("air dodge", |take| take.play(9, Input::JUMP).play(7, Input::DEFEND)),
    ("hitstun", |take| take.close_in().play(1, Input::LIGHT).until_foe(Action::Hitstun)),
    ("tumble", |take| take.special(Archetype::CommandGrab).until_foe(Action::Hitstun).play(4, Input::NONE)),
    ("dazed", |take| take.special(Archetype::Snare).until_foe(Action::Dazed)),
    ("frozen", |take| take.special(Archetype::Freezer).until_foe(Action::Frozen)),
    ("grab", |take| take.special(Archetype::CommandGrab).until_active().play(2, Input::NONE)),
    ("held", |take| take.special(Archetype::CommandGrab).until_foe(Action::Held)),
    ("throw", |take| take.special(Archetype::CommandGrab).until_foe(Action::Hitstun)),
    ("charge", |take| take.special(Archetype::ChargedFinisher).play(40, Input::SPECIAL)),
    ("counter", |take| take.special(Archetype::Counter).until_active().play(4, Input::NONE)),
    ("cast", |take| take.special(Archetype::Healer).until_active().play(3, Input::NONE)),
    ("dash", |take| take.special(Archetype::DashStriker).until_active().play(2, Input::NONE)),
    ("leap", |take| take.play(9, Input::JUMP).play(1, Input::HEAVY).until_active().play(2, Input::NONE)),
    ("dive", |take| take.play(14, Input::JUMP).play(1, Input::HEAVY | Input::DOWN).until_active()),
    ("blink", |take| take.special(Archetype::BlinkAssassin).until_active().play(2, Input::NONE)),
    ("victory", |take| take.feel(Mood::Triumphant)),
    ("defeat", |take| take.feel(Mood::Downcast)),
];

fn save_states() -> Result<()> {
    let sheet = Sheet { name: "rig-states", columns: 7, cell_width: 260.0, cell_height: 250.0 };
    sheet.save(STATES, |painter, (name, perform)| {
        perform(&mut Take::of(Character::Vanta)).shoot(painter, &sheet, 2.0);
        (*name).into()
    })
}

fn save_moves(class: WeaponClass) -> Result<()> {
    let name = format!("moves-{}", class.name());
    let sheet = Sheet { name: &name, columns: 6, cell_width: 320.0, cell_height: 330.0 };
    let wielder = Character::ALL.iter().find(|&&character| Design::of(character).weapon() == class);
    let moves: Vec<_> = Slot::GRID.into_iter().zip(class.move_names()).collect();
    sheet.save(&moves, |painter, &(slot, name)| {
        let mut take = Take::of(wielder.copied().unwrap_or(Character::Vanta));
        take.play(if slot.grounded { 0 } else { 12 }, Input::JUMP).play(1, input_for(slot)).until_active();
        if let Some(volley) = take.runner.fight.current_move(PlayerId::One).and_then(|doing| doing.volley) {
            take.until(Input::NONE, |fight| {
                fight.projectiles(PlayerId::One).iter().any(|shot| shot.warning_ticks() == 0)
            });
            // A tremor grows from nothing, so it is shown most of the way through its life.
            let is_tremor = volley.shot.flight == Flight::Shock;
            take.play(if is_tremor { u32::from(volley.shot.life_ticks) * 2 / 3 } else { 2 }, Input::NONE);
        }
        let MatchRunner { fight, presentation, .. } = &*take.runner;
        let centre = presentation.centre(PlayerId::One);
        let extents = fight
            .projectiles(PlayerId::One)
            .iter()
            .map(|shot| (shot.position() - centre).abs().max_element() + shot.shot().radius);
        take.shoot(painter, &sheet, (140.0 / extents.fold(1.0, f32::max)).min(1.3));
        hitboxes::draw(painter.translate(-centre.x, -centre.y), fight, PlayerId::One);
        name.into()
    })
}

fn input_for(slot: Slot) -> Input {
    let button = if slot.button == Button::Light { Input::LIGHT } else { Input::HEAVY };
    match slot.aim {
        Aim::Neutral => button,
        Aim::Side => button | Input::RIGHT,
        Aim::Down => button | Input::DOWN,
    }
}

/// A picture every `step` frames.
fn save_strip(name: &str, take: &mut Take, step: u32, input_at: fn(u32) -> Input) -> Result<()> {
    let sheet = Sheet { name, columns: 6, cell_width: 300.0, cell_height: 240.0 };
    let frames: Vec<u32> = (0..18).map(|picture| picture * step).collect();
    sheet.save(&frames, |painter, &frame| {
        take.play(step, input_at(frame)).shoot(painter, &sheet, 1.6);
        format!("frame {}", frame + step)
    })
}
