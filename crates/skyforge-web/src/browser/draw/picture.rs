//! A finished drawing, kept in the form that the browser copies fastest.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::JsValue;

use super::surface::Surface;
use crate::browser::dom::window;
use crate::browser::optional;

pub struct Picture {
    pub(super) image: Rc<Image>,
    /// In logical units.
    pub width: f32,
    pub height: f32,
    pub pixel_scale: f32,
}

/// A canvas at first, and a bitmap once that is ready. A canvas might have changed, so each copy of one costs a snapshot.
pub(super) struct Image(pub RefCell<JsValue>);

impl From<Surface> for Picture {
    fn from(Surface { canvas, painter, width, height }: Surface) -> Self {
        let bitmap = optional::call(&window(), "createImageBitmap", &[&canvas]);
        let image = Rc::new(Image(RefCell::new(canvas.into())));
        let awaiting = Rc::clone(&image);
        optional::when_done(bitmap, move |bitmap| drop(awaiting.0.replace(bitmap)));
        Self { image, width, height, pixel_scale: painter.pixel_scale() }
    }
}

impl Drop for Image {
    /// The garbage collector does not see how large a bitmap is.
    fn drop(&mut self) {
        optional::call(self.0.get_mut(), "close", &[]);
    }
}
