//! What other programs rely on: the address's parameters and `window.skyforge`.

use std::rc::Rc;

use js_sys::{Array, Object, Reflect};
use skyforge_core::{Action, Button, Fighter, Flight, Phase, Projectile, Side};
use wasm_bindgen::prelude::*;
use web_sys::UrlSearchParams;

use super::dom::window;
use super::game::Shared;
use super::optional::object;
use crate::app::{App, Bout};
use crate::present::ARENA;

/// The `seed` parameter, if it is a whole number that fits 64 bits.
pub fn seed() -> Option<u64> {
    parameter("seed")?.parse().ok()
}

pub fn parameter(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&window().location().search().ok()?).ok()?.get(name)
}

pub fn expose(game: &Shared) {
    let game = Rc::clone(game);
    let state = Closure::<dyn Fn() -> JsValue>::new(move || app_state(&game.borrow().app));
    let skyforge = Object::from(object(&[("state", state.into_js_value())]));
    let _ = Reflect::set(&window(), &"skyforge".into(), &Object::freeze(&skyforge));
}

fn app_state(app: &App) -> JsValue {
    let bout = app.bout.as_deref();
    object(&[
        ("screen", app.screen.name().into()),
        ("mode", app.mode.name().into()),
        ("particles", bout.map_or(0, |bout| bout.show.particles.iter().len()).into()),
        ("fight", bout.map_or(JsValue::NULL, |bout| fight_state(bout, app))),
    ])
}

fn fight_state(Bout { fight, show, .. }: &Bout, app: &App) -> JsValue {
    let phase = match fight.phase() {
        Phase::Intro => "intro",
        Phase::Live => "live",
        Phase::Over => "over",
    };
    let winner = |winner: Option<Side>| winner.map_or("draw".into(), |side| side.number().into());
    let (projectiles, hazards, fighters) = (Array::new(), Array::new(), Array::new());
    for side in Side::BOTH {
        fighters.push(&fighter_state(fight.fighter(side), show.cast[side].name()));
        for projectile in fight.projectiles(side) {
            let list = if projectile.shot().flight == Flight::Shock { &hazards } else { &projectiles };
            list.push(&projectile_state(projectile, side));
        }
    }
    object(&[
        ("tick", fight.tick().into()),
        ("phase", phase.into()),
        ("secondsLeft", fight.seconds_left().into()),
        ("stage", app.stage_name().into()),
        ("theme", app.theme().name().into()),
        ("winner", fight.outcome().map_or(JsValue::NULL, |outcome| winner(outcome.winner))),
        ("checksum", format!("{:016x}", fight.checksum()).into()),
        ("projectiles", projectiles.into()),
        ("hazards", hazards.into()),
        ("fighters", fighters.into()),
    ])
}

fn projectile_state(projectile: &Projectile, owner: Side) -> JsValue {
    object(&[
        ("x", (projectile.position().x + ARENA.x / 2.0).into()),
        ("y", projectile.position().y.into()),
        ("radius", projectile.radius_at(projectile.age_ticks().into()).into()),
        ("owner", owner.number().into()),
        ("damage", projectile.damage().into()),
    ])
}

fn fighter_state(fighter: &Fighter, name: &str) -> JsValue {
    object(&[
        ("name", name.into()),
        ("x", (fighter.position().x + ARENA.x / 2.0).into()),
        ("y", fighter.position().y.into()),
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
