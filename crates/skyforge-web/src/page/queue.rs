//! The commands that views have posted and the app has yet to take.

use std::cell::RefCell;
use std::convert::Infallible;
use std::rc::Rc;

use crate::app::Command;
use crate::widgets::wiring::{Inbox, Message, Wiring};

#[derive(Clone, Default)]
pub struct CommandQueue(Rc<RefCell<Vec<Command>>>);

impl CommandQueue {
    pub fn post(&self, command: impl Into<Command>) {
        self.0.borrow_mut().push(command.into());
    }

    pub fn drain(&self) -> Vec<Command> {
        self.0.take()
    }

    /// For a view whose messages are to come here.
    pub(super) fn wiring<C: Clone + Into<Command> + 'static>(&self) -> Wiring<C> {
        let queue = self.clone();
        Wiring::new(Inbox(Rc::new(move |message| queue.post(message))))
    }
}

impl<C: Into<Command>> From<Message<C>> for Command {
    fn from(message: Message<C>) -> Self {
        match message {
            Message::Command(command) => command.into(),
            Message::Effect(effect) => (*effect).into(),
        }
    }
}

impl From<Infallible> for Command {
    fn from(never: Infallible) -> Self {
        match never {}
    }
}
