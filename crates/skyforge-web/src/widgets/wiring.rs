//! How views talk to the app: clicks post messages, and values are written only when they change.

use std::convert::Infallible;
use std::rc::Rc;

use gloo_events::EventListener;
use web_sys::Event;

use super::parts::icon;
use crate::context::Context;
use crate::dom::{El, el, listen};
use crate::effect::{Effect, ScreenCommand};
use crate::library::settings::Switch;

/// A command for the view's own screen, or an effect that needs nothing of that screen's state.
#[derive(Clone)]
pub enum Message<C> {
    Command(C),
    Effect(Box<Effect>),
}

impl<C: ScreenCommand> From<C> for Message<C> {
    fn from(command: C) -> Self {
        Self::Command(command)
    }
}

impl<C> From<Effect> for Message<C> {
    fn from(effect: Effect) -> Self {
        Self::Effect(Box::new(effect))
    }
}

/// Where a view's messages go. `C` is its screen's command, if it has any.
#[derive(Clone)]
pub struct Inbox<C = Infallible>(pub Rc<dyn Fn(Message<C>)>);

impl<C> Inbox<C> {
    pub fn post(&self, message: impl Into<Message<C>>) {
        self.0(message.into());
    }
}

/// A view's listeners.
pub struct Wiring<C = Infallible> {
    pub inbox: Inbox<C>,
    listeners: Vec<EventListener>,
    switches: Vec<(Switch, El, Shown<bool>)>,
}

impl<C: Clone + 'static> Wiring<C> {
    pub fn new(inbox: Inbox<C>) -> Self {
        Self { inbox, listeners: Vec::new(), switches: Vec::new() }
    }

    /// A button that posts `message`.
    pub fn button(&mut self, class: &str, message: impl Into<Message<C>>) -> El {
        let (button, message) = (el("button", class).attr("type", "button"), message.into());
        self.on(&button, "click", move |inbox| inbox.post(message.clone()));
        button
    }

    /// A large button with an icon before its words.
    pub fn action(&mut self, class: &str, message: impl Into<Message<C>>, path: &str, label: &str) -> El {
        self.button(&format!("action {class}"), message).children([&icon(path), &el("span", "").text(label)])
    }

    /// A labelled switch for a setting; [`Wiring::show_switches`] keeps it true.
    pub fn switch(&mut self, switch: Switch, label: &str) -> El {
        let button = self.button("switch", Effect::Toggle(switch)).attr("role", "switch").text(label);
        self.switches.push((switch, button.clone(), Shown::default()));
        button
    }

    pub fn show_switches(&mut self, context: &Context) {
        for (switch, button, shown) in &mut self.switches {
            if let Some(&on) = shown.change(context.is_on(*switch)) {
                button.set_state("aria-checked", on);
            }
        }
    }

    pub fn on(&mut self, element: &El, kind: &'static str, handle: impl Fn(&Inbox<C>) + 'static) {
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
