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
            /// The identifiers, in the order of [`Self::ALL`], each followed by a space.
            pub(crate) const IDENTIFIERS: &str = concat!($(stringify!($choice), " "),+);

            /// The position in [`Self::ALL`].
            pub const fn index(self) -> usize {
                self as usize
            }

            /// Its name in the source, such as `WizardHat`.
            #[allow(dead_code, reason = "a private list may never be looked up by its identifiers")]
            pub fn identifier(self) -> &'static str {
                Self::IDENTIFIERS.split(' ').nth(self.index()).unwrap_or_default()
            }
        }
    };
}
pub(crate) use choices;
