use std::collections::HashSet;
use std::f64::consts::PI;

use gridlit::image::Size;
use gridlit::scene::{CameraOptions, DVec3, Detail, Mesh, MeshError, Sphere};

use crate::{outlines, scene, volume};

/// Every side is walked once in each direction.
fn is_closed(mesh: &Mesh) -> bool {
    let sides = mesh.triangles().iter().flat_map(|&[a, b, c]| [(a, b), (b, c), (c, a)]);
    let sides: HashSet<_> = sides.collect();
    sides.len() == 3 * mesh.triangles().len() && sides.iter().all(|&(a, b)| sides.contains(&(b, a)))
}

#[test]
fn prisms_are_closed_with_the_stated_triangles_and_edges() {
    for sides in 3..70 {
        let (prism, n) = (Mesh::prism(2.0, sides, 3.0), f64::from(sides));
        assert!(is_closed(&prism), "{sides}");
        assert_eq!(prism.triangles().len(), 4 * sides as usize - 4);
        assert_eq!(outlines(&prism).len(), 2 * 3 * sides as usize);
        assert!((volume(&prism) - 6.0 * n * (2.0 * PI / n).sin()).abs() < 1e-9);
    }
}

#[test]
fn negative_lengths_and_mirrors_never_turn_a_solid_inside_out() {
    let solids =
        ["-1 2 3 box", "-1 -2 3 box", "-1 -2 -3 box", "1 5 -2 prism", "-1 5 2 prism", "-1 sphere"];
    for solid in solids {
        for change in
            ["", "1 2 3 reflect", "1 -1 1 scale", "clone merge 0 0 1 reflect 1 0 0 reflect"]
        {
            for (_, mesh) in scene(&format!("{solid} {change}")).meshes(None) {
                assert!(is_closed(&mesh) && volume(&mesh) > 1.0, "{solid} {change}");
            }
        }
    }
}

#[test]
fn a_tessellated_sphere_stays_within_a_fifth_of_a_pixel() {
    for radius in [0.5, 3.0, 20.0, 150.0, 1000.0] {
        let detail = Detail::for_radius(radius);
        let mesh = Sphere::new(DVec3::ZERO, radius).tessellate(detail);
        assert!(is_closed(&mesh) && mesh.triangles().len() == detail.triangle_count());
        for [a, b, c] in (0..mesh.triangles().len()).map(|triangle| mesh.corners(triangle)) {
            let plane_distance = (b - a).cross(c - a).normalize().dot(a);
            assert!((0.0..=0.2).contains(&(radius - plane_distance)), "{radius}");
        }
    }
}

#[test]
fn many_large_spheres_get_coarser_instead_of_exhausting_memory() {
    let (scene, size) =
        (scene("1 sphere 12 [ clone merge ] repeat"), Size::new(1920, 1080).unwrap());
    let view = scene.choose_camera(size, &CameraOptions::default()).unwrap().view(size);
    let triangles: usize =
        scene.meshes(Some(&view)).iter().map(|(_, mesh)| mesh.triangles().len()).sum();
    assert!((1_000_000..=4_000_000).contains(&triangles), "{triangles}");
}

#[test]
fn an_ellipsoid_has_tight_bounds() {
    let bounds = scene("1 sphere 3 1 1 scale 0 0 45 rotate").bounds();
    assert!(bounds.max.abs_diff_eq(DVec3::new(5f64.sqrt(), 5f64.sqrt(), 1.0), 1e-12));
}

#[test]
fn a_mesh_refuses_bad_vertices_and_indices() {
    assert_eq!(Mesh::new(vec![DVec3::X], vec![[0, 0, 1]]).unwrap_err(), MeshError::BadIndex(0));
    assert!(matches!(Mesh::new(vec![DVec3::NAN], vec![]), Err(MeshError::BadVertex(_))));
}
