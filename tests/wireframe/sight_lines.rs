//! Hidden-line removal against brute-force sight lines, on random models.

use fastrand::Rng;
use glam::{DAffine3, DVec3, Vec3Swizzles};
use gridlit::render::wireframe::{Edges, HiddenLines, Options, Stroke, Wireframe};
use gridlit::scene::{Camera, Detail, Mesh, Sphere};

use crate::models::*;
use crate::sight::Judge;

struct Case {
    meshes: Vec<Mesh>,
    /// The solids whose intersection lines are wanted, if any are.
    cutting: Vec<Mesh>,
    camera: Camera,
    /// Applied to the model and the camera alike, and unknown to the judge.
    transform: DAffine3,
    /// Applied to each vertex after that.
    round: fn(DVec3) -> DVec3,
}

impl Case {
    fn solids(meshes: Vec<Mesh>, camera: Camera) -> Self {
        let cutting = meshes.clone();
        Self { meshes, cutting, camera, transform: DAffine3::IDENTITY, round: |vertex| vertex }
    }

    fn mesh(triangles: &[[DVec3; 3]], camera: Camera) -> Self {
        Self { cutting: Vec::new(), ..Self::solids(vec![welded(triangles)], camera) }
    }

    fn draw(&self) -> Vec<Stroke> {
        let scene = scene_of(self.meshes.iter().map(|mesh| {
            let mesh = mesh.transformed(&self.transform);
            let rounded: Vec<DVec3> = mesh.vertices().iter().copied().map(self.round).collect();
            match rounded == mesh.vertices() {
                true => mesh,
                false => Mesh::new(rounded, mesh.triangles().to_vec()).unwrap(),
            }
        }));
        let intersections = !self.cutting.is_empty();
        let options = Options { edges: Edges::All, intersections, ..Options::default() };
        let view = moved_view(self.camera, &self.transform);
        Wireframe::new(&scene, None).draw(&view, &options).unwrap().visible
    }
}

/// `GRIDLIT_CASES` asks for a longer run.
fn check(make: impl Fn(&mut Rng) -> Case) {
    let cases = std::env::var("GRIDLIT_CASES").map_or(25, |count| count.parse().unwrap());
    let mut visible_points = 0;
    for seed in 0..cases {
        let rng = &mut Rng::with_seed(seed);
        let case = make(rng);
        let judge = Judge::new(&case.meshes, &case.cutting, case.camera.view(size()));
        let strokes = case.draw();
        let verdict = (judge.all_drawn_is_visible(&strokes, rng))
            .and_then(|()| judge.all_visible_is_drawn(&strokes, rng));
        visible_points += verdict.unwrap_or_else(|fault| panic!("seed {seed}: {fault}")) as u64;
    }
    assert!(visible_points > 5 * cases, "only {visible_points} points were checked");
}

#[test]
fn solids_that_cut_through_each_other() {
    check(|rng| Case::solids(tumbled_solids(rng), any_camera(rng)));
}

#[test]
fn the_connected_parts_of_one_mesh_cut_through_each_other() {
    check(|rng| {
        let solids = tumbled_solids(rng);
        Case { cutting: solids.clone(), ..Case::mesh(&triangles_of(&solids), any_camera(rng)) }
    });
}

#[test]
fn touching_coplanar_and_coincident_boxes() {
    check(|rng| Case::solids(lattice_boxes(rng), any_camera(rng)));
}

#[test]
fn boxes_seen_along_their_faces() {
    check(|rng| Case::solids(lattice_boxes(rng), lattice_camera(rng)));
}

#[test]
fn nothing_leaks_between_triangles_that_line_up_with_an_edge() {
    check(|rng| Case::mesh(&triangles_of(&lattice_boxes(rng)), lattice_camera(rng)));
}

#[test]
fn open_non_manifold_degenerate_and_miswound_meshes() {
    check(|rng| {
        let solids = if rng.bool() { lattice_boxes(rng) } else { tumbled_solids(rng) };
        let camera = if rng.bool() { lattice_camera(rng) } else { any_camera(rng) };
        Case::mesh(&damaged(rng, &triangles_of(&solids)), camera)
    });
}

