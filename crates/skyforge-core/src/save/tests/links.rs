//! Codes as people paste them.

use super::*;

/// `LINK`, `CODE` and `BODY` stand for a link, its code, and that without its label.
const FORMS: [&str; 34] = [
    "Look at this: LINK",
    "LINK what do you think",
    "LINK\n\n-- \nSam\nSent from my phone",
    "LINK;",
    "LINK:",
    "LINK/",
    "LINK%20",
    "LINK?",
    "LINK...",
    "\"LINK\"",
    "'LINK'",
    "“LINK”",
    "(LINK)",
    "[LINK]",
    "[my fighter](LINK)",
    "[LINK](LINK)",
    "*LINK*",
    "_LINK_",
    "__CODE__",
    "`CODE`",
    "||LINK||",
    "<LINK>",
    "<LINK|my fighter>",
    "<a href=\"LINK\">fighter 1 - the best</a>",
    "LINK&utm_source=chat",
    "LINK?fbclid=abc#top",
    "https://example.com/fighter1-x/?seed=1#CODE",
    "?stage=CODE&cpu2=1",
    "https://example.com/%23CODE",
    "https://safe.example.com/?url=https%3A%2F%2Fexample.com%2F%23CODE&data=05",
    "Fighter1-BODY",
    "FIGHTER1-BODY",
    "\u{FEFF}\u{200B}CODE\u{200E}🔥",
    "見てCODEどう",
];

/// Enough names for some of their codes to have hyphens and underscores in every place.
fn fighters() -> impl Iterator<Item = Item> {
    (0..200).map(|number| Item::Fighter(Design::of(Character::Pip).with_name(&format!("Pip ~{number}?"))))
}

fn wrapped(text: &str, between: &str) -> String {
    text.as_bytes().chunks(7).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join(between)
}

#[test]
fn a_code_is_found_wherever_it_stands() {
    let code = pip().code();
    for form in FORMS {
        let text = form.replace("LINK", "https://example.com/#CODE").replace("CODE", "fighter1-BODY");
        assert_eq!(Item::from_code(&text.replace("BODY", &code["fighter1-".len()..])), Ok(pip()), "{form}");
    }
}

#[test]
fn a_code_survives_what_mail_chat_and_phones_do_inside_it() {
    for item in fighters() {
        let code = item.code();
        let broken = ["\r\n", "\n> ", "\n> > ", "=\n", "%0A", "\u{AD}", "\u{A0}"].map(|gap| wrapped(&code, gap));
        let changed = [code.replace('_', "\\_"), code.replace('-', "%2D"), code.replace("--", "—").replace('-', "–")];
        for text in broken.iter().chain(&changed) {
            assert_eq!(Item::from_code(text).as_ref(), Ok(&item), "{text}");
        }
    }
}

#[test]
fn no_code_ends_in_a_character_that_gets_dropped_and_one_that_did_still_opens() {
    for last in 0..=u8::MAX {
        let (bytes, code) = (vec![1, 2, last], seal("score1", &[1, 2, last]));
        assert!(code.ends_with(|letter: char| letter.is_ascii_alphanumeric()), "{code}");
        let unclosed = &code[.."score1-".len() + 12];
        assert_eq!(fingerprint(unclosed), fingerprint(&code));
        let body = &unclosed["score1-".len()..];
        let dropped = body.strip_suffix(['-', '_']).unwrap_or(body);
        for body in [body, dropped, &format!("{dropped}thanks")] {
            assert_eq!(unseal(body).as_ref(), Ok(&bytes), "{body}");
        }
    }
}

#[test]
fn the_words_around_a_bad_code_do_not_change_its_cause() {
    let (code, words) = (pip().code(), " and that is all there is to say".repeat(9));
    assert_eq!(Item::from_code(&format!("{}{words}", &code[..40])), Err(Refusal::CutOff));
    assert_eq!(Item::from_code(&format!("{}~{}{words}", &code[..40], &code[41..])), Err(Refusal::Altered));
    assert_eq!(Item::from_code("stage 1 - the boss fight"), Err(Refusal::Foreign));
}
