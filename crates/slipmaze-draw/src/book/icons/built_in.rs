//! The pairs of pictures that are built in.

/// A picture's name, its emoji, and the colour that it is filled with.
pub(super) type NamedEmoji = (&'static str, char, u32);

const BROWN: u32 = 0xd9_a0_66;
const GREY: u32 = 0xc9_d1_dc;
const CREAM: u32 = 0xff_f3_d6;
const YELLOW: u32 = 0xff_d8_3d;
const ORANGE: u32 = 0xff_a5_3d;
const RED: u32 = 0xff_6b_5e;
const PINK: u32 = 0xff_b3_cf;
const PURPLE: u32 = 0xc7_9b_f2;
const BLUE: u32 = 0x7c_c8_ff;
const GREEN: u32 = 0x8b_d9_5c;
const WHITE: u32 = 0xff_ff_ff;

/// Who starts, and where to go. The line of a pair is the phrase `icons-` and the first name.
pub(super) const PAIRS: [[NamedEmoji; 2]; 40] = [
    [("mouse", '🐁', GREY), ("cheese", '🧀', YELLOW)],
    [("rabbit", '🐇', CREAM), ("carrot", '🥕', ORANGE)],
    [("rocket", '🚀', RED), ("planet", '🪐', PURPLE)],
    [("dog", '🐕', BROWN), ("bone", '🦴', CREAM)],
    [("bee", '🐝', YELLOW), ("flower", '🌻', YELLOW)],
    [("monkey", '🐒', BROWN), ("banana", '🍌', YELLOW)],
    [("bus", '🚌', YELLOW), ("school", '🏫', CREAM)],
    [("cat", '🐈', ORANGE), ("yarn", '🧶', PINK)],
    [("penguin", '🐧', WHITE), ("fish", '🐟', BLUE)],
    [("unicorn", '🦄', PINK), ("rainbow", '🌈', WHITE)],
    [("squirrel", '🐿', ORANGE), ("nut", '🌰', BROWN)],
    [("turtle", '🐢', GREEN), ("island", '🏝', YELLOW)],
    [("pig", '🐖', PINK), ("corn", '🌽', YELLOW)],
    [("fire-engine", '🚒', RED), ("fire", '🔥', ORANGE)],
    [("bird", '🐦', BLUE), ("nest", '🪺', BROWN)],
    [("dinosaur", '🦕', GREEN), ("egg", '🥚', CREAM)],
    [("butterfly", '🦋', PURPLE), ("tulip", '🌷', PINK)],
    [("elephant", '🐘', GREY), ("peanut", '🥜', BROWN)],
    [("robot", '🤖', BLUE), ("battery", '🔋', GREEN)],
    [("hedgehog", '🦔', BROWN), ("strawberry", '🍓', RED)],
    [("owl", '🦉', BROWN), ("moon", '🌙', YELLOW)],
    [("crab", '🦀', RED), ("shell", '🐚', PINK)],
    [("lion", '🦁', ORANGE), ("crown", '👑', YELLOW)],
    [("car", '🚗', RED), ("house", '🏠', CREAM)],
    [("snail", '🐌', YELLOW), ("mushroom", '🍄', CREAM)],
    [("panda", '🐼', WHITE), ("bamboo", '🎋', GREEN)],
    [("chick", '🐤', YELLOW), ("hen", '🐔', CREAM)],
    [("boat", '⛵', BLUE), ("anchor", '⚓', GREY)],
    [("giraffe", '🦒', YELLOW), ("palm", '🌴', GREEN)],
    [("snowman", '⛄', WHITE), ("scarf", '🧣', RED)],
    [("dolphin", '🐬', BLUE), ("ball", '⚽', WHITE)],
    [("fox", '🦊', ORANGE), ("grapes", '🍇', PURPLE)],
    [("bear", '🧸', BROWN), ("honey", '🍯', YELLOW)],
    [("sheep", '🐑', CREAM), ("clover", '🍀', GREEN)],
    [("dragon", '🐉', GREEN), ("castle", '🏰', GREY)],
    [("frog", '🐸', GREEN), ("water-lily", '🪷', PINK)],
    [("ant", '🐜', RED), ("watermelon", '🍉', RED)],
    [("parrot", '🦜', GREEN), ("pineapple", '🍍', YELLOW)],
    [("ghost", '👻', WHITE), ("pumpkin", '🎃', ORANGE)],
    [("koala", '🐨', GREY), ("tree", '🌳', GREEN)],
];

/// Built-in outlines, each with an icon of another name that suits it.
pub(super) const SUITED_BY: [(&str, &str); 7] = [
    ("rooster", "hen"),
    ("ship", "boat"),
    ("star", "rocket"),
    ("teddy", "bear"),
    ("truck", "fire-engine"),
    ("van", "bus"),
    ("whale", "dolphin"),
];
