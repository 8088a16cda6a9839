use gridlit::load::load;
use gridlit::scene::{Camera, DAffine3, DVec3, Material, Mesh, Scene, Shape, Sphere};

pub fn script(text: &str) -> Option<Scene> {
    Some(gridlit::script::model::run(text).expect("a valid script").scene)
}

pub fn two_spheres() -> Option<Scene> {
    script(include_str!("../../../examples/gallery/two-spheres.model"))
}

/// Spread over the view of [`two_spheres`], under its lights.
pub fn spheres(count: usize) -> Option<Scene> {
    let mut scene = Scene { renderables: Vec::new(), ..two_spheres()? };
    let mut random = fastrand::Rng::with_seed(1);
    let mut between = |low: f64, high: f64| low + (high - low) * random.f64();
    for _ in 0..count {
        let centre =
            DVec3::new(between(-0.5, 0.5), between(-0.28, 0.28), -1.0) * between(10.0, 30.0);
        let [red, green, blue] = [(); 3].map(|()| between(0.2, 1.0) as f32);
        scene.add(Sphere::new(centre, between(0.1, 0.5)), Material::new(red, green, blue));
    }
    Some(scene)
}

fn mesh_file(variable: &str, default: &str) -> Option<Scene> {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..");
    let path = root.join(std::env::var(variable).unwrap_or_else(|_| default.to_owned()));
    let bytes =
        std::fs::read(&path).inspect_err(|error| eprintln!("skipped {path:?}: {error}")).ok()?;
    Some(load(default, &bytes).expect("a valid mesh").scene)
}

pub fn bunny() -> Option<Scene> {
    mesh_file("GRIDLIT_BUNNY", "/usr/share/glmark2/models/bunny.obj")
}

pub fn dragon() -> Option<Scene> {
    let mut scene = mesh_file("GRIDLIT_DRAGON", "target/meshes/dragon.stl")?;
    scene.up = DVec3::Y;
    Some(scene)
}

pub fn ten_bunnies() -> Option<Scene> {
    let (one, mut scene) = (bunny()?, Scene::default());
    let Shape::Mesh(mesh) = &one.renderables[0].shape else { return None };
    for copy in 0..10 {
        let place = DVec3::new(f64::from(copy % 5), f64::from(copy / 5), 0.0) * one.bounds().size();
        scene.add(mesh.transformed(&DAffine3::from_translation(place)), Material::default());
    }
    Some(scene)
}

/// The camera stays on the bunny; the floor is ten thousand times as wide.
pub fn corner_of_floor() -> Option<Scene> {
    let mut scene = bunny()?;
    scene.camera = Some(crate::camera(&scene));
    let (corner, size) = (scene.bounds().min, scene.bounds().size());
    let floor = Mesh::cuboid(size * DVec3::new(-1e4, -0.1, -1e4));
    let near_corner = corner + size * DVec3::new(2.0, 0.0, 2.0);
    scene.add(
        floor.transformed(&DAffine3::from_translation(near_corner)),
        Material::new(0.6, 0.7, 0.5),
    );
    Some(scene)
}

pub fn camera_inside() -> Option<Scene> {
    let mut scene = bunny()?;
    let eye = scene.bounds().centre() - DVec3::Y * scene.bounds().size().y / 5.0;
    scene.camera = Camera::new(eye, eye + DVec3::new(-1.0, 0.3, 0.2), DVec3::Y, 90.0).ok();
    Some(scene)
}

pub fn boxes(count: usize) -> Option<Scene> {
    let reach = 15.0 * (count as f64 / 1000.0).cbrt();
    script(&format!(
        ": one  3 [ 1 5 rand ] repeat box  3 [ -{reach} {reach} rand ] repeat translate  3 [ 0.3 1 rand ] repeat color ;
        one {count} 1 sub [ one merge ] repeat"
    ))
}

/// Each fills the picture, and they are listed from back to front.
pub fn layers(count: usize) -> Option<Scene> {
    script(&format!(
        "0 0 0 box {count} [ 900 900 0.1 box  -450 -450 index -20 mul {count} div translate merge ] repeat
        20 10 -60  0 0 0  0 -1 0  50 camera"
    ))
}

pub fn coincident_boxes(count: usize) -> Option<Scene> {
    script(&format!("3 2 1 box {count} 1 sub [ 3 2 1 box merge ] repeat"))
}

/// Long thin triangles that cross the picture at a slant.
pub fn slivers(sides: usize) -> Option<Scene> {
    script(&format!("1 {sides} 4 prism  30 -70 10 rotate"))
}
