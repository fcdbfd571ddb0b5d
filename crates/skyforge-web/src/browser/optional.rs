//! Calling browser features that may be missing or forbidden. Whatever fails gives `None` and logs nothing.

use js_sys::{Array, Function, Object, Reflect};
use wasm_bindgen::prelude::*;

thread_local! {
    static IGNORE: JsValue = Closure::<dyn Fn()>::new(|| {}).into_js_value();
}

pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        let _ = Reflect::set(&object, &(*name).into(), value);
    }
    object.into()
}

pub fn get(target: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(target, &name.into()).ok().filter(|value| !value.is_undefined() && !value.is_null())
}

pub fn call(target: &JsValue, method: &str, arguments: &[&JsValue]) -> Option<JsValue> {
    let method: Function = get(target, method)?.dyn_into().ok()?;
    method.apply(target, &arguments.iter().collect::<Array>()).ok()
}

/// An instance of the global `class`.
pub fn construct(class: &str, arguments: &[&JsValue]) -> Option<JsValue> {
    let class: Function = get(&js_sys::global(), class)?.dyn_into().ok()?;
    Reflect::construct(&class, &arguments.iter().collect::<Array>()).ok()
}

/// Makes `handle` the handler of an event that happens at most once, such as `onsuccess`.
pub fn once(target: &JsValue, handler: &str, handle: impl FnOnce(JsValue) + 'static) {
    let _ = Reflect::set(target, &handler.into(), &callback(Box::new(handle)));
}

/// Boxed, so that the download has one copy of the glue for them all.
pub fn callback(handle: Box<dyn FnOnce(JsValue)>) -> JsValue {
    Closure::once_into_js(handle)
}

/// Keeps a rejection of `promise` out of the console.
pub fn let_fail(promise: Option<JsValue>) {
    promise.and_then(|promise| IGNORE.with(|ignore| call(&promise, "catch", &[ignore])));
}

/// Calls `done` if `promise` succeeds.
pub fn when_done(promise: Option<JsValue>, done: impl FnOnce(JsValue) + 'static) {
    let_fail(promise.and_then(|promise| call(&promise, "then", &[&callback(Box::new(done))])));
}

/// Calls `failed` if `promise` fails, or if there is none.
pub fn when_failed(promise: Option<JsValue>, failed: impl FnOnce(JsValue) + 'static) {
    match promise {
        Some(promise) => drop(call(&promise, "catch", &[&callback(Box::new(failed))])),
        None => failed(JsValue::UNDEFINED),
    }
}
