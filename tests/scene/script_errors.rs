use gridlit::script::model::{self, KEYWORDS};
use proptest::prelude::*;

/// The script fails at the text between « and », with a message that holds `cause`.
#[track_caller]
fn assert_fails(marked: &str, cause: &str) {
    let script = marked.replace(['«', '»'], "");
    let span = marked.find('«').unwrap()..marked.find('»').unwrap() - '«'.len_utf8();
    let error = model::run(&script).expect_err(marked);
    assert!(error.span == span && error.message.contains(cause), "{marked}: {error:?}");
}

#[test]
fn an_error_gives_line_column_word_and_a_near_keyword() {
    let error = model::run("1 1 1 box\r\n  1 2 3 transalte").unwrap_err();
    let expected = "line 2, column 9: `transalte` is not a known word: did you mean `translate`?";
    assert_eq!(error.to_string(), expected);
    assert_fails("1 sphere 1 0 0 «Colour»", "did you mean `color`?");
    assert_fails("1 «dup»", "did you mean `dup_obj`?");
    assert_fails("1 1 1 «cube»", "did you mean `box`?");
    assert_fails(": tower ; «towre»", "did you mean `tower`?");
}

#[test]
fn text_that_merely_starts_like_a_number_is_refused() {
    for word in ["3abc", "1,5", "0x", "1e", "--1", "−1", "0x1p", "1.2.3"] {
        assert_fails(&format!("«{word}» 1 1 box"), "is not a number");
    }
    for word in ["info", "inf", "nan", "-inf", "+NaN"] {
        assert_fails(&format!("«{word}» 1 1 box"), "is not a known word");
    }
}

#[test]
fn impossible_values_are_refused() {
    assert_fails("1 0 «div»", "divides by zero");
    assert_fails("«1e39» sphere", "too large");
    assert_fails("1e30 1e30 «mul»", "beyond ±3.4e38");
    assert_fails("1 2.9 1 «prism»", "at least 3 sides");
    assert_fails("1 sphere 0 0 0 «reflect»", "normal that is not 0 0 0");
    assert_fails("1 sphere 255 0 0 «color»", "from 0 to 1, not 255");
    assert_fails("1 1 1 0 0 0 «light»", "direction that is not 0 0 0");
    assert_fails("-1 -1 -1 1 1 1 «light»", "0 or more");
    assert_fails("0 0 0 0 0 0 0 1 0 50 «camera»", "same point");
    assert_fails("1e30 sphere 1e30 1 1 «scale»", "beyond ±3.4e38");
    assert_fails("1e30 sphere clone «merge» 1e30 1 1 scale", "beyond ±3.4e38");
    assert_fails("-1 «[» ] repeat", "cannot repeat -1 times");
}

#[test]
fn empty_stacks_are_reported() {
    assert_fails("1 2 «box»", "needs 3 numbers, but the stack holds 2");
    assert_fails("1 sphere «merge»", "needs 2 objects, but the stack holds 1");
    assert_fails("1 2 add«»\n", "leaves no object");
    assert_fails("«»", "leaves no object");
}

#[test]
fn brackets_and_definitions_must_be_whole() {
    assert_fails("3 «[» 1", "never closed with `] repeat`");
    assert_fails(": a 3 «[» ; ] repeat", "never closed with `] repeat`");
    assert_fails("«:» a 1", "never closed with `;`");
    assert_fails("3 [ «]» 1", "followed by `repeat`");
    assert_fails(": a «]» repeat ;", "has no `[`");
    assert_fails("«;»", "has no `:`");
    assert_fails("3 «repeat»", "must follow a block");
    assert_fails("«index»", "only works inside");
    assert_fails("«:»", "needs a name");
    assert_fails(": «Box» ;", "built in");
    assert_fails(": «12» ;", "is a number");
    assert_fails(": a ; : «A» ;", "already defined");
    assert_fails("1 [ «:» a ; ] repeat", "inside a block");
}

#[test]
fn runaway_scripts_stop_at_a_limit() {
    assert_fails("1e30 «[» 1e30 [ ] repeat ] repeat", "steps");
    assert_fails(": again «again» ; again", "nests deeper");
    assert_fails(&format!("{}«[»", "[".repeat(model::MAX_NESTING)), "nests deeper");
    assert_fails("1 1 1 box 99 [ clone «merge» ] repeat", "more primitives");
    assert_fails("1 1e30 1 «prism»", "more triangles");
    assert_fails("1 1e6 1 prism 9 [ clone «merge» ] repeat", "more triangles");
    assert_fails("1e9 [ «1» ] repeat", "overflows the stack");
    assert_fails("1 sphere 1e9 [ «dup_obj» ] repeat", "overflows the stack");
    assert_fails("99 [ 1 1 1 1 1 1 «light» ] repeat", "more lights");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(2000) })]

    #[test]
    fn any_words_give_a_finite_model_or_a_placed_error(words in prop::collection::vec(prop_oneof![
        2 => prop::sample::select(&KEYWORDS[..]).prop_map(|keyword| keyword.word.to_owned()),
        5 => prop::sample::select(&["0", "1", "-2", "3", ".5", "3e38", "1e-300", "1 sphere", "é"][..]).prop_map(str::to_owned),
    ], 0..24)) {
        let script = words.join(" ");
        match model::run(&script) {
            Ok(model) => prop_assert!(model.scene.bounds().size().is_finite()),
            Err(error) => prop_assert!(script.get(error.span).is_some()),
        }
    }
}
