//! Choices that people spell by name.

/// Gives an enum `ALL`, `name`, `Display` and `FromStr`, as the enums of [`slipmaze`] have them.
///
/// That crate's own macro is private, because exporting it would make it a promise.
macro_rules! named {
    ($choice:ty, $what:literal, { $($variant:ident => $name:literal),+ $(,)? }) => {
        impl $choice {
            /// Every value, in the documented order.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The name used in flags, which [`str::parse`] reads back.
            pub const fn name(self) -> &'static str {
                [$($name),+][self as usize]
            }
        }

        impl std::fmt::Display for $choice {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $choice {
            type Err = crate::Error;

            fn from_str(text: &str) -> crate::Result<Self> {
                match text.to_ascii_lowercase().as_str() {
                    $($name => Ok(Self::$variant),)+
                    _ => Err(crate::invalid(
                        format!("`{}` is not {}", text.escape_debug(), $what),
                        format!("use one of {}", [$($name),+].join(", ")),
                    )),
                }
            }
        }
    };
}

pub(crate) use named;
