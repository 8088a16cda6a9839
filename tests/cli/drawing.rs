use std::io::{BufRead, BufReader, Write};

use crate::support::{assert_refused, output, start};

const ROW: &str = r#"{"from":[0.5,0.5],"to":[2.5,0.5]}"#;
const FILLED: &str = r#"{"from":[0.5,0.5],"to":[2.5,0.5],"pixels":[[0,0],[1,0]]}"#;

fn lines(arguments: &str) -> Vec<String> {
    output(arguments, "").lines().map(String::from).collect()
}

#[test]
fn a_line_is_a_picture_with_axis_numbers() {
    let expected = [
        "   -3 -2 -1  0  1  2  3",
        "-1  .  .  .  .  .  .  .",
        " 0  .  #  #  .  .  .  .",
        " 1  .  .  .  #  #  .  .",
        " 2  .  .  .  .  .  .  .",
        "",
        "4 pixels lit by diamond-exit at 8 bits, from (-2, 0) to (1, 1)",
    ];
    assert_eq!(lines("line -1.5 0.5 2.5 1.5"), expected);
}

#[test]
fn y_up_turns_the_picture_and_the_fill_rule_over() {
    let triangle = "triangle 0.5 0.5 3.5 0.5 0.5 3.5 --clip 3x3";
    assert_eq!(lines(triangle)[1..4], ["0 # # #", "1 # # .", "2 # . ."]);
    assert_eq!(lines(&format!("{triangle} --y-up"))[1..4], ["2 # . .", "1 # # .", "0 . . ."]);
}

#[test]
fn a_long_line_is_drawn_small() {
    let picture = lines("line 0 0 1e6 2e5");
    assert!(picture.len() < 80 && picture.iter().all(|line| line.chars().count() <= 80));
    assert!(picture.last().unwrap().starts_with("1000000 pixels"));
}

#[test]
fn negative_numbers_are_plain_arguments_in_any_spelling() {
    let row = output("line --format json -.5 -1e-3 -2E+0 -1 --algorithm Bresenham", "");
    assert_eq!(row.trim(), r#"{"from":[-0.5,-0.001],"to":[-2,-1],"pixels":[[-1,-1],[-2,-1]]}"#);
}

#[test]
fn anti_aliased_rows_have_coverage() {
    let row = output("line 0 0.75 1 0.75 --algorithm wu --format json", "");
    assert!(row.ends_with("\"pixels\":[[0,0],[0,1]],\"coverage\":[0.75,0.25]}\n"), "{row}");
}

#[test]
fn a_huge_shape_needs_a_clip() {
    for shape in ["line -2e9 0.5 2e9 0.5", "triangle -2e9 0 2e9 0 0 2e9"] {
        assert_refused(shape, "", 1, "use --clip");
        let clipped = output(&format!("{shape} --clip 2x1 --format json"), "");
        assert!(clipped.ends_with("\"pixels\":[[0,0],[1,0]]}\n"), "{clipped}");
    }
}

#[test]
fn bad_input_is_status_1_and_bad_usage_status_2() {
    for (arguments, status, cause) in [
        ("line NaN 0 1 1", 1, "NaN is not a finite number"),
        ("triangle 0 0 1 1 -inf 0", 1, "-inf is not a finite number"),
        ("line 0 0 3e9 0 --clip 4x4", 1, "out of range"),
        ("line 0 0 1e6 0 --algorithm dda", 1, "up to 262144 pixels"),
        ("line --batch absent.jsonl", 1, "absent.jsonl"),
        ("line --batch triangles_top_left.jsonl", 1, "line 1: this is a triangle"),
        ("line 0 0 1", 2, "<Y1>"),
        ("line 0 0 1 1 --batch -", 2, "cannot be used with"),
        ("line 0 0 1 1 --bits 9", 2, "choose 0 to 8"),
        ("line 0 0 1 1 --clip 64", 2, "640x480"),
        ("line 0 0 1 1 --algorithm bresenam", 2, "'bresenham'"),
        ("vectors --algorithm dda --fill top-left", 2, "cannot be used with"),
    ] {
        assert_refused(arguments, "", status, cause);
    }
    assert_refused("line --batch -", &format!("{ROW}\n\n{{}}"), 1, "standard input: line 3: ");
}

#[test]
fn a_batch_reproduces_the_vectors() {
    for (command, file) in [
        ("line", "diamond_exit"),
        ("line --algorithm parallelogram", "swiftshader_lines"),
        ("triangle", "triangles_top_left"),
    ] {
        let path = format!("{}/tests/data/{file}.jsonl", env!("CARGO_MANIFEST_DIR"));
        let expected =
            std::fs::read_to_string(path).unwrap().replace(".0,", ",").replace(".0]", "]");
        assert!(output(&format!("{command} --batch {file}.jsonl"), "") == expected, "{file}");
    }
}

#[test]
fn a_batch_keeps_other_fields_and_replaces_the_pixels() {
    let row = r#"{"pixels":[[9,9]],"id":[1,{}],"from":[0,0],"to":[0,0],"polyline":7}"#;
    let filled = r#"{"from":[0,0],"to":[0,0],"polyline":7,"id":[1,{}],"pixels":[]}"#;
    assert_eq!(output("line --batch -", row).trim(), filled);
}

#[test]
fn a_batch_can_be_utf_16_as_powershell_writes_it() {
    let text = format!("\u{feff}{ROW}\r\n");
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(output("line --batch -", bytes).trim(), FILLED);
}

#[test]
fn a_batch_answers_each_row_as_it_arrives() {
    let mut child = start("line --batch -");
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..2 {
        child.stdin.as_mut().unwrap().write_all(format!("{ROW}\n").as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), FILLED);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for arguments in ["line 0 0 9e7 1 --format json", "vectors --count 1000000000000"] {
        let mut child = start(arguments);
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}
