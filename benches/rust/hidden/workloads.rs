//! The models, each with its camera.

use std::collections::HashMap;
use std::path::PathBuf;

use bench_harness::{HEIGHT, WIDTH};
use fastrand::Rng;
use gridlit::format::{obj, stl};
use gridlit::image::Size;
use gridlit::scene::{Camera, DAffine3, DVec3, Material, Mesh, Scene, Sphere, View};

const FOV: f64 = 55.0;

pub struct Workload {
    pub scene: Scene,
    pub camera: Camera,
}

impl Workload {
    /// Seen along (4, 3, 2) from `distance` away.
    fn new(meshes: impl IntoIterator<Item = Mesh>, target: DVec3, distance: f64) -> Self {
        let mut scene = Scene::default();
        meshes.into_iter().for_each(|mesh| scene.add(mesh, Material::default()));
        let eye = target + DVec3::new(4.0, 3.0, 2.0).normalize() * distance;
        Self { scene, camera: Camera::new(eye, target, DVec3::Y, FOV).expect("a valid camera") }
    }

    pub fn view(&self) -> View {
        self.camera.view(Size::new(WIDTH, HEIGHT).expect("a valid size"))
    }
}

fn random_point(rng: &mut Rng) -> DVec3 {
    DVec3::new(rng.f64(), rng.f64(), rng.f64()) * 2.0 - 1.0
}

fn centred_box(centre: DVec3, sides: DVec3) -> Mesh {
    Mesh::cuboid(sides).transformed(&DAffine3::from_translation(centre - sides / 2.0))
}

/// Boxes with sides of 1 to 5 and centres within ±15 × `spread`.
pub fn boxes(count: usize, spread: f64) -> Workload {
    let rng = &mut Rng::with_seed(1);
    let mut next = || centred_box(random_point(rng) * 15.0 * spread, random_point(rng) * 2.0 + 3.0);
    Workload::new((0..count).map(|_| next()), DVec3::ZERO, 100.0 * spread)
}

pub fn coincident_boxes(count: usize) -> Workload {
    Workload::new(vec![centred_box(DVec3::ZERO, DVec3::ONE); count], DVec3::ZERO, 4.0)
}

/// Boxes of random sides around one centre, so that each overlaps all the others.
pub fn nested_boxes(count: usize) -> Workload {
    let rng = &mut Rng::with_seed(1);
    let boxes = (0..count).map(|_| centred_box(DVec3::ZERO, random_point(rng) * 0.5 + 1.0));
    Workload::new(boxes, DVec3::ZERO, 5.0)
}

/// Equal boxes, each a little out of place.
pub fn heaped_boxes(count: usize) -> Workload {
    let rng = &mut Rng::with_seed(1);
    let boxes = (0..count).map(|_| centred_box(random_point(rng) * 0.05, DVec3::ONE));
    Workload::new(boxes, DVec3::ZERO, 4.0)
}

pub fn spheres(count: usize) -> Workload {
    let (rng, mut workload) = (&mut Rng::with_seed(1), Workload::new([], DVec3::ZERO, 100.0));
    let size = (1000.0 / count as f64).cbrt();
    for _ in 0..count {
        let sphere = Sphere::new(random_point(rng) * 15.0, (0.5 + 1.5 * rng.f64()) * size);
        workload.scene.add(sphere, Material::default());
    }
    workload
}

/// Two cylinders that cross, made of long thin faces.
pub fn prisms(sides: u32) -> Workload {
    let upright = Mesh::prism(1.0, sides, 6.0);
    let upright = upright.transformed(&DAffine3::from_translation(DVec3::Z * -3.0));
    let across = DAffine3::from_rotation_x(1.3) * DAffine3::from_scale(DVec3::splat(0.8));
    Workload::new([upright.transformed(&across), upright], DVec3::ZERO, 12.0)
}

