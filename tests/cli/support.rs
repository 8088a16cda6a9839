use std::io::Write;
use std::process::{Child, Command, Stdio};

pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub error: String,
}

/// Starts gridlit in tests/data, with the words of `arguments` and three pipes.
pub fn start(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridlit"));
    command
        .args(arguments.split(' '))
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn feed(arguments: &str, input: impl AsRef<[u8]> + Send) -> Outcome {
    let mut child = start(arguments);
    let mut pipe = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The command may refuse a row and leave the rest unread.
        scope.spawn(move || pipe.write_all(input.as_ref()).ok());
        child.wait_with_output().unwrap()
    });
    let [out, error] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    Outcome { status: output.status.code().unwrap(), out, error }
}

/// The output of a command that must succeed.
#[track_caller]
pub fn output(arguments: &str, input: impl AsRef<[u8]> + Send) -> String {
    let Outcome { status, out, error } = feed(arguments, input);
    assert_eq!((status, &*error), (0, ""), "{arguments}");
    out
}

#[track_caller]
pub fn assert_refused(arguments: &str, input: &str, expected_status: i32, cause: &str) {
    let Outcome { status, error, .. } = feed(arguments, input);
    assert!(status == expected_status && error.contains(cause), "{arguments}: {status}, {error}");
}
