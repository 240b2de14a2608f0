//! Enums that people spell by name, in flags and in files.

/// Gives an enum `ALL`, `name`, `Display` and `FromStr` from one list of its variants and their names.
macro_rules! named {
    ($kind:ty, $what:literal, { $($variant:ident => $name:literal),+ $(,)? }) => {
        impl $kind {
            /// Every value, in the documented order.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The name used in flags and files, which [`str::parse`] reads back.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }
        }

        impl ::std::fmt::Display for $kind {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl ::std::str::FromStr for $kind {
            type Err = $crate::Error;

            fn from_str(text: &str) -> $crate::Result<Self> {
                Self::ALL.iter().copied().find(|value| value.name().eq_ignore_ascii_case(text)).ok_or_else(|| {
                    $crate::Error::invalid(format!("{} is not {}", $crate::error::quote(text), $what))
                        .with_help(format!("use one of {}", [$($name),+].join(", ")))
                })
            }
        }
    };
}

pub(crate) use named;
