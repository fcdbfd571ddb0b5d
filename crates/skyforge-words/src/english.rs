//! The `english` pack: the pictures of the catalogue, by their words.

use fnv::FnvHashMap;
use skyforge_core::skin::PictureName;
use skyforge_core::{Draft, Plan};

use crate::packs::section;
use crate::text::words;

pub struct Pictured {
    pub name: PictureName,
    words: Vec<String>,
    plan: Plan,
    size: u8,
    color: u32,
}

impl Pictured {
    fn read(line: &str) -> Option<Self> {
        let [words, _, plan, size, color, ..] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
        Some(Self {
            name: PictureName::new(words.split(' ').next()?)?,
            words: words.split(' ').map(Into::into).collect(),
            plan: *Plan::ALL.iter().find(|known| known.identifier() == plan)?,
            size: size.parse().ok()?,
            color: u32::from_str_radix(color, 16).ok()?,
        })
    }

    pub fn embody(&self, draft: &mut Draft) {
        (draft.plan, draft.size, draft.flies) = (self.plan, self.size, self.plan == Plan::Flier);
        let body = &mut draft.skin.body;
        (body.pictures.body, body.pictures.is_dyed, body.palette.flesh) = (Some(self.name.clone()), false, self.color);
    }
}

pub struct English {
    pictures: Vec<Pictured>,
    by_word: FnvHashMap<String, usize>,
}

impl English {
    pub fn read(text: &str) -> Option<Self> {
        let pictures: Vec<_> = section(text, "pictures")?.lines().map(Pictured::read).collect::<Option<_>>()?;
        let all = pictures.iter().enumerate();
        let by_word =
            all.flat_map(|(at, pictured)| pictured.words.iter().map(move |word| (word.clone(), at))).collect();
        Some(Self { pictures, by_word })
    }

    pub fn pictured(&self, word: &str) -> Option<&Pictured> {
        self.by_word.get(word).map(|&at| &self.pictures[at])
    }

    pub fn search(&self, search: &str) -> Vec<PictureName> {
        let search = words(search).join("-");
        let found = self.pictures.iter().filter(|pictured| pictured.words.iter().any(|word| word.contains(&search)));
        found.map(|pictured| pictured.name.clone()).collect()
    }
}
