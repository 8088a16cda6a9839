//! Bad usage and bad input.

use crate::folder::Folder;

#[test]
fn bad_usage_exits_with_2_and_names_the_cause() {
    let folder = Folder::with("1 1 1 box");
    for (options, cause) in [
        ("", "--output"),
        ("-o out.gif", ".png, .bmp, .svg"),
        ("-o out.png --size 0x10", "usable image size"),
        ("-o out.png --size 100", "1920x1080"),
        ("-o out.png --size 99999x99999", "usable image size"),
        ("-o out.png --eye 1,2", "three numbers"),
        ("-o out.png --eye 1,2,nan", "three numbers"),
        ("-o out.png --eye 1,1,1 --target 1,1,1", "same point"),
        ("-o out.png --eye 0,0,9 --target 0,0,0 --up z", "another up"),
        ("-o out.png --fov -5", "field of view"),
        ("-o out.png --fov 40 --ortho", "cannot be used with"),
        ("-o out.png --algorithm pencil", "diamond-exit"),
        ("-o out.png --crease-angle 181", "0 to 180"),
        ("-o out.png --threads 0", "1..=1024"),
        ("-o out.png --ink red", "hex digits"),
        ("-o out.png --mode rays --samples 9", "1 to 8"),
        ("-o out.png --shadows", "--mode rays"),
        ("-o out.png --paper a4", ".svg"),
        ("-o out.svg --paper b4", "letter"),
        ("-o out.svg --paper a4 --margin 105", "does not fit"),
        ("-o out.svg --paper a4 --margin -1", "does not fit"),
        ("-o out.svg --mode rays", "hold lines"),
    ] {
        let outcome = folder.run(&format!("render model.txt {options}"));
        assert_eq!(outcome.status, 2, "{options}: {}", outcome.stderr);
        assert!(outcome.stderr.contains(cause), "{options}: {}", outcome.stderr);
    }
}

#[test]
fn bad_input_exits_with_1_and_leaves_the_earlier_output() {
    let folder = Folder::with("1 2 3 box\n1 1 1 tranlsate");
    folder.write("cut.stl", [0; 90]);
    folder.write("crowd.txt", "1 1 1 box 4600 [ 1 0 1 rand 1 box merge ] repeat");
    folder.write("triangles.txt", "%dhrender; %dim 8 8; %shade triangle;\n0 0 v |;");
    folder.write("out.png", "earlier");
    for (input, cause) in [
        ("model.txt", "model.txt: line 2, column 7"),
        ("missing.txt", "cannot read missing.txt"),
        (".", "cannot read ."),
        ("cut.stl", "cut.stl: "),
        ("crowd.txt", "--no-intersections"),
        ("triangles.txt", "triangles.txt: line 2"),
    ] {
        let outcome = folder.run(&format!("render {input} -o out.png"));
        assert_eq!(outcome.status, 1, "{input}");
        assert!(outcome.stderr.contains(cause), "{input}: {}", outcome.stderr);
        assert_eq!(folder.read("out.png"), b"earlier");
    }
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 5, "no draft is left");
}

#[test]
fn the_input_is_never_replaced() {
    let folder = Folder::with("1 1 1 box");
    folder.render("stl", "");
    assert_eq!(folder.run("render out.stl -o ./out.stl").status, 2);
}

#[test]
fn help_has_examples() {
    for command in ["render", "info"] {
        let help = Folder::with("").succeed(&format!("{command} --help"));
        assert!(help.contains(&format!("Examples:\n  gridlit {command} ")));
    }
}
