//! What other programs rely on: the address's parameters and `window.skyforge`.

use std::rc::Rc;

use js_sys::{Array, Object, Reflect};
use skyforge_art::ARENA;
use skyforge_core::{Action, Button, Fighter, Flight, Match, Phase, PlayerId, Projectile};
use wasm_bindgen::prelude::*;
use web_sys::UrlSearchParams;

use super::game::{Game, Shared};
use super::object::object;
use crate::app::SEED_PARAMETER;
use crate::dom::window;
use crate::play::ActiveMatch;

/// The `seed` parameter, if it is a whole number that fits 64 bits.
pub fn seed() -> Option<u64> {
    parameter(SEED_PARAMETER)?.parse().ok()
}

pub fn parameter(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&window().location().search().ok()?).ok()?.get(name)
}

pub fn expose(game: &Shared) {
    let game = Rc::clone(game);
    let state = Closure::<dyn Fn() -> JsValue>::new(move || game_state(&game.borrow()));
    let skyforge = Object::from(object(&[("state", state.into_js_value())]));
    let _ = Reflect::set(&window(), &"skyforge".into(), &Object::freeze(&skyforge));
}

fn game_state(Game { app, audio, .. }: &Game) -> JsValue {
    let active = app.stack.active_match();
    object(&[
        ("screen", app.screen().name().into()),
        ("mode", app.seating().mode.name().into()),
        ("loading", (app.packs.requests.are_under_way() || audio.is_loading()).into()),
        ("particles", active.map_or(0, |active| active.runner.presentation.particles.iter().len() as u32).into()),
        ("fight", active.map_or(JsValue::NULL, fight_state)),
    ])
}

fn fight_state(ActiveMatch { runner, info, .. }: &ActiveMatch) -> JsValue {
    let fight = &runner.fight;
    let phase = match fight.phase() {
        Phase::Intro => "intro",
        Phase::Live => "live",
        Phase::Over => "over",
    };
    let shots = |are_hazards: bool| -> Array {
        let all = fight.players().flat_map(|owner| fight.projectiles(owner).iter().map(move |shot| (shot, owner)));
        all.filter(|(shot, _)| (shot.shot().flight == Flight::Shock) == are_hazards).map(projectile_state).collect()
    };
    let winner = |winner: Option<PlayerId>| winner.map_or("draw".into(), |player| player.number().into());
    let fighters: Array = fight.players().map(|player| fighter_state(fight, player, info.names()[player])).collect();
    object(&[
        ("tick", fight.tick().into()),
        ("phase", phase.into()),
        ("secondsLeft", if fight.setup().is_timed() { fight.seconds_left().into() } else { JsValue::NULL }),
        ("stage", info.stage_name.as_str().into()),
        ("theme", info.theme.name().into()),
        ("winner", fight.outcome().map_or(JsValue::NULL, |outcome| winner(outcome.winner))),
        ("checksum", format!("{:016x}", fight.checksum()).into()),
        ("projectiles", shots(false).into()),
        ("hazards", shots(true).into()),
        ("fighters", fighters.into()),
    ])
}

fn projectile_state((projectile, owner): (&Projectile, PlayerId)) -> JsValue {
    object(&[
        ("x", (projectile.position().x + ARENA.x / 2.0).into()),
        ("y", projectile.position().y.into()),
        ("radius", projectile.radius_at(projectile.age_ticks().into()).into()),
        ("owner", owner.number().into()),
        ("damage", projectile.damage().into()),
    ])
}

fn fighter_state(fight: &Match, player: PlayerId, name: &str) -> JsValue {
    let fighter = fight.fighter(player);
    object(&[
        ("name", name.into()),
        ("team", fight.setup().team(player).number().into()),
        ("place", fight.outcome().map_or(JsValue::NULL, |_| fight.placings()[player].into())),
        ("x", (fighter.position().x + ARENA.x / 2.0).into()),
        ("y", fighter.position().y.into()),
        ("width", fighter.width().into()),
        ("height", fighter.height().into()),
        ("facing", fighter.facing().into()),
        ("grounded", fighter.grounded().into()),
        ("health", fighter.health().into()),
        ("stocks", fighter.stocks().into()),
        ("shield", fighter.shield().into()),
        ("invulnerable", fighter.is_invulnerable().into()),
        ("action", action_name(fighter).into()),
    ])
}

fn action_name(fighter: &Fighter) -> &'static str {
    match fighter.action() {
        Action::Move(Button::Light) => "attack",
        Action::Move(Button::Heavy) => "heavy",
        Action::Move(Button::Special) => "special",
        Action::Move(Button::Defend) => "dodge",
        Action::Shield | Action::Blockstun => "shield",
        Action::ShieldDrop | Action::LandingLag => "lag",
        Action::Hanging => "ledge",
        Action::Dazed | Action::Frozen | Action::Held => "dazed",
        Action::Hitstun => "hitstun",
        Action::Returning => "respawn",
        Action::Defeated => "defeated",
        _ if !fighter.grounded() && fighter.velocity().y < 0.0 => "jump",
        _ if !fighter.grounded() => "fall",
        _ if fighter.velocity().x != 0.0 => "run",
        _ => "idle",
    }
}
