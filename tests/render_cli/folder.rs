//! An empty folder to run commands in.

use std::fs;
use std::io::Cursor;
use std::path::PathBuf;
use std::process::Command;

pub struct Folder(tempfile::TempDir);

pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    /// Holds `script` as `model.txt`.
    pub fn with(script: &str) -> Self {
        let folder = Self(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        folder.write("model.txt", script);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridlit"));
        let output =
            command.args(arguments.split_whitespace()).current_dir(&self.0).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
        Outcome { status: output.status.code().unwrap(), stdout, stderr }
    }

    /// Runs a command that must succeed without a word on standard error.
    pub fn succeed(&self, arguments: &str) -> String {
        let Outcome { status, stdout, stderr } = self.run(arguments);
        assert_eq!((status, &*stderr), (0, ""), "{arguments}");
        stdout
    }

    /// Renders `model.txt` to a file with this extension, and returns the file.
    pub fn render(&self, extension: &str, options: &str) -> Vec<u8> {
        self.succeed(&format!("render model.txt -o out.{extension} {options}"));
        self.read(&format!("out.{extension}"))
    }

    pub fn segments(&self, options: &str) -> Vec<[f64; 4]> {
        let mut file: serde_json::Value =
            serde_json::from_slice(&self.render("json", options)).unwrap();
        serde_json::from_value(file["segments"].take()).unwrap()
    }

    /// The red, green and blue of each pixel.
    pub fn pixels(&self, options: &str) -> Vec<[u8; 3]> {
        let mut file =
            png::Decoder::new(Cursor::new(self.render("png", options))).read_info().unwrap();
        let mut bytes = vec![0; file.output_buffer_size().unwrap()];
        file.next_frame(&mut bytes).unwrap();
        bytes.chunks(4).map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect()
    }
}
