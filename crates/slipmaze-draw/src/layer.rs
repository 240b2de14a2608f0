//! The layers in which a picture is painted.

/// The groups of a picture, from the back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    Ground,
    Heat,
    Tiles,
    Walls,
    Solution,
    Signs,
    Goals,
    Crates,
    Stones,
    Start,
    Tags,
    Numbers,
}

impl Layer {
    pub const ALL: [Self; 12] = [
        Self::Ground,
        Self::Heat,
        Self::Tiles,
        Self::Walls,
        Self::Solution,
        Self::Signs,
        Self::Goals,
        Self::Crates,
        Self::Stones,
        Self::Start,
        Self::Tags,
        Self::Numbers,
    ];

    pub fn name(self) -> &'static str {
        [
            "ground", "heat", "tiles", "walls", "solution", "signs", "goals", "crates", "stones", "start",
            "tags", "numbers",
        ][self as usize]
    }
}
