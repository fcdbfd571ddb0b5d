//! The words that give a fighter its attributes, which `packs/build/vocabulary.js` reads from `packs/vocabulary`.

use fnv::FnvHashMap;

use super::attribute_reader::{AttributeReader, names};
use super::key;
use crate::attribute::{Attribute, Role};
use crate::rng::Rng;

/// What the words of one line mean.
#[derive(Clone, Copy)]
pub struct Meaning<'a> {
    pub role: Role,
    pub attributes: &'a [Attribute],
}

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    /// Hyphens join the words of a phrase.
    pub spelling: &'a str,
    /// The spelling, or for an emoji the word before it.
    pub word: &'a str,
    /// The first word of its line.
    pub leader: &'a str,
    pub meaning: Meaning<'a>,
}

struct Line {
    role: Role,
    spellings: Vec<String>,
    attributes: Vec<Attribute>,
}

#[derive(Default)]
pub struct Vocabulary {
    lines: Vec<Line>,
    /// Each spelling's line, and its position there.
    places: Vec<(usize, usize)>,
    /// Positions in `places`, by [`key`].
    index: FnvHashMap<String, usize>,
}

impl Vocabulary {
    /// Each line is `Role:words:attributes`. An error is the line that cannot be read.
    pub fn read(lines: &str) -> Result<Self, &str> {
        let (mut vocabulary, reader, roles) = (Self::default(), AttributeReader::new(), names(Role::ALL));
        let read_line = |text: &str| {
            let (role, rest) = text.split_once(':')?;
            let (spellings, attributes) = rest.split_once(':')?;
            Some(Line {
                role: Role::ALL[roles.iter().position(|name| name == role)?],
                spellings: spellings.split(' ').map(String::from).collect(),
                attributes: attributes.split_terminator(' ').map(|text| reader.read(text)).collect::<Option<_>>()?,
            })
        };
        for text in lines.lines() {
            let line = read_line(text).ok_or(text)?;
            for (position, spelling) in line.spellings.iter().enumerate() {
                vocabulary.index.insert(key(spelling), vocabulary.places.len());
                vocabulary.places.push((vocabulary.lines.len(), position));
            }
            vocabulary.lines.push(line);
        }
        Ok(vocabulary)
    }

    pub fn get(&self, key: &str) -> Option<Entry<'_>> {
        self.index.get(key).map(|&place| self.entry(place))
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        (0..self.places.len()).map(|place| self.entry(place))
    }

    pub fn has_every_role(&self) -> bool {
        Role::ALL.iter().all(|&role| self.lines.iter().any(|line| line.role == role))
    }

    /// The first word of any line with this role.
    pub fn any(&self, role: Role, rng: &mut Rng) -> Entry<'_> {
        loop {
            let entry = self.entry(rng.below(self.places.len()));
            if entry.spelling == entry.leader && entry.meaning.role == role {
                return entry;
            }
        }
    }

    fn entry(&self, place: usize) -> Entry<'_> {
        let (line, position) = self.places[place];
        let Line { role, spellings, attributes } = &self.lines[line];
        let word = spellings[..=position].iter().rfind(|spelling| spelling.is_ascii()).map_or("", String::as_str);
        Entry {
            spelling: &spellings[position],
            word,
            leader: &spellings[0],
            meaning: Meaning { role: *role, attributes },
        }
    }

    /// It panics with the line that cannot be read, if there is one.
    #[cfg(test)]
    pub fn of_pack() -> Self {
        let mut sections = crate::packs::sections(skyforge_packs::text(crate::packs::ENGLISH).unwrap());
        Self::read(sections.find(|section| section.0 == "vocabulary").unwrap().1).unwrap()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text;

    #[test]
    fn it_has_as_many_words_as_the_docs_say() {
        let vocabulary = Vocabulary::of_pack();
        let words = vocabulary
            .entries()
            .filter(|entry| entry.spelling.is_ascii() && !entry.meaning.attributes.is_empty())
            .count();
        assert!(words >= 3_500, "{words} words");
    }

    #[test]
    fn a_misspelt_role_aspect_or_value_is_refused() {
        assert!(Vocabulary::read("Creature:cat:head=Cat? stature=80!").is_ok());
        for line in
            ["Beast:cat:", "Creature:cat:hed=Cat", "Creature:cat:head=Kat", "Creature:cat:head=99", "Creature:cat"]
        {
            assert_eq!(Vocabulary::read(line).err(), Some(line));
        }
    }

    #[test]
    fn no_word_is_there_twice() {
        let vocabulary = Vocabulary::of_pack();
        for entry in vocabulary.entries() {
            assert!(
                std::ptr::eq(vocabulary.get(&key(entry.spelling)).unwrap().spelling, entry.spelling),
                "{}",
                entry.spelling
            );
        }
    }

    #[test]
    fn every_word_is_spelt_as_a_prompt_is_read() {
        for Entry { spelling, word, .. } in Vocabulary::of_pack().entries() {
            assert!(text::words(spelling).iter().map(|word| &word.text).eq(spelling.split('-')), "{spelling}");
            assert!(!word.is_empty(), "{spelling} follows no word");
        }
    }
}
