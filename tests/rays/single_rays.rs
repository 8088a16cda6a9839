use gridlit::render::ray::RayCaster;
use gridlit::scene::{DVec3, Detail, Material, Ray, Scene, Shape, Sphere};

use crate::{jumble, scene};

/// Every distance at which the ray meets a shape, by the textbook formulas.
fn distances(shape: &Shape, ray: &Ray) -> Vec<f64> {
    match shape {
        Shape::Mesh(mesh) => (0..mesh.triangles().len())
            .filter_map(|triangle| {
                let [a, b, c] = mesh.corners(triangle);
                let system = gridlit::scene::DMat3::from_cols(b - a, c - a, -ray.direction);
                let [u, v, t] = (system.inverse() * (ray.origin - a)).to_array();
                (u >= 0.0 && v >= 0.0 && u + v <= 1.0).then_some(t)
            })
            .collect(),
        Shape::Sphere(sphere) => {
            let inverse = sphere.transform().inverse();
            let (o, d) =
                (inverse.transform_point3(ray.origin), inverse.transform_vector3(ray.direction));
            let root = (o.dot(d).powi(2) - d.dot(d) * (o.dot(o) - 1.0)).sqrt();
            [-root, root].map(|root| (root - o.dot(d)) / d.dot(d)).into()
        }
        Shape::Custom(_) => unreachable!("scripts make none"),
    }
}

#[test]
fn the_tree_finds_what_trying_every_shape_finds() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut point = || DVec3::new(random.f64(), random.f64(), random.f64()) * 16.0 - 8.0;
    for seed in 0..5 {
        let caster = RayCaster::new(jumble(seed, ""));
        for round in 0..600 {
            let ray = Ray::new(point(), if round < 60 { DVec3::AXES[round % 3] } else { point() });
            let all = caster.scene().renderables.iter().enumerate();
            let all = all.flat_map(|(i, part)| {
                distances(&part.shape, &ray).into_iter().map(move |t| (t, i))
            });
            let expected = all.filter(|&(t, _)| t >= 0.0).min_by(|a, b| a.0.total_cmp(&b.0));
            let found = caster.nearest_hit(&ray);
            assert_eq!(found.map(|found| found.object), expected.map(|(_, object)| object));
            if let (Some(found), Some((t, _))) = (found, expected) {
                assert!(
                    found.hit.point.abs_diff_eq(ray.at(t), 1e-9)
                        && found.hit.normal.is_normalized()
                );
            }
        }
    }
}

#[test]
fn no_ray_slips_through_a_corner_or_an_edge() {
    let centre = DVec3::new(0.3, -7.1, 1e3);
    let globe = Sphere::new(centre, 1.7).tessellate(Detail::for_radius(20.0));
    let mut scene = Scene::default();
    scene.add(globe.clone(), Material::default());
    let caster = RayCaster::new(scene);
    for [a, b, _] in (0..globe.triangles().len()).map(|triangle| globe.corners(triangle)) {
        for origin in [centre, centre + 0.37] {
            for aim in [a, a.midpoint(b), a.lerp(b, 1e-15)] {
                assert!(caster.nearest_hit(&Ray::new(origin, aim - origin)).is_some());
            }
        }
    }
}

#[test]
fn tangents_count_the_first_sphere_wins_ties_and_normals_point_outward() {
    let caster = RayCaster::new(scene("1 sphere 9 [ 1 sphere merge ] repeat"));
    let tangent = caster.nearest_hit(&Ray::new(DVec3::new(1.0, 0.0, -5.0), DVec3::Z)).unwrap();
    assert_eq!((tangent.object, tangent.hit.t, tangent.hit.normal), (0, 5.0, DVec3::X));
    let from_inside = caster.nearest_hit(&Ray::new(DVec3::ZERO, DVec3::Y)).unwrap();
    assert_eq!((from_inside.hit.t, from_inside.hit.normal), (1.0, DVec3::Y));
}

#[test]
fn an_ellipsoids_normal_is_its_gradient() {
    let caster = RayCaster::new(scene("1 sphere 2 1 1 scale"));
    let hit = caster.nearest_hit(&Ray::new(DVec3::new(1.2, 9.0, 0.0), DVec3::NEG_Y)).unwrap().hit;
    assert!(hit.normal.abs_diff_eq(DVec3::new(1.2 / 4.0, 0.8, 0.0).normalize(), 1e-12));
}

#[test]
fn a_flattened_sphere_is_a_disc_and_one_of_no_size_is_nothing() {
    let ray = Ray::new(DVec3::new(0.5, 0.1, -3.0), DVec3::Z);
    let distance =
        |script| RayCaster::new(scene(script)).nearest_hit(&ray).map(|found| found.hit.t as f32);
    assert_eq!((distance("1 sphere 1 1 0 scale"), distance("0 sphere")), (Some(3.0), None));
    assert_eq!(RayCaster::new(Scene::default()).nearest_hit(&ray), None);
}
