//! Enums that can be listed, named and used to index tables.

macro_rules! choices {
    ($(#[$doc:meta])* $name:ident { $($(#[$choice_doc:meta])* $choice:ident),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $name {
            $($(#[$choice_doc])* $choice),+
        }

        impl $name {
            #[allow(dead_code, reason = "not every enum is listed")]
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
