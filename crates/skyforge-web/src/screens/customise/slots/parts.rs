//! What fills each slot of the rig. A picture takes the place of some of them.

use skyforge_core::skin::{Accessory, Arms, Back, Build, Face as Features, Head, Headwear, Legs, Torso};
use skyforge_core::{Draft, Plan};

use super::{Choices, Face, Slot, is_jointed};

macro_rules! part {
    ($name:literal, $list:ident, $field:ident, $face:ident) => {
        Slot::new($name, Choices { face: |_| Face::$face, ..one_of!($list, identifier, skin.body.$field) })
    };
}

pub const SLOTS: [Slot; 9] = [
    part!("Headwear", Headwear, headwear, Head),
    part!("Face", Features, face, BareHead),
    part!("Head", Head, head, BareHead).only_if(is_jointed),
    part!("Build", Build, build, Fighter).only_if(is_jointed),
    part!("Torso", Torso, torso, Fighter).only_if(is_jointed),
    part!("Arms", Arms, arms, Fighter).only_if(has_limbs),
    part!("Legs", Legs, legs, Fighter).only_if(has_limbs),
    part!("Back", Back, back, Fighter),
    part!("Accessory", Accessory, accessory, Fighter),
];

fn has_limbs(draft: &Draft) -> bool {
    matches!(draft.plan, Plan::Upright | Plan::Hopper)
}
