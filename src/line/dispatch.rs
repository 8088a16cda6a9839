//! Turns the catalog's rows into the `Algorithm` enum, with no allocation and no dynamic call.

macro_rules! catalog {
    ($($(#[$attribute:meta])* $variant:ident = $id:literal, $file:ident :: $function:ident
        { $($field:ident : $value:expr,)* ..$base:ident })*) => {
        use super::probe::Probe;
        use super::request::Line;
        use super::stroke::Stroke;
        use super::{Fragment, algorithms};
        use crate::geometry::Rect;

        /// A way to choose the pixels of a line. [`Algorithm::info`] describes each.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "std", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "std", serde(try_from = "String", into = "&str"))]
        #[non_exhaustive]
        pub enum Algorithm {
            $(#[doc = concat!("`", $id, "`")] $(#[$attribute])* $variant,)*
        }

        /// Whichever iterator the chosen algorithm returns.
        enum Either<$($variant),*> {
            $($variant($variant),)*
        }

        impl<$($variant: Iterator<Item = Fragment>),*> Iterator for Either<$($variant),*> {
            type Item = Fragment;

            #[inline(always)]
            fn next(&mut self) -> Option<Fragment> {
                match self {
                    $(Self::$variant(fragments) => fragments.next(),)*
                }
            }

            #[inline(always)]
            fn fold<T, F: FnMut(T, Fragment) -> T>(self, start: T, each: F) -> T {
                match self {
                    $(Self::$variant(fragments) => fragments.fold(start, each),)*
                }
            }
        }

        impl Algorithm {
            /// Every algorithm, in the order that they are taught.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// This algorithm's row in the catalog.
            #[inline(always)]
            pub const fn info(self) -> &'static Info {
                match self {
                    $(Self::$variant => &Info { id: $id, $($field: $value,)* ..$base },)*
                }
            }

            #[inline(always)]
            pub(super) fn run(self, line: Line, clip: Rect, probe: impl Probe) -> impl Iterator<Item = Fragment> {
                match self {
                    $(Self::$variant => {
                        Either::$variant(algorithms::$file::$function(line, probe).fragments(clip, probe))
                    })*
                }
            }

            /// Hands this algorithm to code that is compiled anew for each.
            #[inline(always)]
            pub(super) fn visit<V: super::stroke::Visitor>(self, visitor: V) -> V::Output {
                $(
                    struct $variant;

                    impl super::stroke::Rule for $variant {
                        const ALGORITHM: Algorithm = Algorithm::$variant;

                        #[inline(always)]
                        fn stroke(line: Line) -> impl Stroke {
                            algorithms::$file::$function(line, ())
                        }
                    }
                )*
                match self {
                    $(Self::$variant => visitor.visit::<$variant>(),)*
                }
            }

            /// The name and text of this algorithm's source file.
            #[cfg(feature = "std")]
            pub(super) const fn source(self) -> (&'static str, &'static str) {
                match self {
                    $(Self::$variant => (
                        concat!(stringify!($file), ".rs"),
                        include_str!(concat!("algorithms/", stringify!($file), ".rs")),
                    ),)*
                }
            }
        }
    };
}

pub(super) use catalog;
