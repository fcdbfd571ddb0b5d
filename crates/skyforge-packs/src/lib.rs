//! Every pack, built in. The lab, the server and the tests read them from here, and a browser fetches the same text.

/// Each pack's name and text.
pub static ALL: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/packs.rs"));

pub fn text(name: &str) -> Option<&'static str> {
    ALL.iter().find(|pack| pack.0 == name).map(|pack| pack.1)
}
