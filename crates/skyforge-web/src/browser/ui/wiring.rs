//! How screens talk to the app: clicks post commands, and values are written only when they change.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use web_sys::Event;

use super::parts::icon;
use crate::app::settings::Switch;
use crate::app::{App, Command};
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
    switches: Vec<(Switch, El, Shown<bool>)>,
}

impl Wiring {
    pub fn new(inbox: &Inbox) -> Self {
        Self { inbox: inbox.clone(), listeners: Vec::new(), switches: Vec::new() }
    }

    /// A button that posts `command`.
    pub fn button(&mut self, class: &str, command: Command) -> El {
        let button = el("button", class).attr("type", "button");
        self.on(&button, "click", move |inbox| inbox.post(command.clone()));
        button
    }

    /// A large button with an icon before its words.
    pub fn action(&mut self, class: &str, command: Command, path: &str, label: &str) -> El {
        self.button(&format!("action {class}"), command).children([&icon(path), &el("span", "").text(label)])
    }

    /// A labelled switch for a setting; [`Wiring::show_switches`] keeps it true.
    pub fn switch(&mut self, switch: Switch, label: &str) -> El {
        let button = self.button("switch", Command::Toggle(switch)).attr("role", "switch").text(label);
        self.switches.push((switch, button.clone(), Shown::default()));
        button
    }

    pub fn show_switches(&mut self, app: &App) {
        for (switch, button, shown) in &mut self.switches {
            if let Some(&on) = shown.change(app.is_on(*switch)) {
                button.set_state("aria-checked", on);
            }
        }
    }

    pub fn on(&mut self, element: &El, kind: &'static str, handle: impl Fn(&Inbox) + 'static) {
        let inbox = self.inbox.clone();
        self.listeners.push(listen(&element.0, kind, move |_: &Event| handle(&inbox)));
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
