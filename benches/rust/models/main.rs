//! Model scripts, mesh files and welding.

use std::fmt::Write;
use std::io::Cursor;

use bench_harness::{Row, wanted};
use gridlit::format::{obj, stl};
use gridlit::scene::{DAffine3, DVec3, Material, Mesh, MeshBuilder, Scene};
use gridlit::script::model;

fn main() {
    for (suffix, times) in [("", 1), ("-x10", 10)] {
        let script = |name: &str, text: String| {
            let row = Row::new("models", format!("script-{name}{suffix}"), 1);
            row.alone(|| model::run(&text).expect("a valid script"));
        };
        let moves = "1.5 2 add 0.25 -3e-1 translate 10 20 30 rotate\n";
        script("million-words", format!("1 2 3 box\n{}", moves.repeat(100_000 * times)));
        let merges = "1 2 3 box 0 0 1 translate merge 1 0 0 translate\n";
        script("merges", format!("1 2 3 box\n{}", merges.repeat(10_000 * times)));
        let boxes = "1 1 1 box 3 [ 0 99 rand ] repeat translate merge";
        script("boxes", format!("1 1 1 box {} [ {boxes} ] repeat", 100_000 * times - 1));

        if let Some(bunny) = file("GRIDLIT_BUNNY", "/usr/share/glmark2/models/bunny.obj") {
            mesh_rows(suffix, &copies(&obj::read(&bunny).expect("a valid OBJ file"), times));
        }
    }
    let runaway = "1 sphere 1e9 [ 10 20 30 rotate ] repeat";
    Row::new("models", "script-runaway", 1)
        .alone(|| model::run(runaway).expect_err("the step limit"));
    if let Some(dragon) = file("GRIDLIT_DRAGON", "target/meshes/dragon.stl") {
        read_stl("read-stl-dragon", &dragon);
    }
}

fn file(variable: &str, default: &str) -> Option<Vec<u8>> {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..");
    let path = root.join(std::env::var(variable).unwrap_or_else(|_| default.to_owned()));
    std::fs::read(&path).inspect_err(|error| eprintln!("skipped {path:?}: {error}")).ok()
}

fn copies(mesh: &Mesh, count: usize) -> Scene {
    let mut scene = Scene::default();
    for copy in 0..count {
        let place = DAffine3::from_translation(DVec3::X * mesh.bounds().size().x * copy as f64);
        scene.add(mesh.transformed(&place), Material::default());
    }
    scene
}

fn mesh_rows(suffix: &str, scene: &Scene) {
    let name = |stem: &str| format!("{stem}-bunny{suffix}");
    let mut binary = Vec::new();
    stl::write(scene, &mut binary).expect("memory to write to");
    let mesh = stl::read(&binary).expect("a valid STL file");
    let triangles: Vec<_> = (0..mesh.triangles().len()).map(|index| mesh.corners(index)).collect();

    Row::new("models", name("write-stl"), 1)
        .alone(|| stl::write(scene, &mut Cursor::new(Vec::new())));
    Row::new("models", name("weld"), 1).alone(|| {
        let mut builder = MeshBuilder::default();
        triangles
            .iter()
            .try_for_each(|&corners| builder.add_polygon(corners))
            .map(|()| builder.build())
    });
    read_stl(&name("read-stl"), &binary);
    if wanted(&name("read-text-stl")) {
        read_stl(
            &name("read-text-stl"),
            text_stl(&triangles).expect("memory to write to").as_bytes(),
        );
    }
    if wanted(&name("read-obj")) {
        let text = obj_text(&mesh).expect("memory to write to");
        Row::new("models", name("read-obj"), 1)
            .alone(|| obj::read(text.as_bytes()).expect("a valid OBJ file"));
    }
}

/// Beside the library's own reading and welding, on which ours is built.
fn read_stl(name: &str, bytes: &[u8]) {
    if wanted(name) {
        let ours = || stl::read(bytes).expect("a valid STL file");
        let peer = || stl_io::read_stl(&mut Cursor::new(bytes)).expect("a valid STL file");
        assert_eq!(ours().triangles().len(), peer().faces.len());
        Row::new("models", name, 1).beside(ours, "stl_io", peer);
    }
}

fn text_stl(triangles: &[[DVec3; 3]]) -> Result<String, std::fmt::Error> {
    let mut text = String::from("solid bunny\n");
    for corners in triangles {
        text.push_str("  facet normal 0.000000e0 0.000000e0 1.000000e0\n    outer loop\n");
        for DVec3 { x, y, z } in corners {
            writeln!(text, "      vertex {x:.6e} {y:.6e} {z:.6e}")?;
        }
        text.push_str("    endloop\n  endfacet\n");
    }
    Ok(text + "endsolid bunny\n")
}

fn obj_text(mesh: &Mesh) -> Result<String, std::fmt::Error> {
    let mut text = String::new();
    for DVec3 { x, y, z } in mesh.vertices() {
        writeln!(text, "v {x:.6} {y:.6} {z:.6}")?;
    }
    for [a, b, c] in mesh.triangles() {
        writeln!(text, "f {} {} {}", a + 1, b + 1, c + 1)?;
    }
    Ok(text)
}
