//! The twenty built-in fighters.

use super::choice::choices;

choices! {
    /// A built-in fighter, in menu order. Tables in other crates are indexed by [`Character::index`].
    Character {
        Vanta, Rook, Mira, Brakk, Nyx, Pip, Kora, Atlas, Sable, Juno, Omen, Luma, Fenn, Taro, Zeri, Mako, Echo, Vex,
        Cinder, Sol,
    }
}
