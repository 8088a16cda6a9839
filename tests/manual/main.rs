//! Runs the `sh` blocks of each page of the manual, in order, in an empty folder. A `text` block
//! that directly follows one must be what it prints. Links between pages must lead somewhere.

#![cfg(unix)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let docs = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    docs.chain([root.join("README.md"), root.join("pkg/README.md")]).collect()
}

/// Each `sh` block, with the output that the page shows for it.
fn commands(page: &str) -> Vec<(&str, Option<&str>)> {
    let parts: Vec<&str> = page.split("```").collect();
    let blocks = (1..parts.len()).step_by(2);
    let command = |i: usize| {
        let adjacent = parts.get(i + 2).filter(|_| parts[i + 1].trim().is_empty());
        Some((
            parts[i].strip_prefix("sh\n")?,
            adjacent.and_then(|next| next.strip_prefix("text\n")),
        ))
    };
    blocks.filter_map(command).collect()
}

#[test]
fn the_commands_run_and_print_what_is_shown() {
    let programs = Path::new(env!("CARGO_BIN_EXE_gridlit")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    let mut count = 0;
    for page in pages() {
        let folder = tempfile::tempdir().unwrap();
        for (script, shown) in commands(&fs::read_to_string(&page).unwrap()) {
            let mut shell = Command::new("bash");
            let output = shell
                .args(["-ec", script])
                .env("PATH", &path)
                .current_dir(&folder)
                .output()
                .unwrap();
            let [printed, errors] =
                [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
            assert!(output.status.success(), "{}:\n{script}\n{printed}{errors}", page.display());
            if let Some(shown) = shown {
                let lines = |text: &str| {
                    text.lines().map(|line| line.trim_end().to_owned()).collect::<Vec<_>>()
                };
                assert_eq!(lines(&printed), lines(shown), "{}:\n{script}", page.display());
            }
            count += 1;
        }
    }
    assert!(count > 10, "only {count} commands were found");
}

#[test]
fn the_links_lead_to_files() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.starts_with("http")) {
            assert!(page.with_file_name(target).exists(), "{} links to {target}", page.display());
        }
    }
}
