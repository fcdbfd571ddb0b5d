//! Every weapon and emblem.

pub fn show() {}
