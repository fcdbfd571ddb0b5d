//! A replay's timeline and its clock. Keys and pads work a hidden slider, and a pointer can reach any tick.

use gloo_events::EventListener;
use skyforge_core::{Playback, TICKS_PER_SECOND};
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, PointerEvent};

use crate::dom::{El, el, listen};
use crate::play::clock::clock_time;
use crate::screens::viewer::Command;
use crate::widgets::parts::player_class;
use crate::widgets::wiring::{Inbox, Shown};

/// How far a key or pad moves it.
const STRIDE_TICKS: u32 = 2 * TICKS_PER_SECOND;

pub struct Timeline {
    pub root: El,
    pub time: El,
    slider: El,
    ticks: u32,
    tick: Shown<u32>,
    second: Shown<u32>,
    _listeners: [EventListener; 4],
}

impl Timeline {
    pub fn new(inbox: &Inbox<Command>, playback: &Playback) -> Self {
        let (ticks, track) = (playback.ticks(), el("div", "track"));
        let slider = el("input", "").attr("type", "range").attr("aria-label", "Timeline");
        slider.set_attr("max", &ticks.div_ceil(STRIDE_TICKS).to_string());
        let names = playback.replay().info().names();
        for &(tick, player) in playback.knockouts() {
            let name = format!("P{} knocked out at {}", player.number(), clock_time(tick));
            let mark = el("i", &player_class("", player)).attr("role", "img").attr("aria-label", &name);
            mark.set_attr("title", &[names[player], " knocked out"].concat());
            mark.set_style("--at", &tick.to_string());
            track.append(&mark);
        }
        let root = el("div", "timeline").children([&slider, &track]);
        root.set_style("--ticks", &ticks.max(1).to_string());
        let listeners = ["input", "pointerdown", "pointermove", "lostpointercapture"].map(|kind| {
            let (inbox, root, slider) = (inbox.clone(), root.clone(), slider.clone());
            listen(&root.clone().0, kind, move |event: &PointerEvent| match kind {
                "input" => inbox.post(Command::Seek(field(&slider).value_as_number() as u32 * STRIDE_TICKS)),
                "lostpointercapture" => inbox.post(Command::Grip(false)),
                _ => drag(&inbox, &root, event, kind == "pointerdown", ticks),
            })
        });
        let (time, (tick, second)) = (el("span", "time"), Default::default());
        Self { root, time, slider, ticks, tick, second, _listeners: listeners }
    }

    pub fn update(&mut self, tick: u32) {
        if self.tick.change(tick).is_some() {
            self.root.set_style("--at", &tick.to_string());
            let strides = if tick == self.ticks { tick.div_ceil(STRIDE_TICKS) } else { tick / STRIDE_TICKS };
            field(&self.slider).set_value_as_number(strides.into());
        }
        if self.second.change(tick / TICKS_PER_SECOND).is_some() {
            let time = format!("{} / {}", clock_time(tick), clock_time(self.ticks));
            self.time.set_text(&time);
            self.slider.set_attr("aria-valuetext", &time);
        }
    }
}

fn field(slider: &El) -> &HtmlInputElement {
    slider.0.unchecked_ref()
}

fn drag(inbox: &Inbox<Command>, El(timeline): &El, event: &PointerEvent, is_press: bool, ticks: u32) {
    if is_press {
        let _ = timeline.set_pointer_capture(event.pointer_id());
    }
    if timeline.has_pointer_capture(event.pointer_id()) {
        let frame = timeline.get_bounding_client_rect();
        let share = (f64::from(event.client_x()) - frame.left()) / frame.width();
        inbox.post(Command::Grip(true));
        inbox.post(Command::Seek((share * f64::from(ticks)) as u32));
    }
}
