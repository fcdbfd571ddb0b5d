//! The board: its canvas, and the pointer on it.

use glam::Vec2;
use gloo_events::EventListener;
use web_sys::PointerEvent;

use super::picture::{CORNER, Picture, SIZE};
use crate::app::editor::{Action, Attention, Editor};
use crate::browser::dom::{El, el, listen};
use crate::browser::optional;
use crate::browser::ui::wiring::{Shown, Wiring};

/// How far off a thing can be taken hold of, in CSS pixels.
const MOUSE_REACH: f32 = 12.0;
const FINGER_REACH: f32 = 24.0;
/// What each event does after bringing the cursor to the pointer.
const POINTER_EVENTS: [(&str, Option<Action>); 3] =
    [("pointerdown", Some(Action::Press)), ("pointermove", None), ("pointerup", Some(Action::Release))];

pub struct Board {
    pub root: El,
    picture: Option<Picture>,
    /// The width and theme that the picture was made for.
    made_for: Shown<(u32, u32)>,
    _listeners: Vec<EventListener>,
}

impl Board {
    pub fn new(wiring: &mut Wiring) -> Self {
        let root = el("section", "board").attr("tabindex", "0").attr("role", "application").attr("aria-label", "Stage");
        let (enter, leave) = (Action::Attend(Attention::Board), Action::Attend(Attention::Buttons));
        for (kind, action) in [("click", enter), ("blur", leave), ("pointercancel", Action::Cancel)] {
            wiring.on(&root, kind, move |inbox| inbox.post(action.into()));
        }
        let mut listeners = Vec::new();
        for (kind, action) in POINTER_EVENTS {
            let (board, inbox) = (root.clone(), wiring.inbox.clone());
            listeners.push(listen(&root.0, kind, move |event: &PointerEvent| {
                if !event.is_primary() || event.button() > 0 {
                    return;
                }
                inbox.post(pointing(&board, event).into());
                if let Some(action) = action {
                    optional::call(&board.0, "setPointerCapture", &[&event.pointer_id().into()]);
                    inbox.post(action.into());
                }
            }));
        }
        Self { root, picture: None, made_for: Shown::default(), _listeners: listeners }
    }

    pub fn update(&mut self, editor: &Editor, is_news: bool) {
        let (width, theme) = (self.root.0.offset_width() as u32, editor.stage.theme());
        let is_stale = width > 0 && self.made_for.change((width, theme.index() as u32)).is_some();
        if is_stale {
            self.root.fill(&self.picture.insert(Picture::new(width as f32)).surface.element());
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

fn pointing(board: &El, event: &PointerEvent) -> Action {
    let frame = board.0.get_bounding_client_rect();
    let offset = Vec2::new(event.client_x() as f32 - frame.left() as f32, event.client_y() as f32 - frame.top() as f32);
    let reach = if event.pointer_type() == "mouse" { MOUSE_REACH } else { FINGER_REACH };
    let pixel = SIZE.x / frame.width() as f32;
    Action::Point(CORNER + offset * pixel, reach * pixel)
}
