use std::path::Path;

use gridlit::format::{obj, stl};
use gridlit::load::load;
use gridlit::scene::{DVec3, Mesh};

use crate::{outlines, scene, volume};

const FACET: &str = "facet normal 0 0 1\n outer loop\n  vertex 0 0 0\n  vertex 2 0 0\n  vertex 0 3 0\n endloop\nendfacet\n";
const CORNERS: &str = "v 0 0 0\nv 2 0 0\nv 0 3 0\n";

fn area(mesh: &Mesh) -> f64 {
    let corners = (0..mesh.triangles().len()).map(|triangle| mesh.corners(triangle));
    corners.map(|[a, b, c]| (b - a).cross(c - a).length() / 2.0).sum()
}

fn binary_stl(script: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    stl::write(&scene(script), &mut bytes).unwrap();
    bytes
}

/// The same text as editors and exporters save it.
fn spellings(text: &str) -> Vec<Vec<u8>> {
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        text.to_owned(),
        format!("\u{feff}{text}"),
        text.to_uppercase(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace(' ', " \t").replace('\n', " \n\n  "),
        text.trim_end().to_owned(),
    ];
    texts.map(String::into_bytes).into_iter().chain([utf16]).collect()
}

#[track_caller]
fn assert_refused(name: &str, bytes: impl AsRef<[u8]>, message: &str) {
    let error = load(name, bytes.as_ref()).unwrap_err().to_string();
    assert!(error.contains(message), "{error}");
}

#[test]
fn a_written_stl_reads_back_welded_and_outward() {
    let bytes = binary_stl("2 3 5 box 1 0 0 reflect");
    let mesh = stl::read(&bytes).unwrap();
    assert_eq!((bytes.len(), mesh.vertices().len(), volume(&mesh)), (84 + 12 * 50, 8, 30.0));
    assert_eq!(stl::read(&binary_stl("1 1000 1 prism")).unwrap().vertices().len(), 2000);
}

#[test]
fn binary_stl_may_start_with_solid_lack_its_count_or_trail_bytes() {
    let plain = binary_stl("2 3 5 box");
    let with = |at: usize, patch: &[u8]| {
        [&plain[..at], patch, plain.get(at + patch.len()..).unwrap_or(&[])].concat()
    };
    let nan_normal = with(84, &f32::NAN.to_le_bytes());
    for bytes in
        [with(0, b"solid part\nfacet"), with(80, &[0; 4]), with(plain.len(), b"\r\n"), nan_normal]
    {
        assert_eq!(volume(&stl::read(&bytes).unwrap()), 30.0);
    }
}

#[test]
fn text_stl_is_read_as_exporters_write_it() {
    let odd_facet =
        FACET.replace("0 0 1", "nan -1.#IND nan").replace("0 0 0", "-0\u{a0}0.0e+000 0");
    let text = format!(
        "solid\n{FACET}endsolid\nsolid empty\nendsolid\nsolid pièce\ncolor 1 0 0\n{odd_facet}end solid\n"
    );
    for bytes in spellings(&text) {
        let mesh = stl::read(&bytes).unwrap();
        assert_eq!((mesh.vertices().len(), area(&mesh)), (3, 6.0));
    }
}

#[test]
fn a_broken_stl_names_the_cause_and_place() {
    let mut binary = binary_stl("1 1 1 box");
    assert_refused("a.STL", &binary[..400], "promises 12 triangles, but it holds 6");
    binary[84 + 2 * 50 + 12..][..4].copy_from_slice(&f32::NAN.to_le_bytes());
    assert_refused("a.stl", binary, "triangle 3: the vertex [NaN");
    assert_refused("a.stl", format!("solid\n{FACET}{}", FACET.replace('2', "2,5")), "line 9: ");
    assert_refused("a.stl", format!("solid\n{FACET}{}", &FACET[..46]), "line 9: ");
    let late_fault =
        [FACET.repeat(2500), FACET.replace("endloop", "vertex 1 1 1"), FACET.repeat(9)];
    assert_refused("a.stl", format!("solid\n{}endsolid", late_fault.concat()), "line 17502: ");
    assert_refused("a.stl", format!("solid\n{FACET}{FACET}"), "line 9: no `endsolid`");
    let mut miscounted = binary_stl("1 1 1 box");
    miscounted[80] = 5;
    assert_refused("a.stl", miscounted, "counts 5 triangles, but it holds 12");
    assert_refused("a.stl", "<!doctype html>".repeat(9), "not an STL file");
    assert_refused("a.stl", "solid a\nendsolid a", "no triangles");
    assert_refused("a.stl", "", "no triangles");
    assert_refused("a.3ds", "MM\0\0", "neither a script nor an STL or OBJ mesh");
}

#[test]
fn obj_is_read_as_exporters_write_it() {
    let text = "# title\nmtllib C:\\missing\\\no one\nv 0 0 0 1 0 0 1\nv 2 0 0 # note\nv 0 3 0 1\nv nan 0 0\nvt 0\nvn nan\n\
        usemtl\nf 1/9 2//9 \\\n 3/9/9\nl 1 2\ng two\nv 0 0 0\nv 0 3 0\nv 0 0 4\nf -3 -2 -1\n";
    for bytes in spellings(text).into_iter().filter(|bytes| !bytes.contains(&b'\t')) {
        let mesh = obj::read(&bytes).unwrap();
        assert_eq!((mesh.vertices().len(), area(&mesh)), (4, 9.0));
    }
    for bytes in spellings(&format!("{CORNERS}f 1 2 3\n")) {
        assert_eq!(area(&obj::read(&bytes).unwrap()), 3.0);
    }
}

