//! Files and backups.

use super::*;

fn backup() -> Archive {
    let entries =
        vec![Entry::new(pip().code(), 1_798_000_000_000, true), Entry::new("not a \"code\"".into(), 5, false)];
    Archive { entries, settings: Some("{\"keyLabels\":[[\"KeyA\",\"ф\"]]}\n".into()) }
}

#[test]
fn a_backup_keeps_everything_even_what_it_cannot_read() {
    assert_eq!(Archive::read(backup().write().as_bytes()), Ok(backup()));
    let fenced = format!("Here it is:\n```json\n{}```\n", backup().write());
    assert_eq!(Archive::read(fenced.as_bytes()), Ok(backup()));
}

#[test]
fn a_file_saved_again_by_an_editor_reads_the_same() {
    let (shared, code) = (Archive::of(&pip()), pip().code());
    let text = shared.write();
    let files = [
        format!("\u{FEFF}{}", text.replace('\n', "\r\n").replace("  ", "\t")).into_bytes(),
        format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!(r#"{{"items":[{{"starred":false,"code":"{code}"}}],"version":1,"format":"skyforge-clash"}}"#).into(),
        format!("{code}\r\n").into(),
    ];
    for file in files {
        assert_eq!(Archive::read(&file).as_ref(), Ok(&shared));
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let text = backup().write();
    for length in 32..text.trim_end().len() {
        assert_eq!(Archive::read(&text.as_bytes()[..length]), Err(Refusal::CutOff), "{length}");
    }
    let read = |text: &str| Archive::read(text.as_bytes());
    assert_eq!(read(&text.replace("\"version\": 1", "\"version\": 2")), Err(Refusal::Newer));
    assert_eq!(read(&text.replace("\"items\":", "items")), Err(Refusal::Altered));
    assert_eq!(read(&text.replace("[\n", &"[".repeat(100_000))), Err(Refusal::Altered));
    assert_eq!(read(r#"{"version": 1, "items": []}"#), Err(Refusal::Foreign));
    assert_eq!(Archive::read(&vec![b' '; Archive::LARGEST_FILE + 1]), Err(Archive::TOO_LARGE));
}
