//! The temporary messages in the middle of the screen.

use skyforge_core::{Ending, MOST_PLAYERS, Outcome, PlayerId, TimeOutRule};

use super::tally::Tally;

/// How long before its end a message starts to fade.
const FADE_SECONDS: f32 = 0.18;

/// Each line shows one message at a time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line {
    Headline,
    /// A player's special.
    Call(PlayerId),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    /// Tells a message from an earlier one with the same words.
    pub serial: u32,
    pub text: String,
    /// Whose colour it wears.
    pub player: Option<PlayerId>,
    seconds_left: f32,
}

impl Message {
    pub fn is_fading(&self) -> bool {
        self.seconds_left < FADE_SECONDS
    }
}

#[derive(Default)]
pub struct Announcer {
    /// The headline, then each player's call.
    pub lines: [Option<Message>; 1 + MOST_PLAYERS],
    serial: u32,
}

impl Announcer {
    pub fn say(&mut self, line: Line, text: String, player: Option<PlayerId>, seconds: f32) {
        self.serial += 1;
        let index = match line {
            Line::Headline => 0,
            Line::Call(player) => player.number().into(),
        };
        self.lines[index] = Some(Message { serial: self.serial, text, player, seconds_left: seconds });
    }

    pub fn advance(&mut self, seconds: f32) {
        for line in &mut self.lines {
            line.take_if(|message| {
                message.seconds_left -= seconds;
                message.seconds_left <= 0.0
            });
        }
    }
}

pub fn verdict(outcome: Outcome) -> String {
    outcome.winner.map_or("DRAW".into(), |player| format!("P{} WINS", player.number()))
}

/// Why a match that was watched to its end, under `rule`, ended as it did.
pub fn full_reason(outcome: Outcome, rule: TimeOutRule, tallies: &[Tally]) -> String {
    let mut losers = PlayerId::PAIR.into_iter().zip(tallies).filter(|&(player, _)| Some(player) != outcome.winner);
    let faller = losers.next().filter(|(_, tally)| tally.fell_untouched && losers.next().is_none());
    match (outcome.ending, faller, rule) {
        (Ending::Knockout, Some((player, _)), _) => format!("P{} fell off the stage", player.number()),
        (Ending::TimeMoreHealth, _, TimeOutRule::Health) => "Time ran out: more health, with stocks not counted".into(),
        _ => reason(outcome).into(),
    }
}

/// As much as the outcome alone can tell.
pub fn reason(outcome: Outcome) -> &'static str {
    match (outcome.ending, outcome.winner) {
        (Ending::TimeMoreStocks, _) => "Time ran out: more stocks left",
        (Ending::TimeMoreHealth, _) => "Time ran out: more health left",
        (Ending::TimeLevel, Some(_)) => "Time ran out with equal health, which goes to Player 2",
        (Ending::TimeLevel, None) => "Time ran out with equal stocks and health",
        (Ending::Knockout, Some(_)) => "By knockout",
        (Ending::Knockout, None) => "Both last stocks fell together",
    }
}