#[test]
fn a_camera_among_and_inside_the_solids() {
    check(|rng| Case::solids(tumbled_solids(rng), inner_camera(rng)));
    check(|rng| Case::solids(lattice_boxes(rng), inner_camera(rng)));
    check(|rng| Case::mesh(&triangles_of(&tumbled_solids(rng)), inner_camera(rng)));
}

#[test]
fn models_of_any_scale_turned_any_way() {
    check(|rng| {
        let scale = DAffine3::from_scale(DVec3::splat(10f64.powi(rng.i32(-30..=30))));
        let (boxes, camera) = (lattice_boxes(rng), lattice_camera(rng));
        let case = match rng.bool() {
            true => Case::solids(boxes, camera),
            false => Case::mesh(&triangles_of(&boxes), camera),
        };
        Case { transform: scale * rotation(rng), ..case }
    });
}

#[test]
fn models_far_from_the_origin() {
    check(|rng| {
        let transform = DAffine3::from_translation(point(rng, 1e8)) * rotation(rng);
        Case { transform, ..Case::solids(lattice_boxes(rng), any_camera(rng)) }
    });
}

#[test]
fn faces_that_are_coplanar_only_to_single_precision() {
    check(|rng| Case {
        transform: rotation(rng),
        round: |vertex| vertex.as_vec3().as_dvec3(),
        ..Case::mesh(&triangles_of(&lattice_boxes(rng)), any_camera(rng))
    });
}

/// Fine meshes have cells with no silhouette in them, which take a short cut.
#[test]
fn smooth_meshes_that_hide_and_pass_through_themselves() {
    check(|rng| {
        let (globe, waves) =
            (Sphere::new(DVec3::ZERO, 3.0).tessellate(Detail::for_radius(20.0)), point(rng, 0.9));
        let warp = |p: DVec3| p + (p * waves + 1.0).map(f64::sin).yzx() * 2.0;
        let triangles: Vec<_> =
            triangles_of(&[globe]).iter().map(|corners| corners.map(warp)).collect();
        let camera = if rng.u8(0..4) == 0 { inner_camera(rng) } else { any_camera(rng) };
        let mut case = Case::mesh(&triangles, camera);
        case.meshes.push(Mesh::cuboid(point(rng, 4.0)));
        case
    });
}

#[test]
fn long_thin_triangles_side_by_side() {
    check(|rng| {
        let tube = Mesh::prism(1.0, 700, 7.0)
            .transformed(&(rotation(rng) * DAffine3::from_translation(DVec3::Z * -3.5)));
        let mut triangles = triangles_of(&[tube, Mesh::cuboid(point(rng, 4.0))]);
        triangles.retain(|_| rng.u8(0..8) > 0);
        Case::mesh(&triangles, any_camera(rng))
    });
}

#[test]
fn a_dense_cluster_beside_large_triangles() {
    check(|rng| {
        let mut triangles = triangles_of(&lattice_boxes(rng));
        let centre = point(rng, 3.0);
        triangles.extend((0..300).map(|_| {
            let place = centre + point(rng, 0.1);
            [(); 3].map(|()| place + point(rng, 0.02))
        }));
        Case::mesh(&triangles, any_camera(rng))
    });
}

#[test]
fn visible_and_hidden_pieces_add_up_to_the_whole_wireframe() {
    let length = |strokes: &[Stroke]| strokes.iter().map(|[a, b]| a.distance(*b)).sum::<f64>();
    for seed in 0..40 {
        let rng = &mut Rng::with_seed(seed);
        let wireframe = Wireframe::new(&scene_of(tumbled_solids(rng)), None);
        let view = if rng.bool() { any_camera(rng) } else { inner_camera(rng) }.view(size());
        let [whole, separated, removed] =
            [HiddenLines::Drawn, HiddenLines::Separated, HiddenLines::Removed].map(
                |hidden_lines| {
                    let options =
                        Options { hidden_lines, intersections: false, ..Options::default() };
                    wireframe.draw(&view, &options).unwrap()
                },
            );
        assert_eq!(separated.visible, removed.visible);
        let total = length(&separated.visible) + length(&separated.hidden);
        assert!((total - length(&whole.visible)).abs() < 1e-6, "seed {seed}");
    }
}
