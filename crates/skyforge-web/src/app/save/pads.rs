//! The saved form of a pad's mapping.

use crate::app::pads::{PadMap, Source};
use skyforge_json::{Json, array, object, quoted};

pub fn write(map: &PadMap) -> String {
    object(&[("id", quoted(&map.id)), ("sources", array(&map.sources, write_source))])
}

pub fn read(saved: Json) -> Option<PadMap> {
    let sources = saved.field("sources").list(read_source)?;
    Some(PadMap { id: saved.field("id").text()?.into(), sources: sources[..].try_into().ok()? })
}

fn write_source(source: &Source) -> String {
    object(&[match source {
        Source::Button(index) => ("button", index.to_string()),
        Source::Axis(index, is_positive) => ("axis", format!("[{index},{is_positive}]")),
        Source::Hat(index, hundredths) => ("hat", format!("[{index},{hundredths}]")),
    }])
}

fn read_source(saved: Json) -> Option<Source> {
    if let Some([index, is_positive]) = saved.field("axis").pair() {
        Some(Source::Axis(index.integer()?, is_positive.flag()?))
    } else if let Some([index, hundredths]) = saved.field("hat").pair() {
        Some(Source::Hat(index.integer()?, hundredths.integer()?))
    } else {
        saved.field("button").integer().map(Source::Button)
    }
}
