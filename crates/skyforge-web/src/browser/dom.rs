//! The one way elements are built and changed. Text is only ever set as text.

use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Document, HtmlElement, Window};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn body() -> El {
    El(document().body().unwrap_throw())
}

/// A new element; `class` may be empty.
pub fn el(tag: &str, class: &str) -> El {
    let element = El(document().create_element(tag).unwrap_throw().unchecked_into());
    if !class.is_empty() {
        element.0.set_class_name(class);
    }
    element
}

/// An element handle whose methods chain.
#[derive(Clone, PartialEq)]
pub struct El(pub HtmlElement);

impl El {
    pub fn text(self, text: &str) -> Self {
        self.set_text(text);
        self
    }

    pub fn attr(self, name: &str, value: &str) -> Self {
        self.set_attr(name, value);
        self
    }

    pub fn child(self, child: &Self) -> Self {
        self.append(child);
        self
    }

    pub fn append(&self, child: &Self) {
        self.0.append_child(&child.0).unwrap_throw();
    }

    pub fn set_text(&self, text: &str) {
        self.0.set_text_content(Some(text));
    }

    pub fn set_attr(&self, name: &str, value: &str) {
        self.0.set_attribute(name, value).unwrap_throw();
    }
}
