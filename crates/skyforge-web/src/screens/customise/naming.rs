//! A name that says what the fighter is follows its body: a "Giant Whale" that becomes a train is a "Giant Train".

use std::ops::Range;

use skyforge_core::skin::PictureName;
use skyforge_core::{Design, LONGEST_NAME};
use skyforge_words::{Subject, fold};

/// What a body without a picture is called.
const JOINTED: &str = "fighter";

pub struct Naming {
    /// It is shown in place of the fighter's own name, and never changes.
    pub typed: Option<String>,
    /// The fighter's own name and its body, as Customise opened.
    name: String,
    body: Option<PictureName>,
    /// The part of `name` that says what it is. "Bob" has none.
    noun: Option<Range<usize>>,
}

impl Naming {
    /// `subject` is that of the prompt that `design` came from.
    pub fn new(design: &Design, subject: Option<Subject>, typed: Option<String>) -> Self {
        let (name, body) = (design.name(), design.skin().body.pictures.body.clone());
        let of_prompt = subject.into_iter().flat_map(|subject| subject.typed.into_iter().chain([subject.name]));
        // The longest, so that no "Killer" is left of a killer whale.
        let nouns = of_prompt.chain([words_for(&body)]).filter_map(|noun| find_words(name, &noun));
        Self { typed, name: name.into(), noun: nouns.max_by_key(Range::len), body }
    }

    pub fn for_body(&self, body: &Option<PictureName>) -> String {
        let Some(old) = self.noun.as_ref().filter(|_| *body != self.body) else { return self.name.clone() };
        let capitalised = |word: &str| word[..1].to_ascii_uppercase() + &word[1..];
        let noun = words_for(body).split_whitespace().map(capitalised).collect::<Vec<_>>().join(" ");
        let name = [&self.name[..old.start], &noun, &self.name[old.end..]].concat();
        if name.chars().count() <= LONGEST_NAME { name } else { noun }
    }
}

fn words_for(body: &Option<PictureName>) -> String {
    body.as_ref().map_or(JOINTED.into(), PictureName::words)
}

/// Where `name` has `words` or their plural, whatever the case and the accents.
fn find_words(name: &str, words: &str) -> Option<Range<usize>> {
    let plain = |text: &str| fold(text).replace('-', " ");
    let forms = ["", "s", "es"].map(|ending| plain(words) + ending);
    // Only Latin letters are sure to have spaces between their words.
    let is_latin = |letter: char| letter.is_ascii_alphanumeric();
    let is_edge = |&at: &usize| !(name[..at].ends_with(is_latin) && name[at..].starts_with(is_latin));
    let edges: Vec<usize> = (0..=name.len()).filter(|&at| name.is_char_boundary(at)).filter(is_edge).collect();
    let mut stretches = edges.iter().flat_map(|&start| edges.iter().map(move |&end| start..end));
    stretches.find(|stretch| !stretch.is_empty() && forms.contains(&plain(&name[stretch.clone()])))
}
