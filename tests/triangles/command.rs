use std::fs;
use std::path::Path;
use std::process::Command;

use gridlit::image::Rgba;

use crate::png_output::decode;
use crate::scripts::{SQUARE, SQUARE_PIXELS};

/// Runs `dhrender` over an earlier file called `out`. Gives the status, the messages and that file.
fn dhrender(out: &str, script: &str) -> (Option<i32>, String, Vec<u8>) {
    let folder = tempfile::tempdir_in(Path::new(env!("CARGO_TARGET_TMPDIR"))).unwrap();
    fs::write(folder.path().join("script.txt"), script).unwrap();
    fs::write(folder.path().join(out), "earlier").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_dhrender"));
    let output = command.current_dir(&folder).args([out, "script.txt"]).output().unwrap();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2, "no draft is left behind");
    let file = fs::read(folder.path().join(out)).unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap(), file)
}

#[test]
fn success_replaces_the_file() {
    let (status, messages, file) = dhrender("out.PNG", SQUARE);
    assert_eq!((status, messages.as_str()), (Some(0), ""));
    assert_eq!(decode(&file).pixels(), SQUARE_PIXELS.map(Rgba::hex));
}

#[test]
fn an_error_shows_its_place_and_keeps_the_file() {
    let (status, messages, file) = dhrender("out.png", &SQUARE.replace("{ff0000}", "{f00}"));
    assert_eq!((status, &file[..]), (Some(1), &b"earlier"[..]));
    assert!(
        messages.contains("line 4, column 25") && messages.contains("4 0 1 {f00} v"),
        "{messages}"
    );
}

#[test]
fn a_name_that_is_not_png_is_refused() {
    let (status, messages, file) = dhrender("out.txt", SQUARE);
    assert_eq!((status, &file[..]), (Some(2), &b"earlier"[..]));
    assert!(messages.contains("must end in .png"), "{messages}");
}
