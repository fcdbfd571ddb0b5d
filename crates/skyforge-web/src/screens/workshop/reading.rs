//! What the generator made of a prompt, in the card's words.

use skyforge_core::Design;
use skyforge_words::{Clue, Forged, Subject, Unknown};

/// In characters. The line under the field has no room for more.
const LONGEST_COMPLAINT: usize = 40;

#[derive(Clone, Default, PartialEq)]
pub struct Reading {
    pub clues: Vec<Clue>,
    pub subject: Option<Subject>,
    pub unknown: Vec<Unknown>,
    /// Understood, but they changed nothing.
    pub unused: Vec<String>,
}

impl Reading {
    pub fn split(Forged { design, clues, subject, unknown, unused }: Forged) -> (Design, Self) {
        (design, Self { clues, subject, unknown, unused })
    }

    /// Such as "beagle → dog". A fighter that the words do not explain goes by its picture.
    pub fn drawn_as(&self, design: &Design) -> String {
        match (&self.subject, &design.skin().body.pictures.body) {
            (Some(Subject { name, typed: Some(typed) }), _) => [typed, " → ", name].concat(),
            (Some(subject), _) => subject.name.clone(),
            (None, Some(picture)) => picture.words(),
            (None, None) => "jointed figure".into(),
        }
    }

    /// One short line, if any word was not understood or not used.
    pub fn complaint(&self) -> Option<String> {
        let unknown: Vec<&str> = self.unknown.iter().map(|unknown| unknown.word.as_str()).collect();
        let lists = [("Not understood: ", unknown.join(", ")), ("Not used: ", self.unused.join(", "))];
        let parts = lists.into_iter().filter(|(_, list)| !list.is_empty()).map(|(label, list)| [label, &list].concat());
        match parts.collect::<Vec<_>>().join(" · ") {
            line if line.is_empty() => None,
            line if line.chars().count() <= LONGEST_COMPLAINT => Some(line),
            _ if unknown.is_empty() => Some("The card lists what was not used.".into()),
            _ => Some("The card lists what was not understood.".into()),
        }
    }

    /// Each unknown word that has one, with the word that may have been meant.
    pub fn suggestions(&self) -> impl Iterator<Item = (&str, &str)> {
        self.unknown.iter().filter_map(|unknown| Some((unknown.word.as_str(), unknown.suggestion.as_deref()?)))
    }

    /// `prompt`, with one of those suggestions taken.
    pub fn mend(&self, prompt: &str, index: usize) -> Option<String> {
        let (word, suggestion) = self.suggestions().nth(index)?;
        let around = |start: usize| (&prompt[..start], &prompt[start + word.len()..]);
        let is_whole = |&(before, after): &(&str, &str)| {
            !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric)
        };
        let mut places = prompt.match_indices(word).map(|found| around(found.0));
        // Text without spaces has no whole words.
        let (before, after) = places.clone().find(is_whole).or_else(|| places.next())?;
        Some([before, suggestion, after].concat())
    }
}

/// Such as "four-legged · small · flies".
pub fn body_words(design: &Design) -> String {
    let size = match design.draft().size {
        ..78 => "tiny",
        78..93 => "small",
        93..110 => "usual size",
        110..130 => "large",
        130.. => "giant",
    };
    [design.plan().name(), " · ", size, if design.flies() { " · flies" } else { "" }].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unused_words_are_named_beside_unknown_ones() {
        let mut reading = Reading { unused: vec!["horse".into()], ..Reading::default() };
        assert_eq!(reading.complaint().unwrap(), "Not used: horse");
        reading.unknown.push(Unknown { word: "zxqj".into(), suggestion: None });
        assert_eq!(reading.complaint().unwrap(), "Not understood: zxqj · Not used: horse");
        reading.unused.push("skateboard".into());
        assert_eq!(reading.complaint().unwrap(), "The card lists what was not understood.");
    }

    #[test]
    fn a_suggestion_replaces_the_whole_word_and_nothing_else() {
        let unknown = vec![Unknown { word: "kat".into(), suggestion: Some("cat".into()) }];
        let reading = Reading { unknown, ..Reading::default() };
        assert_eq!(reading.mend("katana kat, José", 0).unwrap(), "katana cat, José");
        assert_eq!(reading.mend("火のkat", 0).unwrap(), "火のcat");
        assert_eq!([reading.mend("dog", 0), reading.mend("kat", 1)], [None, None]);
    }
}
