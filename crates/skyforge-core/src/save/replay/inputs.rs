//! Inputs as changes: a press or release is the ticks since the last one and which control it was, mostly in one byte.

use super::rules::{LONGEST_INTRO_TICKS, LONGEST_SECONDS};
use crate::save::wire::Wire;
use crate::{Input, PlayerId, TICKS_PER_SECOND};

const MOST_TICKS: u32 = LONGEST_INTRO_TICKS + LONGEST_SECONDS * TICKS_PER_SECOND;
const CONTROLS: u32 = 8;

pub(super) fn walk(wire: &mut Wire, inputs: &mut Vec<[Input; 2]>) {
    let ticks = wire.whole(inputs.len() as u32, MOST_TICKS);
    inputs.resize(ticks as usize, [Input::NONE; 2]);
    for player in PlayerId::ALL {
        let mut changes = changes(inputs, player);
        wire.list(&mut changes, (ticks * CONTROLS) as usize, 0, |wire, change| {
            *change = wire.whole(*change, MOST_TICKS * CONTROLS);
        });
        wire.require(apply(&changes, inputs, player).is_some());
    }
}

fn changes(inputs: &[[Input; 2]], player: PlayerId) -> Vec<u32> {
    let (mut changes, mut held, mut last_tick) = (Vec::new(), 0, 0);
    for (tick, input) in (0..).zip(inputs) {
        let changed = input[player].bits() ^ std::mem::replace(&mut held, input[player].bits());
        for control in (0..CONTROLS).filter(|control| changed >> control & 1 == 1) {
            changes.push((tick - std::mem::replace(&mut last_tick, tick)) * CONTROLS + control);
        }
    }
    changes
}

/// `None` if a change comes after the end.
fn apply(changes: &[u32], inputs: &mut [[Input; 2]], player: PlayerId) -> Option<()> {
    let (mut rest, mut held) = (inputs, 0);
    for change in changes {
        let (until_then, after) = rest.split_at_mut_checked((change / CONTROLS) as usize)?;
        until_then.iter_mut().for_each(|input| input[player] = Input::from_bits(held));
        (rest, held) = (after, held ^ 1 << (change % CONTROLS));
    }
    rest.iter_mut().for_each(|input| input[player] = Input::from_bits(held));
    Some(())
}
