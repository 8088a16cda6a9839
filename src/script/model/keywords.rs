//! The one table of built-in words. A new word is a row here and a function in `words.rs`.

use super::machine::Action;
use super::words;

/// A built-in word, as the editor and the manual describe it.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct Keyword {
    /// The word, in lower case.
    pub word: &'static str,
    /// What it takes from the stacks and what it leaves, top last. Objects are in capitals.
    pub effect: &'static str,
    /// One sentence.
    pub summary: &'static str,
    /// `None` for the words that shape loops and definitions.
    #[serde(skip)]
    pub(super) action: Option<Action>,
}

const fn word(
    word: &'static str,
    effect: &'static str,
    action: Action,
    summary: &'static str,
) -> Keyword {
    Keyword { word, effect, summary, action: Some(action) }
}

const fn syntax(word: &'static str, effect: &'static str, summary: &'static str) -> Keyword {
    Keyword { word, effect, summary, action: None }
}

/// Every built-in word.
#[rustfmt::skip]
pub static KEYWORDS: [Keyword; 35] = [
    word("box", "a b c → A", words::cuboid, "A box from the origin to the corner (a, b, c)."),
    word("prism", "r n h → A", words::prism, "A prism of radius r with n sides, around the z axis from 0 to h."),
    word("sphere", "r → A", words::sphere, "A sphere of radius r at the origin."),
    word("translate", "A x y z → A", words::translate, "Moves the top object."),
    word("rotate", "A x y z → A", words::rotate, "Turns the top object by degrees about the x, then y, then z axis."),
    word("reflect", "A x y z → A", words::reflect, "Mirrors the top object in the plane through the origin with this normal."),
    word("scale", "A x y z → A", words::scale, "Stretches the top object about the origin."),
    word("color", "A r g b → A", words::color, "Colours all of the top object, with channels from 0 to 1."),
    word("merge", "A B → C", words::merge, "Joins the top two objects into one."),
    word("clone", "A → A B", words::clone, "Pushes an independent copy of the top object."),
    word("dup_obj", "A → A A", words::dup_obj, "Pushes an alias of the top object: changing one changes both."),
    word("swap_obj", "A B → B A", words::swap_obj, "Exchanges the top two objects."),
    word("rot_obj", "A B C → C A B", words::rot_obj, "Moves the top object under the next two."),
    word("drop_obj", "A →", words::drop_obj, "Removes the top object."),
    word("dup_work", "a → a a", words::dup_work, "Repeats the top number."),
    word("swap_work", "a b → b a", words::swap_work, "Exchanges the top two numbers."),
    word("rot_work", "a b c → c a b", words::rot_work, "Moves the top number under the next two."),
    word("drop_work", "a →", words::drop_work, "Removes the top number."),
    word("add", "a b → a+b", words::add, "Adds."),
    word("sub", "a b → a−b", words::sub, "Subtracts."),
    word("mul", "a b → a·b", words::mul, "Multiplies."),
    word("div", "a b → a/b", words::div, "Divides."),
    word("sin", "degrees → sine", words::sin, "The sine of an angle in degrees."),
    word("cos", "degrees → cosine", words::cos, "The cosine of an angle in degrees."),
    word("rand", "lo hi → n", words::rand, "A random number between the bounds, the same on every run."),
    word("seed", "n →", words::seed, "Chooses another sequence of random numbers."),
    word("light", "r g b x y z →", words::light, "Adds a light of this colour that travels along (x, y, z)."),
    word("sky", "r g b r g b →", words::sky, "Sets the background's top and bottom colours."),
    word("camera", "ex ey ez tx ty tz ux uy uz fov →", words::camera, "Sets the eye, target, up, and degrees across the longer side."),
    word("index", "→ i", words::index, "The round of the innermost loop, from 0."),
    syntax("[", "n →", "Starts a block to run n times: n [ … ] repeat."),
    syntax("]", "→", "Ends a block."),
    syntax("repeat", "n [ … ] →", "Runs the block before it n times."),
    syntax(":", "→", "Starts a definition: : name … ;"),
    syntax(";", "→", "Ends a definition."),
];
