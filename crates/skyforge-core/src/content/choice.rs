//! Enums that can be listed and named.

/// Codes store a choice's position, so a new one goes at the end of its list.
macro_rules! choices {
    ($(#[$doc:meta])* $name:ident { $($(#[$choice_doc:meta])* $choice:ident),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
                match self {
                    $(Self::$choice => stringify!($choice)),+
                }
            }
        }
    };
}
pub(crate) use named_choices;

/// Choices that each have a file. `Vanta in vanta` adds the choice, and takes what it is from `ENTRY` in `vanta.rs`.
macro_rules! choices_in_files {
    ($(#[$doc:meta])* $name:ident { $($choice:ident in $file:ident,)+ }) => {
        $(mod $file;)+

        $crate::content::choice::choices! { $(#[$doc])* $name { $($choice),+ } }

        impl $name {
            pub(in crate::content) const fn entry(self) -> &'static Entry {
                match self {
                    $(Self::$choice => &$file::ENTRY),+
                }
            }
        }
    };
}
pub(crate) use choices_in_files;
