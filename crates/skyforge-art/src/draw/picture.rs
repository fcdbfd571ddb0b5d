//! A finished drawing, kept in the form that the browser copies fastest.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::ImageBitmap;

use super::surface::Surface;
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
        let bitmap = web_sys::window().unwrap_throw().create_image_bitmap_with_html_canvas_element(&canvas);
        let image = Rc::new(Image(RefCell::new(canvas.into())));
        let awaiting = Rc::clone(&image);
        spawn_local(async move {
            if let Ok(bitmap) = bitmap
                && let Ok(bitmap) = JsFuture::from(bitmap).await
            {
                awaiting.0.replace(bitmap);
            }
        });
        Self { image, width, height, pixel_scale: painter.pixel_scale() }
    }
}

impl Drop for Image {
    /// The garbage collector does not see how large a bitmap is.
    fn drop(&mut self) {
        self.0.get_mut().dyn_ref().inspect(|bitmap: &&ImageBitmap| bitmap.close());
    }
}
