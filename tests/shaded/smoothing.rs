use gridlit::scene::{DVec3, Detail, Material, Mesh, Sphere};

use crate::*;

#[test]
fn a_coarse_globe_of_mixed_winding_gets_a_spheres_normals() {
    let globe = Sphere::new(DVec3::ZERO, 1.0).tessellate(Detail::for_radius(12.0));
    let mut triangles = globe.triangles().to_vec();
    triangles.iter_mut().step_by(3).for_each(|triangle| triangle.reverse());
    let mut scene = Scene::default();
    scene.add(Mesh::new(globe.vertices().to_vec(), triangles).unwrap(), Material::default());
    let scene = Arc::new(scene);

    // From close by, so that facets are large, slanted and clipped.
    let options = CameraOptions {
        eye: Some(DVec3::new(0.3, 0.2, 1.05)),
        target: Some(DVec3::X * 0.8),
        fov: Some(100.0),
        ..Default::default()
    };
    let camera = camera_of(&scene, options);
    let view = camera.view(size());
    let [flat, smooth] = [false, true].map(|smooth| {
        let frame = shaded(&scene, &camera, smooth);
        let seen = surfaces(&frame).iter().zip(0..).filter(|(surface, _)| !surface.is_sky());
        let errors = seen.map(|(surface, index)| {
            let ray = view.pixel_ray(index % WIDTH, index / WIDTH);
            let point = ray.at(f64::from(surface.depth) / ray.direction.dot(view.axes().z_axis));
            point.normalize().distance(surface.normal.as_dvec3())
        });
        errors.reduce(f64::max).unwrap()
    });
    assert!(flat > 0.1 && smooth < 0.01, "{flat} and {smooth}");
}

#[test]
fn sharp_edges_stay_sharp() {
    let scene = scene_of("1 2 3 box");
    let camera = camera_of(&scene, CameraOptions::default());
    let [flat, smooth] = [false, true].map(|smooth| shaded(&scene, &camera, smooth));
    let mut pairs = surfaces(&flat).iter().zip(surfaces(&smooth));
    assert!(pairs.all(|(flat, smooth)| flat.normal.abs_diff_eq(smooth.normal, 1e-5)));
}
