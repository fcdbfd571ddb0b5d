//! Enums that can be listed, named and used to index tables.

/// Codes store a choice's position, so a new one goes at the end of its list.
macro_rules! choices {
    ($(#[$doc:meta])* $name:ident { $($(#[$choice_doc:meta])* $choice:ident),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$choice_doc])* $choice),+
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$choice),+];

            /// The position in [`Self::ALL`].
            #[allow(dead_code, reason = "a private list may index no table")]
            pub const fn index(self) -> usize {
                self as usize
            }
        }
    };
}
pub(crate) use choices;

/// Choices that are also known by their identifiers, as a skin's are to the model designer.
macro_rules! named_choices {
    ($(#[$doc:meta])* $name:ident { $($(#[$choice_doc:meta])* $choice:ident),+ $(,)? }) => {
        $crate::content::choice::choices! { $(#[$doc])* $name { $($(#[$choice_doc])* $choice),+ } }

        impl $name {
            /// Its name in the source, such as `WizardHat`.
            pub fn identifier(self) -> &'static str {
                concat!($(stringify!($choice), " "),+).split(' ').nth(self.index()).unwrap_or_default()
            }
        }
    };
}
pub(crate) use named_choices;
