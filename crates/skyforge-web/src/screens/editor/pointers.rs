//! A mouse or fingers on the board: telling a tap from a drag, and both from a pinch.

use glam::Vec2;

use super::{Action, Editor};

/// How far off a thing can be taken hold of, and how far a tap may wobble, in CSS pixels.
const MOUSE: Precision = Precision { reach: 12.0, wobble: 3.0 };
const FINGER: Precision = Precision { reach: 24.0, wobble: 10.0 };

struct Precision {
    reach: f32,
    wobble: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub id: i32,
    pub is_mouse: bool,
    /// In board widths from the board's top left.
    pub place: Vec2,
    /// A CSS pixel in board widths.
    pub pixel: f32,
}

impl Pointer {
    fn precision(self) -> Precision {
        if self.is_mouse { MOUSE } else { FINGER }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PointerChange {
    Down,
    Move,
    Up,
    Cancel,
}

#[derive(Clone, Copy, Default)]
pub(super) enum Gesture {
    #[default]
    None,
    /// Where it landed. It is a tap until it leaves there.
    Tap(Pointer),
    Drag(Pointer),
    Pinch([Pointer; 2]),
}

impl Editor {
    pub(super) fn follow_pointer(&mut self, change: PointerChange, pointer: Pointer) {
        self.gesture = match (self.gesture, change) {
            (Gesture::Tap(first) | Gesture::Drag(first), PointerChange::Down) if first.id != pointer.id => {
                self.put_back();
                Gesture::Pinch([first, pointer])
            }
            (Gesture::Pinch(fingers), _) => self.pinch(fingers, change, pointer),
            (_, PointerChange::Down) => self.land(pointer),
            (Gesture::None, PointerChange::Move) if pointer.is_mouse => {
                self.point_with(pointer);
                Gesture::None
            }
            (Gesture::Tap(own) | Gesture::Drag(own), _) if own.id == pointer.id => self.carry_on(change, pointer),
            (gesture, _) => gesture,
        };
    }

    /// A finger presses only once it is known not to be half of a pinch.
    fn land(&mut self, pointer: Pointer) -> Gesture {
        if pointer.is_mouse {
            self.press_with(pointer);
        }
        Gesture::Tap(pointer)
    }

    fn carry_on(&mut self, change: PointerChange, pointer: Pointer) -> Gesture {
        if change == PointerChange::Cancel {
            self.put_back();
            return Gesture::None;
        }
        let mut is_drag = true;
        if let Gesture::Tap(landed) = self.gesture {
            is_drag = landed.place.distance(pointer.place) > pointer.precision().wobble * pointer.pixel;
            if !is_drag && change == PointerChange::Move {
                return self.gesture;
            }
            if !landed.is_mouse {
                self.press_with(landed);
            }
        }
        if is_drag {
            self.point_with(pointer);
        }
        if change == PointerChange::Up {
            self.act(Action::Release);
            return Gesture::None;
        }
        Gesture::Drag(pointer)
    }

    /// It ends when either finger lifts, and the other does nothing until it lands again.
    fn pinch(&mut self, before: [Pointer; 2], change: PointerChange, pointer: Pointer) -> Gesture {
        let after = before.map(|finger| if finger.id == pointer.id { pointer } else { finger });
        if change != PointerChange::Move && before.iter().any(|finger| finger.id == pointer.id) {
            return Gesture::None;
        }
        let measure =
            |[one, two]: [Pointer; 2]| (one.place.midpoint(two.place), one.place.distance(two.place).max(one.pixel));
        let ((from, old_span), (to, new_span)) = (measure(before), measure(after));
        self.zoom = self.zoom.pinched(from, to, new_span / old_span);
        Gesture::Pinch(after)
    }

    fn point_with(&mut self, pointer: Pointer) {
        let reach = pointer.precision().reach * pointer.pixel * self.zoom.width();
        self.act(Action::Point(self.zoom.world(pointer.place), reach));
    }

    fn press_with(&mut self, pointer: Pointer) {
        self.point_with(pointer);
        self.act(Action::Press);
    }

    fn put_back(&mut self) {
        if self.is_holding() {
            self.act(Action::Cancel);
        }
    }
}
