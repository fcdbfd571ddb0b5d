//! Just enough JSON for settings and files, since serde is too big for the download. Not for use outside the game.

use std::borrow::Cow;

use hifijson::SliceLexer;
use hifijson::token::Lex;
use hifijson::value::{Value, parse_bounded};

/// Well beyond what the game writes, so that a newer version's text is still known for what it is.
const DEEPEST: usize = 32;

pub type Tree<'a> = Value<&'a str, Cow<'a, str>>;

/// An error is how many bytes were left unread, so zero for a text that ends too soon.
pub fn parse(text: &str) -> Result<Tree<'_>, usize> {
    let mut lexer = SliceLexer::new(text.as_bytes());
    lexer
        .exactly_one(Lex::ws_peek, |next, lexer| parse_bounded(DEEPEST, next, lexer))
        .map_err(|_| lexer.as_slice().len())
}

/// A part of a [`Tree`], or nothing. Reading it as the wrong kind of thing gives `None`.
#[derive(Clone, Copy)]
pub struct Json<'a>(Option<&'a Tree<'a>>);

impl<'a> Json<'a> {
    pub fn of(tree: &'a Tree<'a>) -> Self {
        Self(Some(tree))
    }

    pub fn field(self, name: &str) -> Self {
        let Some(Value::Object(fields)) = self.0 else { return Self(None) };
        Self(fields.iter().find(|field| field.0 == name).map(|field| &field.1))
    }

    /// Whether it is null or missing.
    pub fn is_nothing(self) -> bool {
        matches!(self.0, None | Some(Value::Null))
    }

    pub fn flag(self) -> Option<bool> {
        if let Value::Bool(flag) = self.0? { Some(*flag) } else { None }
    }

    pub fn integer<T: TryFrom<i64>>(self) -> Option<T> {
        let Value::Number((digits, _)) = self.0? else { return None };
        digits.trim_end_matches(".0").parse::<i64>().ok()?.try_into().ok()
    }

    pub fn text(self) -> Option<&'a str> {
        if let Value::String(text) = self.0? { Some(text) } else { None }
    }

    pub fn pair(self) -> Option<[Self; 2]> {
        if let [first, second] = self.items()? { Some([Self::of(first), Self::of(second)]) } else { None }
    }

    /// Every item of an array, if `read` accepts them all.
    pub fn list<T>(self, read: fn(Self) -> Option<T>) -> Option<Vec<T>> {
        let mut list = Vec::new();
        for item in self.items()? {
            list.push(read(Self::of(item))?);
        }
        Some(list)
    }

    fn items(self) -> Option<&'a [Tree<'a>]> {
        if let Value::Array(items) = self.0? { Some(items) } else { None }
    }
}

/// Not `hifijson`'s own, which leaves some control characters bare and then refuses to read them.
pub fn quoted(text: &str) -> String {
    let mut json = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => json += &format!("\\{letter}"),
            ..' ' => json += &format!("\\u{:04x}", u32::from(letter)),
            _ => json.push(letter),
        }
    }
    json + "\""
}

/// An array of `items`, each as `write` gives it.
pub fn array<T>(items: &[T], write: fn(&T) -> String) -> String {
    let mut text = String::new();
    items.iter().for_each(|item| append(&mut text, &write(item)));
    format!("[{text}]")
}

/// An object of names and values that are already JSON.
pub fn object(fields: &[(&str, String)]) -> String {
    let mut text = String::new();
    fields.iter().for_each(|(name, value)| append(&mut text, &format!("\"{name}\":{value}")));
    format!("{{{text}}}")
}

fn append(list: &mut String, item: &str) {
    if !list.is_empty() {
        list.push(',');
    }
    list.push_str(item);
}