#[test]
fn obj_keeps_the_precision_of_survey_coordinates() {
    let mesh = obj::read(b"v 5000000.001 0 0\nv 5000000.002 0 0\nv 0 1 0\nf 1 2 3").unwrap();
    assert_eq!((mesh.vertices().len(), mesh.bounds().max.x), (3, 5_000_000.002));
}

#[test]
fn a_concave_face_keeps_its_area_outline_and_winding_from_any_first_corner() {
    let vertices =
        "v 0 0 0\nv 0 2 0\nv 0 4 0\nv 0 4 4\nv 0 3 4\nv 0 3 1\nv 0 1 1\nv 0 1 4\nv 0 0 4\n";
    for (first, step) in (0..9).flat_map(|first| [(first, 1), (first, 8)]) {
        let face: String = (0..9).map(|i| format!(" {}", (first + i * step) % 9 + 1)).collect();
        let mesh = obj::read(format!("{vertices}f{face}").as_bytes()).unwrap();
        let perimeter: f64 = outlines(&mesh).iter().map(|[a, b]| a.distance(*b)).sum();
        assert_eq!((area(&mesh), perimeter), (10.0, 22.0), "{face}");
        for [a, b, c] in (0..mesh.triangles().len()).map(|triangle| mesh.corners(triangle)) {
            assert_eq!((b - a).cross(c - a).x > 0.0, step == 1, "{face}");
        }
    }
}

#[test]
fn a_broken_obj_names_the_cause_and_line() {
    assert_refused("a.OBJ", "\r\nv 1,5 0 0", "line 2: a vertex needs three numbers");
    assert_refused(
        "a.obj",
        format!("{CORNERS}f 1 2 x\n\n"),
        "line 4: a face needs whole vertex numbers",
    );
    for index in ["4", "0", "-4", "-9223372036854775808"] {
        let text = format!("{CORNERS}f 1 2 3\nf 1 2 {index}\n\n");
        assert_refused("a.obj", text, &format!("line 5: the face names vertex {index}, but"));
    }
    assert_refused(
        "a.obj",
        format!("{CORNERS}v inf 0 0\nf 1 2 4"),
        "line 5: in this face, the vertex [inf",
    );
    assert_refused(
        "a.obj",
        format!("{CORNERS}f{}", " 1".repeat(20_001)),
        "more than 20000 corners",
    );
    assert_refused("a.obj", CORNERS, "no faces");
}

#[test]
fn each_kind_of_input_has_its_up_axis() {
    let up = |name: &str, bytes: &[u8]| load(name, bytes).unwrap().scene.up;
    assert_eq!(up("box.txt", b"1 1 1 box"), DVec3::NEG_Y);
    assert_eq!(up("box.Stl", &binary_stl("1 1 1 box")), DVec3::Z);
    assert_eq!(up("a.b.obj", format!("{CORNERS}f 1 2 3").as_bytes()), DVec3::Y);
}

#[test]
fn assimps_test_models_are_read_or_refused_with_a_cause() {
    let root = Path::new("/usr/share/assimp/models");
    if !root.exists() {
        assert!(std::env::var_os("CI").is_none(), "install Debian's assimp-testmodels");
        return eprintln!("skipped: Debian's assimp-testmodels is not installed");
    }
    let refusals = [
        ("point_cloud.obj", "no faces"),
        ("testline.obj", "no faces"),
        ("testpoints.obj", "no faces"),
        ("empty.obj", "no faces"),
        ("malformed.obj", "names vertex"),
        ("number_formats.obj", "needs three numbers"),
    ];
    let folders = ["OBJ", "STL", "invalid"].map(|folder| root.join(folder).read_dir().unwrap());
    for path in folders.into_iter().flatten().map(|entry| entry.unwrap().path()) {
        let (name, bytes) =
            (path.file_name().unwrap().to_str().unwrap(), std::fs::read(&path).unwrap());
        if let Some((_, cause)) = refusals.iter().find(|(refused, _)| *refused == name) {
            assert_refused(name, bytes, cause);
        } else if [".obj", ".stl"].iter().any(|kind| name.to_lowercase().ends_with(kind)) {
            let scene = load(name, &bytes).unwrap_or_else(|error| panic!("{name}: {error}")).scene;
            assert!(area(&scene.meshes(None)[0].1) > 0.0, "{name}");
        }
    }
    let spider = |name| stl::read(&std::fs::read(root.join("STL").join(name)).unwrap()).unwrap();
    let (text, binary) = (spider("Spider_ascii.stl"), spider("Spider_binary.stl"));
    assert_eq!((text.triangles().len(), binary.triangles().len()), (1368, 1368));
    assert!((area(&text) / area(&binary) - 1.0).abs() < 1e-5);
}
