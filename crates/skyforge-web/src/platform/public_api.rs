//! What other programs rely on: the address's parameters and `window.skyforge`.

use std::rc::Rc;

use js_sys::{JSON, Object, Reflect};
use serde_json::{Value, json};
use skyforge_art::ARENA;
use skyforge_core::{Action, Button, Fighter, Flight, Match, Phase, PlayerId, Projectile};
use wasm_bindgen::prelude::*;
use web_sys::UrlSearchParams;

use super::game::Shared;
use crate::app::App;
use crate::dom::window;
use crate::play::ActiveMatch;

/// The `seed` parameter, if it is a whole number that fits 64 bits.
pub fn seed() -> Option<u64> {
    parameter("seed")?.parse().ok()
}

pub fn parameter(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&window().location().search().ok()?).ok()?.get(name)
}

pub fn expose(game: &Shared) {
    let game = Rc::clone(game);
    let state = Closure::<dyn Fn() -> JsValue>::new(move || {
        JSON::parse(&app_state(&game.borrow().app).to_string()).unwrap_throw()
    });
    let skyforge = Object::new();
    let _ = Reflect::set(&skyforge, &"state".into(), &state.into_js_value());
    let _ = Reflect::set(&window(), &"skyforge".into(), &Object::freeze(&skyforge));
}

fn app_state(app: &App) -> Value {
    let active = app.stack.active_match();
    json!({
        "screen": app.screen().name(),
        "mode": app.seating().mode.name(),
        "particles": active.map_or(0, |active| active.runner.presentation.particles.iter().len()),
        "fight": active.map(fight_state),
    })
}

fn fight_state(ActiveMatch { runner, info, .. }: &ActiveMatch) -> Value {
    let fight = &runner.fight;
    let phase = match fight.phase() {
        Phase::Intro => "intro",
        Phase::Live => "live",
        Phase::Over => "over",
    };
    let shots = |are_hazards: bool| -> Vec<Value> {
        let all = fight.players().flat_map(|owner| fight.projectiles(owner).iter().map(move |shot| (shot, owner)));
        all.filter(|(shot, _)| (shot.shot().flight == Flight::Shock) == are_hazards).map(projectile_state).collect()
    };
    let fighters: Vec<Value> =
        fight.players().map(|player| fighter_state(fight, player, info.names()[player])).collect();
    json!({
        "tick": fight.tick(),
        "phase": phase,
        "secondsLeft": fight.setup().is_timed().then(|| fight.seconds_left()),
        "stage": info.stage_name,
        "theme": info.theme.name(),
        "winner": fight.outcome().map(|outcome| outcome.winner.map_or(json!("draw"), |player| json!(player.number()))),
        "checksum": format!("{:016x}", fight.checksum()),
        "projectiles": shots(false),
        "hazards": shots(true),
        "fighters": fighters,
    })
}

fn projectile_state((projectile, owner): (&Projectile, PlayerId)) -> Value {
    json!({
        "x": projectile.position().x + ARENA.x / 2.0,
        "y": projectile.position().y,
        "radius": projectile.radius_at(projectile.age_ticks().into()),
        "owner": owner.number(),
        "damage": projectile.damage(),
    })
}

fn fighter_state(fight: &Match, player: PlayerId, name: &str) -> Value {
    let fighter = fight.fighter(player);
    json!({
        "name": name,
        "team": fight.setup().team(player).number(),
        "place": fight.outcome().map(|_| fight.placings()[player]),
        "x": fighter.position().x + ARENA.x / 2.0,
        "y": fighter.position().y,
        "width": fighter.width(),
        "height": fighter.height(),
        "facing": fighter.facing(),
        "grounded": fighter.grounded(),
        "health": fighter.health(),
        "stocks": fighter.stocks(),
        "shield": fighter.shield(),
        "invulnerable": fighter.is_invulnerable(),
        "action": action_name(fighter),
    })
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
