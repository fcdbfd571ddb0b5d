//! The pictures that a fighter can be, hold or throw, by their words.

use fnv::FnvHashMap;
use skyforge_core::skin::{PictureName, WeaponVariant};
use skyforge_core::{Draft, Plan};

use super::key;
use crate::attribute::Role;
use crate::text::fold;

pub struct Pictured {
    pub name: PictureName,
    /// Its name and then its synonyms. Hyphens join a phrase.
    pub words: Vec<String>,
    /// A creature or a thing.
    pub role: Role,
    pub plan: Plan,
    /// In per cent of the usual height.
    pub size: u8,
    /// The main one.
    pub color: u32,
    /// The word of the vocabulary that lends it an element, a special and a rig.
    pub like: String,
    /// How a creature fights with its body.
    pub weapon: Option<WeaponVariant>,
}

impl Pictured {
    fn read(line: &str) -> Option<Self> {
        let mut fields = line.split('\t');
        let words: Vec<String> = fields.next()?.split(' ').map(Into::into).collect();
        let (role, plan, size, color) = (fields.next()?, fields.next()?, fields.next()?, fields.next()?);
        let (like, weapon) = (fields.next().unwrap_or_default(), fields.next());
        Some(Self {
            name: PictureName::new(&words[0])?,
            words,
            role: if role == "Creature" { Role::Creature } else { Role::Thing },
            plan: *Plan::ALL.iter().find(|known| known.identifier() == plan)?,
            size: size.parse().ok()?,
            color: u32::from_str_radix(color, 16).ok()?,
            like: like.into(),
            weapon: WeaponVariant::ALL.iter().copied().find(|known| Some(known.identifier()) == weapon),
        })
    }

    pub fn embody(&self, draft: &mut Draft) {
        (draft.plan, draft.size, draft.flies) = (self.plan, self.size, self.plan == Plan::Flier);
        let body = &mut draft.skin.body;
        (body.pictures.body, body.pictures.is_dyed, body.palette.flesh) = (Some(self.name.clone()), false, self.color);
    }

    /// Whether its name is one of the words of `names`.
    pub fn is_among(&self, names: &str) -> bool {
        names.split(' ').any(|name| name == self.name.as_str())
    }

    /// 0 if `search` is its name, and more the less closely one of its words matches.
    fn distance_from(&self, search: &str) -> Option<usize> {
        let distance = |word: &str| match word {
            _ if word == search => Some(0),
            _ if word.split('-').any(|part| part == search) => Some(2),
            _ if word.starts_with(search) => Some(4),
            _ => word.contains(search).then_some(6),
        };
        self.words.iter().enumerate().filter_map(|(index, word)| Some(distance(word)? + index.min(1))).min()
    }
}

#[derive(Default)]
pub struct Catalogue {
    pub pictures: Vec<Pictured>,
    /// Positions in `pictures`, by the key of each word.
    index: FnvHashMap<String, usize>,
}

impl Catalogue {
    pub fn read(lines: &str) -> Option<Self> {
        let pictures: Vec<_> = lines.lines().map(Pictured::read).collect::<Option<_>>()?;
        let mut index = FnvHashMap::default();
        for (position, pictured) in pictures.iter().enumerate() {
            index.extend(pictured.words.iter().map(|word| (key(word), position)));
        }
        Some(Self { pictures, index })
    }

    pub fn get(&self, key: &str) -> Option<&Pictured> {
        self.index.get(key).map(|&position| &self.pictures[position])
    }

    pub fn named(&self, name: &PictureName) -> Option<&Pictured> {
        self.pictures.iter().find(|pictured| pictured.name == *name)
    }

    /// The closest first.
    pub fn search(&self, search: &str) -> Vec<&Pictured> {
        let search = fold(search.trim()).replace(' ', "-");
        if search.is_empty() {
            return self.pictures.iter().collect();
        }
        let mut by_distance: [Vec<&Pictured>; 8] = Default::default();
        for pictured in &self.pictures {
            pictured.distance_from(&search).inspect(|&distance| by_distance[distance].push(pictured));
        }
        by_distance.concat()
    }

    /// Other pictures of the same kind, as a sea turtle is of a turtle.
    pub fn kinds_of(&self, pictured: &Pictured) -> Vec<&Pictured> {
        let ending = format!("-{}", pictured.name.as_str());
        let is_alike = |other: &&Pictured| other.role == pictured.role && other.like == pictured.like;
        self.pictures.iter().filter(is_alike).filter(|other| other.name.as_str().ends_with(&ending)).collect()
    }
}
