//! `gridlit info`.

use crate::folder::Folder;

#[test]
fn info_counts_and_measures() {
    let folder = Folder::with("2 3 5 box clone 2 0 0 translate merge 0.1 -3 0.2 translate");
    assert_eq!(
        folder.succeed("info model.txt"),
        "triangles  24\nedges      20\nmin        0.1, -3, 0.2\nmax        4.1, 0, 5.2\n"
    );
    folder.write("box.txt", "2 3 -5 box");
    assert_eq!(
        folder.succeed("info box.txt --format json"),
        "{\"triangles\":12,\"edges\":12,\"min\":[0.0,0.0,-5.0],\"max\":[2.0,3.0,0.0]}\n"
    );
}

#[test]
fn a_model_keeps_its_numbers_through_stl() {
    let folder = Folder::with("2 3 5 box");
    folder.succeed("render model.txt -o BOX.STL");
    assert_eq!(folder.succeed("info BOX.STL"), folder.succeed("info model.txt"));
    assert!(folder.succeed("info BOX.STL --edges all").contains("edges      18"));
}

#[test]
fn leftover_objects_get_a_warning_apart_from_the_answer() {
    let outcome = Folder::with("1 1 1 box 2 2 2 box").run("info model.txt --format json");
    assert_eq!(outcome.status, 0);
    assert!(outcome.stdout.starts_with("{\"triangles\":12,"));
    assert!(outcome.stderr.starts_with("warning: model.txt: ") && outcome.stderr.contains("merge"));
}
