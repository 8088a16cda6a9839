use std::io::Write;

use crate::support::{assert_refused, feed, output, start};

const GAP: &str = r#"{"from":[0.5,0.5],"to":[3.5,0.5],"pixels":[[0,0],[2,0]]}"#;

#[test]
fn our_own_pixels_are_exact() {
    for (command, rule) in [
        ("line", "--algorithm diamond-exit"),
        ("line", "--algorithm wu --bits 2"),
        ("triangle", "--fill bottom-left"),
    ] {
        let cases = output(&format!("vectors {rule} --count 500 --seed 3"), "");
        let drawn = output(&format!("{command} --batch - {rule} --y-up"), cases);
        let report = output(&format!("check - {rule} --y-up --exact --format json"), drawn);
        assert_eq!(report.lines().last(), Some(r#"{"exact":500,"permitted":0,"violating":0}"#));
    }
}

#[test]
fn llvmpipe_passes_unless_it_must_be_exact() {
    let report = output("check llvmpipe_lines.jsonl --format json", "");
    assert_eq!(report.lines().last(), Some(r#"{"exact":537,"permitted":63,"violating":0}"#));
    assert!(report.lines().all(|line| serde_json::from_str::<serde_json::Value>(line).is_ok()));
    assert_eq!(feed("check llvmpipe_lines.jsonl --exact", "").status, 1);
}

#[test]
fn the_first_row_chooses_the_default_rule() {
    let report = output("check triangles_top_left.jsonl", "");
    assert!(report.ends_with("top-left at 8 bits: 260 exact, 0 permitted, 0 violating\n"));
}

#[test]
fn a_violation_is_named_placed_and_drawn() {
    let outcome = feed("check -", format!("\n{GAP}"));
    assert_eq!(outcome.status, 1);
    for part in ["Gap (1 violating)", "(line 2): (0.5, 0.5) → (3.5, 0.5)", "0 # o # ."] {
        assert!(outcome.out.contains(part), "{}", outcome.out);
    }
}

#[test]
fn a_violation_fails_even_if_the_report_is_not_read() {
    let mut child = start("check -");
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(GAP.as_bytes()).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn what_cannot_be_checked_does_not_pass() {
    assert_refused("check -", "\n", 1, "no rows");
    assert_refused(
        "check -",
        r#"{"from":[0,0],"to":[1,1]}"#,
        1,
        r#"line 1: the row has no "pixels""#,
    );
    assert_refused("check - --fill top-left", GAP, 1, "line 1: this is a line");
    assert_refused("check -", r#"{"from":[0,0],"to":[2e9,1],"pixels":[]}"#, 1, "too large");
}

#[cfg(target_os = "linux")]
#[test]
fn a_million_vectors_are_checked_in_flat_memory() {
    let drawn = output("line --batch - --algorithm parallelogram", output("vectors", ""));
    let mut child = start("check - --format json");
    let peaks: Vec<u64> = (0..100)
        .map(|_| {
            child.stdin.as_mut().unwrap().write_all(drawn.as_bytes()).unwrap();
            let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
            let mut after = status.split_whitespace().skip_while(|&word| word != "VmHWM:");
            after.nth(1).unwrap().parse().unwrap()
        })
        .collect();
    assert!(peaks[99] < peaks[4] + 1024, "peak memory grew, in kB: {peaks:?}");

    let report = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    let counts: serde_json::Map<_, _> =
        serde_json::from_str(report.lines().last().unwrap()).unwrap();
    assert_eq!(counts.values().filter_map(serde_json::Value::as_u64).sum::<u64>(), 1_000_000);
}

#[test]
fn code_that_clips_passes_on_cases_within_its_screen() {
    for (command, rule) in [("line", "--algorithm diamond-exit"), ("triangle", "--fill top-left")] {
        let cases = output(&format!("vectors {rule} --count 500 --within 8x8"), "");
        let drawn = output(&format!("{command} --batch - --clip 8x8"), cases);
        assert!(output("check - --exact", drawn).contains("500 exact"));
    }
    assert_refused("vectors --within 2x2", "", 2, "8x8");
}

#[test]
fn a_right_rule_with_other_settings_is_recognised() {
    let drawn = output("line --batch - --y-up --bits 4", output("vectors --count 500", ""));
    let expected = "Closest to diamond-exit at 4 bits with y up: the same pixels in 500 of 500";
    assert!(feed("check -", drawn).out.contains(expected));
}
