//! Making a fighter from typed words.

use super::{App, Screen};
use crate::present::sound::Voice;

#[derive(Default)]
pub struct Workshop {}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Open,
}

impl Request {
    pub(super) fn voice(&self) -> Option<Voice> {
        Some(Voice::MenuSelect)
    }
}

impl App {
    pub(super) fn work(&mut self, request: Request) {
        match request {
            Request::Open => self.open(Screen::Workshop),
        }
    }
}
