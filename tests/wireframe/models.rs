//! Random models and views.

use std::collections::HashMap;

use fastrand::Rng;
use glam::{DAffine3, DQuat, DVec3};
use gridlit::image::Size;
use gridlit::scene::{Camera, Material, Mesh, Scene, Sphere, View};

pub fn size() -> Size {
    Size::new(800, 600).unwrap()
}

/// A point with each coordinate within ±`reach`.
pub fn point(rng: &mut Rng, reach: f64) -> DVec3 {
    (DVec3::new(rng.f64(), rng.f64(), rng.f64()) * 2.0 - 1.0) * reach
}

pub fn whole_point(rng: &mut Rng, range: std::ops::RangeInclusive<i32>) -> DVec3 {
    DVec3::from([(); 3].map(|()| f64::from(rng.i32(range.clone()))))
}

pub fn rotation(rng: &mut Rng) -> DAffine3 {
    DAffine3::from_quat(DQuat::from_scaled_axis(point(rng, 3.0)))
}

/// Boxes, prisms and coarse spheres that cut through each other, within about ±5.
pub fn tumbled_solids(rng: &mut Rng) -> Vec<Mesh> {
    let solid = |rng: &mut Rng| {
        let mesh = match rng.u8(0..4) {
            0 => Mesh::prism(0.5 + rng.f64(), rng.u32(3..48), 0.5 + 3.0 * rng.f64()),
            1 => Sphere::new(DVec3::ZERO, 0.5 + rng.f64())
                .tessellate(gridlit::scene::Detail::for_radius(4.0)),
            _ => Mesh::cuboid(point(rng, 1.2) + 1.7),
        };
        mesh.transformed(&(DAffine3::from_translation(point(rng, 2.0)) * rotation(rng)))
    };
    (0..rng.usize(2..7)).map(|_| solid(rng)).collect()
}

/// Boxes with whole corners: they touch, share planes, coincide, and may be flat.
pub fn lattice_boxes(rng: &mut Rng) -> Vec<Mesh> {
    let cuboid = |rng: &mut Rng| {
        let least_side = i32::from(rng.u8(0..8) > 0);
        let mesh = Mesh::cuboid(whole_point(rng, least_side..=3));
        mesh.transformed(&DAffine3::from_translation(whole_point(rng, -3..=1)))
    };
    (0..rng.usize(2..12)).map(|_| cuboid(rng)).collect()
}

pub fn scene_of(meshes: impl IntoIterator<Item = Mesh>) -> Scene {
    let mut scene = Scene::default();
    meshes.into_iter().for_each(|mesh| scene.add(mesh, Material::default()));
    scene
}

pub fn triangles_of(meshes: &[Mesh]) -> Vec<[DVec3; 3]> {
    meshes.iter().flat_map(|mesh| (0..mesh.triangles().len()).map(|i| mesh.corners(i))).collect()
}

/// One mesh with shared vertices, as a file would give.
pub fn welded(triangles: &[[DVec3; 3]]) -> Mesh {
    let (mut vertices, mut indices) = (Vec::new(), HashMap::new());
    let mut index_of = |point: DVec3| {
        *indices.entry((point + 0.0).to_array().map(f64::to_bits)).or_insert_with(|| {
            vertices.push(point);
            vertices.len() as u32 - 1
        })
    };
    let triangles = triangles.iter().map(|corners| corners.map(&mut index_of)).collect();
    Mesh::new(vertices, triangles).unwrap()
}

/// With holes, reversed and repeated triangles, fins, and triangles without area.
pub fn damaged(rng: &mut Rng, triangles: &[[DVec3; 3]]) -> Vec<[DVec3; 3]> {
    let damage = |&[a, b, c]: &[DVec3; 3]| match rng.u8(0..16) {
        0 => vec![],
        1 => vec![[a, b, c], [c, b, a]],
        2 => vec![[a, b, c], [a, a, b]],
        3 => vec![[a, b, c], [a, b, c + whole_point(rng, -1..=1)]],
        4 => vec![[a, a.midpoint(b), c], [a.midpoint(b), b, c], [a, b, a.midpoint(b)]],
        5..10 => vec![[a, c, b]],
        _ => vec![[a, b, c]],
    };
    triangles.iter().flat_map(damage).collect()
}

pub fn camera(eye: DVec3, target: DVec3, fov: f64, orthographic: bool) -> Camera {
    let upright = |up| Camera::new(eye, target, up, fov);
    upright(DVec3::Y).or(upright(DVec3::Z)).unwrap().with_orthographic(orthographic)
}

/// From outside, in no special direction.
pub fn any_camera(rng: &mut Rng) -> Camera {
    camera(point(rng, 1.0).normalize() * 14.0, point(rng, 1.0), 50.0, rng.bool())
}

/// Along an axis or a diagonal of the lattice, so that edges line up and faces are edge-on.
pub fn lattice_camera(rng: &mut Rng) -> Camera {
    let direction = std::iter::repeat_with(|| whole_point(rng, -1..=1));
    let direction = { direction }.find(|direction| *direction != DVec3::ZERO).unwrap();
    let target = whole_point(rng, -1..=1);
    camera(target + direction * 12.0, target, 50.0, rng.bool())
}

/// From among the solids, and often inside one.
pub fn inner_camera(rng: &mut Rng) -> Camera {
    camera(point(rng, 2.0), point(rng, 6.0), 100.0, rng.u8(0..4) == 0)
}

/// The view of a model that has been moved by `transform`.
pub fn moved_view(camera: Camera, transform: &DAffine3) -> View {
    let [eye, target] = [camera.eye(), camera.target()].map(|p| transform.transform_point3(p));
    let moved = Camera::new(eye, target, transform.transform_vector3(camera.up()), camera.fov());
    moved.unwrap().with_orthographic(camera.is_orthographic()).view(size())
}
