//! The board: its canvas, and the pointer on it.

use glam::Vec2;
use gloo_events::EventListener;
use web_sys::{MouseEvent, PointerEvent, WheelEvent};

use super::picture::Picture;
use crate::dom::{El, el, listen};
use crate::screens::editor::{Action, Attention, Command, Editor, Pointer, PointerChange};
use crate::widgets::wiring::{Shown, Wiring};

const POINTER_EVENTS: [(&str, PointerChange); 4] = [
    ("pointerdown", PointerChange::Down),
    ("pointermove", PointerChange::Move),
    ("pointerup", PointerChange::Up),
    ("pointercancel", PointerChange::Cancel),
];
/// A wheel's turn of this many pixels doubles the zoom.
const WHEEL_PER_DOUBLING: f64 = 140.0;

pub struct Board {
    pub root: El,
    picture: Option<Picture>,
    /// The width and theme that the picture was made for.
    made_for: Shown<(u32, u32)>,
    _listeners: Vec<EventListener>,
}

impl Board {
    pub fn new(wiring: &mut Wiring<Command>) -> Self {
        let root = el("section", "board").attr("tabindex", "0").attr("role", "application").attr("aria-label", "Stage");
        let (enter, leave) = (Action::Attend(Attention::Board), Action::Attend(Attention::Buttons));
        for (kind, action) in [("click", enter), ("blur", leave)] {
            wiring.on(&root, kind, move |inbox| inbox.post(Command::Do(action)));
        }
        let mut listeners = Vec::new();
        for (kind, change) in POINTER_EVENTS {
            let (board, inbox) = (root.clone(), wiring.inbox.clone());
            listeners.push(listen(&root.0, kind, move |event: &PointerEvent| {
                if event.button() > 0 {
                    return;
                }
                if change == PointerChange::Down {
                    let _ = board.0.set_pointer_capture(event.pointer_id());
                }
                let (place, pixel) = locate(&board, event);
                let pointer =
                    Pointer { id: event.pointer_id(), is_mouse: event.pointer_type() == "mouse", place, pixel };
                inbox.post(Command::Pointer(change, pointer));
            }));
        }
        let (board, inbox) = (root.clone(), wiring.inbox.clone());
        // A trackpad's pinch arrives as a wheel with Ctrl held.
        listeners.push(listen(&root.0, "wheel", move |event: &WheelEvent| {
            if event.ctrl_key() {
                event.prevent_default();
                let times = (-event.delta_y() / WHEEL_PER_DOUBLING).exp2() as f32;
                inbox.post(Command::Magnify(locate(&board, event).0, times));
            }
        }));
        Self { root, picture: None, made_for: Shown::default(), _listeners: listeners }
    }

    pub fn update(&mut self, editor: &Editor, is_news: bool) {
        let (width, theme) = (self.root.0.offset_width() as u32, editor.stage.theme());
        let is_stale = width > 0 && self.made_for.change((width, theme.index() as u32)).is_some();
        if is_stale {
            self.root.fill(&El::from(&self.picture.insert(Picture::new(width as f32)).surface));
        }
        let Some(picture) = self.picture.as_mut().filter(|_| is_news || is_stale) else { return };
        picture.draw(editor);
        if editor.attention == Attention::Board {
            self.root.focus();
        }
        let cursor = match editor.hovered {
            _ if editor.brush.is_some() => "copy",
            None => "auto",
            Some(grip) if grip.handle == Vec2::ZERO => "move",
            Some(grip) => ["nesw-resize", "ew-resize", "nwse-resize"][(grip.handle.x * grip.handle.y + 1.0) as usize],
        };
        self.root.set_style("cursor", cursor);
    }
}

/// Where the event is, and the size of a CSS pixel, both in board widths.
fn locate(board: &El, event: &MouseEvent) -> (Vec2, f32) {
    let frame = board.0.get_bounding_client_rect();
    let offset = Vec2::new(event.client_x() as f32 - frame.left() as f32, event.client_y() as f32 - frame.top() as f32);
    let pixel = (frame.width() as f32).max(1.0).recip();
    (offset * pixel, pixel)
}
