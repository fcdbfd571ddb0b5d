//! One module for each command.

pub mod build;
pub mod gallery;
pub mod serve;
pub mod size;
mod steps;
pub mod test;
