use gridlit::image::Rgba;
use gridlit::script::decode;
use gridlit::script::dhrender::{parse, recognises};

pub const SQUARE: &str = "%dhrender;
%dim 4 2; # a comment
%shade vertex;
0 0 1 {000000} v  4 0 1 {ff0000} v
4 2 1 {ff00ff} v  0 2 1 {0000ff} v
0 1 2 t  0 2 3 t
|;
";

pub const SQUARE_PIXELS: [u32; 8] =
    [0x000000, 0x400000, 0x800000, 0xbf0000, 0x000080, 0x400080, 0x800080, 0xbf0080];

#[test]
fn verdicts_and_lines_equal_the_original_parser() {
    #[derive(serde::Deserialize)]
    struct Row {
        name: String,
        script: String,
        accepted: bool,
        line: Option<usize>,
    }
    for row in include_str!("../data/triangle_scripts.jsonl").lines() {
        let Row { name, script, accepted, line } = serde_json::from_str(row).unwrap();
        match parse(&script) {
            Ok(script) => assert!(accepted && script.write_png(Vec::new()).is_ok(), "{name}"),
            Err(error) => {
                assert!(!accepted && line.is_none_or(|n| n == error.line), "{name}: {error}")
            }
        }
    }
}

#[test]
fn a_script_as_people_save_it_draws_the_same() {
    for text in [
        SQUARE.into(),
        SQUARE.to_uppercase(),
        SQUARE.replace('\n', "\r"),
        SQUARE.replace(' ', "\u{a0}"),
        format!("\u{feff}# é\r\n{}# the end", SQUARE.replace('\n', " \r\n\t")),
    ] {
        assert!(recognises(&text), "{text}");
        let image = parse(&text).unwrap().to_image().unwrap();
        assert_eq!(image.pixels(), SQUARE_PIXELS.map(Rgba::hex), "{text}");
    }
    assert!(!recognises("# %dhrender;\n1 1 1 box") && !recognises(""));
}

#[test]
fn counts_and_stack_depth_may_pass_the_originals_limits() {
    let (values, vertices) = ("0 0 0 ".repeat(20_000), "v ".repeat(20_000));
    let triangles = "0 1 19999 {ffffff} t ".repeat(20_000);
    parse(&format!("%dhrender;%dim 1 1;%shade triangle;{values}{vertices}{triangles}|;")).unwrap();
}

#[test]
fn an_error_points_at_the_first_fault_and_names_its_cause() {
    let long_zero = "0".repeat(65_535);
    for (body, culprit, cause) in [
        ("1 2 3{ff0000} v |;", "3{ff0000}", "needs a space"),
        ("1 2 6v |;", "6v", "not a whole number"),
        ("-2147483648 |;", "-2147483648", "out of range"),
        ("- |;", "-", "not a whole number"),
        (".5 |;", ".5", "means nothing"),
        ("0 0 0 v 0 0 0 {ffffff} t|;", "t|", "means nothing"),
        ("| ;", "|", "means nothing"),
        ("{ff0000\n} |;", "{ff0000", "not a colour"),
        ("1 2 \u{2212}3 v |;", "\u{2212}", "U+2212"),
        ("1 2 3 v \0 |;", "\0", "U+0000"),
        ("1 {ff0000} 3 v |;", "v", "needs `x y z` but has `1` `{ff0000}` `3`"),
        ("7 1 2 3 v |;", "7", "left over"),
        ("|; 1", "1", "only comments"),
        (&long_zero, &long_zero, "65534 bytes"),
        ("0 0 1 {ffffff} T 0 0 0 v oops |;", "T", "no vertex 1"),
        ("0 0 1 {ffffff} t 0 0 0 v oops 0 0 0 v |;", "oops", "means nothing"),
    ] {
        let text = format!("%dhrender;%dim 4 4;%shade triangle;\n{body}");
        let error = parse(&text).unwrap_err();
        assert_eq!((&text[error.span.clone()], error.line), (culprit, 2), "{error}");
        assert!(error.message.contains(cause), "{error}");
    }
}

#[test]
fn malformed_utf8_is_an_error_even_in_a_comment() {
    let text = decode(&[b"# caf\xe9 noir\n", SQUARE.as_bytes()].concat());
    assert!(recognises(&text));
    assert!(
        parse(&text)
            .unwrap_err()
            .to_string()
            .starts_with("line 1, column 6: this is not valid UTF-8")
    );
}

#[test]
fn a_picture_past_the_limits_is_an_error_at_its_size() {
    let script = |size: &str, triangles: usize| {
        let triangles = "0 1 2 {ffffff} t ".repeat(triangles);
        parse(&format!(
            "%dhrender;\n%dim {size};%shade triangle; 0 0 0 v 999999 0 0 v 0 999999 0 v {triangles}|;"
        ))
    };
    for (error, cause) in [
        (script("65537 65536", 0).unwrap_err(), "4294967296 pixels"),
        (script("20000 20000", 0).unwrap().to_image().unwrap_err(), "not a usable image size"),
        (script("65536 65536", 300).unwrap().renderer().err().unwrap(), "pixel tests"),
    ] {
        assert!(error.line == 2 && error.message.contains(cause), "{error}");
    }
}
