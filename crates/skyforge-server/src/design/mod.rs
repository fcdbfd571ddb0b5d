//! What the model is asked for, and how its reply becomes a fighter.

mod fields;
mod instructions;
mod kind;
mod mend;
#[cfg(test)]
mod tests;

use serde_json::Value;
use skyforge_core::{Author, Design, Draft, Stats};

use self::fields::FIELDS;
pub use self::instructions::instructions;
use self::kind::Kind;

pub struct Designed {
    pub design: Design,
    /// Whether anything had to be mended, clamped or filled in.
    pub was_repaired: bool,
}

pub fn schema(bounds_lists: bool) -> Value {
    whole().schema(bounds_lists)
}

fn whole() -> Kind {
    Kind::Object(FIELDS.iter().map(|field| (field.name, field.kind.clone())).collect())
}

/// Whatever the reply leaves out stays as it is in `offline`. `None` if it has nothing to use.
pub fn from_reply(reply: &str, offline: &Design) -> Option<Designed> {
    let usable = |object: &Value| FIELDS.iter().filter(|field| field.read(object).is_some()).count();
    let object = mend::objects_in(reply).into_iter().max_by_key(usable).filter(|object| usable(object) > 0)?;
    let mut draft = offline.draft();
    draft.author = Author::Model;
    for field in FIELDS.iter() {
        field.read(&object).inspect(|reading| (field.apply)(&mut draft, reading));
    }
    even_out(&mut draft);
    let was_repaired = !serde_json::from_str(reply).is_ok_and(|strict: Value| whole().fits(&strict));
    Some(Designed { design: draft.repair(), was_repaired })
}

/// The model chooses how the stats lean, and not how much they come to.
fn even_out(draft: &mut Draft) {
    let Stats { power, speed, toughness, .. } = &mut draft.stats;
    let [least, most] = [Stats::POINTS.start(), Stats::POINTS.end()].map(|&points| f32::from(points) / 100.0);
    // What the limits cut from one is shared out again.
    for _ in 0..8 {
        let shortfall = Stats::TYPICAL_SUM - (*power + *speed + *toughness);
        for stat in [&mut *power, speed, toughness] {
            *stat = (*stat + shortfall / 3.0).clamp(least, most);
        }
    }
}