/// A cylinder as a file would give it: only triangles, with nothing to say that it is convex.
pub fn slivers(sides: u32) -> Workload {
    let prism = Mesh::prism(1.0, sides, 3.0);
    portrait(
        Mesh::new(prism.vertices().to_vec(), prism.triangles().to_vec()).expect("a valid mesh"),
    )
}

fn mesh_file(variable: &str, default: &str) -> Option<Vec<u8>> {
    let root = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../..");
    let path = root.join(std::env::var_os(variable).unwrap_or(default.into()));
    std::fs::read(&path).inspect_err(|error| eprintln!("skipped {}: {error}", path.display())).ok()
}

pub fn bunny() -> Option<Mesh> {
    let file = mesh_file("GRIDLIT_BUNNY", "/usr/share/glmark2/models/bunny.obj")?;
    Some(obj::read(&file).expect("a valid OBJ file"))
}

pub fn dragon_file() -> Option<Vec<u8>> {
    mesh_file("GRIDLIT_DRAGON", "target/meshes/dragon.stl")
}

pub fn dragon() -> Option<Mesh> {
    Some(stl::read(&dragon_file()?).expect("a valid STL file"))
}

/// A mesh that fills the picture.
pub fn portrait(mesh: Mesh) -> Workload {
    let bounds = mesh.bounds();
    Workload::new([mesh], bounds.centre(), 1.4 * bounds.size().length())
}

/// Ten copies in one mesh, scattered so that they hide parts of each other.
pub fn ten_copies(mesh: &Mesh) -> Mesh {
    let (rng, reach) = (&mut Rng::with_seed(1), mesh.bounds().size().max_element());
    let (mut vertices, mut triangles) = (Vec::new(), Vec::new());
    for _ in 0..10 {
        let (first, offset) = (vertices.len() as u32, random_point(rng) * reach);
        triangles.extend(mesh.triangles().iter().map(|corners| corners.map(|index| index + first)));
        vertices.extend(mesh.vertices().iter().map(|&vertex| vertex + offset));
    }
    Mesh::new(vertices, triangles).expect("a valid mesh")
}

/// Each triangle cut into nine: the same shape, with nearly ten times the triangles.
pub fn subdivided(mesh: &Mesh) -> Mesh {
    let (mut vertices, mut triangles, mut indices) = (Vec::new(), Vec::new(), HashMap::new());
    for &[a, b, c] in mesh.triangles() {
        let mut mean = |mut of: [u32; 3]| {
            of.sort_unstable();
            *indices.entry(of).or_insert_with(|| {
                vertices.push(of.iter().map(|&i| mesh.vertices()[i as usize]).sum::<DVec3>() / 3.0);
                vertices.len() as u32 - 1
            })
        };
        for [a, b, c] in [[a, b, c], [b, c, a], [c, a, b]] {
            let [corner, ab, ba, ac, middle] =
                [[a, a, a], [a, a, b], [a, b, b], [a, a, c], [a, b, c]].map(&mut mean);
            triangles.extend([[corner, ab, ac], [ab, middle, ac], [ab, ba, middle]]);
        }
    }
    Mesh::new(vertices, triangles).expect("a valid mesh")
}

/// The mesh covers a few pixels, in one corner of a floor 300 times its size.
pub fn in_a_corner(mesh: Mesh) -> Workload {
    let bounds = mesh.bounds();
    let side = 300.0 * bounds.size().max_element();
    let floor = Mesh::cuboid(DVec3::new(side, -1.0, side));
    let floor = floor.transformed(&DAffine3::from_translation(bounds.min));
    let centre = floor.bounds().centre();
    Workload::new([mesh, floor], centre, 2.0 * side)
}

pub fn from_inside(mesh: Mesh) -> Workload {
    let bounds = mesh.bounds();
    let target = bounds.centre() - DVec3::Y * bounds.size().y / 5.0;
    Workload::new([mesh], target, bounds.size().length() / 20.0)
}
