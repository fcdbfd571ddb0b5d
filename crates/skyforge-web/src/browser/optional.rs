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

/// Keeps a rejection of `promise` out of the console.
pub fn let_fail(promise: Option<JsValue>) {
    promise.and_then(|promise| IGNORE.with(|ignore| call(&promise, "catch", &[ignore])));
}

/// Calls `done` if `promise` succeeds.
pub fn when_done(promise: Option<JsValue>, done: impl FnOnce(JsValue) + 'static) {
    let_fail(promise.and_then(|promise| call(&promise, "then", &[&Closure::once_into_js(done)])));
}
