//! Inputs as changes: a press or release is the ticks since the last one and which control it was, mostly in one byte.

use crate::save::wire::Wire;
use crate::{Input, PerPlayer, PlayerId, Replay, TICKS_PER_SECOND};

pub(super) const MOST_TICKS_BEFORE_VERSION_4: u32 = 310 * TICKS_PER_SECOND;
const CONTROLS: u32 = 8;

pub(super) fn walk(wire: &mut Wire, inputs: &mut PerPlayer<Vec<Input>>) {
    let most_ticks = if wire.version >= 4 { Replay::MOST_TICKS } else { MOST_TICKS_BEFORE_VERSION_4 };
    let ticks = wire.whole(inputs[PlayerId::One].len() as u32, most_ticks);
    wire.per_player(inputs, |wire, inputs| {
        inputs.resize(ticks as usize, Input::NONE);
        let mut changes = changes(inputs);
        wire.list(&mut changes, (ticks * CONTROLS) as usize, 0, |wire, change| {
            *change = wire.whole(*change, Replay::MOST_TICKS * CONTROLS);
        });
        wire.require(apply(&changes, inputs).is_some());
    });
}

fn changes(inputs: &[Input]) -> Vec<u32> {
    let (mut changes, mut held, mut last_tick) = (Vec::new(), 0, 0);
    for (tick, input) in (0..).zip(inputs) {
        let changed = input.bits() ^ std::mem::replace(&mut held, input.bits());
        for control in (0..CONTROLS).filter(|control| changed >> control & 1 == 1) {
            changes.push((tick - std::mem::replace(&mut last_tick, tick)) * CONTROLS + control);
        }
    }
    changes
}

/// `None` if a change comes after the end.
fn apply(changes: &[u32], inputs: &mut [Input]) -> Option<()> {
    let (mut rest, mut held) = (inputs, 0);
    for change in changes {
        let (until_then, after) = rest.split_at_mut_checked((change / CONTROLS) as usize)?;
        until_then.fill(Input::from_bits(held));
        (rest, held) = (after, held ^ 1 << (change % CONTROLS));
    }
    rest.fill(Input::from_bits(held));
    Some(())
}
