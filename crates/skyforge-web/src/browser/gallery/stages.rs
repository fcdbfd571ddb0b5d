//! Every stage.

pub fn show() {}
