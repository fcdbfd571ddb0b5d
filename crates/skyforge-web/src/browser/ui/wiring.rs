//! How screens talk to the app: clicks post commands, and values are written only when they change.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use web_sys::Event;

use crate::app::Command;
use crate::browser::dom::{El, el, listen};

/// Commands waiting for the next frame.
#[derive(Clone, Default)]
pub struct Inbox(Rc<RefCell<Vec<Command>>>);

impl Inbox {
    pub fn post(&self, command: Command) {
        self.0.borrow_mut().push(command);
    }

    pub fn drain(&self) -> Vec<Command> {
        self.0.take()
    }
}

/// A screen's listeners.
pub struct Wiring {
    pub inbox: Inbox,
    listeners: Vec<EventListener>,
}

impl Wiring {
    pub fn new(inbox: &Inbox) -> Self {
        Self { inbox: inbox.clone(), listeners: Vec::new() }
    }

    /// A button that posts `command`.
    pub fn button(&mut self, class: &str, command: Command) -> El {
        let (button, inbox) = (el("button", class).attr("type", "button"), self.inbox.clone());
        self.listeners.push(listen(&button.0, "click", move |_: &Event| inbox.post(command)));
        button
    }
}

/// The value that the page shows now.
pub struct Shown<T>(Option<T>);

impl<T> Default for Shown<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: PartialEq> Shown<T> {
    /// Takes `value`, and gives it back if the page needs writing.
    pub fn change(&mut self, value: T) -> Option<&T> {
        if self.0.as_ref() == Some(&value) { None } else { Some(self.0.insert(value)) }
    }
}
