use gridlit::image::Size;
use gridlit::scene::{Bounds, Camera, CameraError, CameraOptions, DVec2, DVec3, Pivot, Scene};

use crate::scene;

fn size() -> Size {
    Size::new(720, 480).unwrap()
}

fn ostrich_camera() -> Camera {
    Camera::new(DVec3::ZERO, DVec3::Z * 50.0, DVec3::NEG_Y, Camera::DEFAULT_FOV).unwrap()
}

fn on_screen(camera: &Camera, size: Size, point: DVec3) -> DVec2 {
    camera.view(size).project(camera.view(size).to_view(point))
}

#[test]
fn focal_length_projects_as_in_ostrich() {
    assert!((ostrich_camera().focal_length() - 10.0).abs() < 1e-12);
    let camera = ostrich_camera().with_focal_length(7.0);
    let expected = DVec2::new(360.0 + 80.0 * 7.0 * 3.0 / 20.0, 240.0 - 80.0 * 7.0 * 2.0 / 20.0);
    assert!(on_screen(&camera, size(), DVec3::new(3.0, -2.0, 20.0)).abs_diff_eq(expected, 1e-9));
}

#[test]
fn a_pixels_ray_projects_back_to_its_centre() {
    for orthographic in [false, true] {
        let camera = Camera::new(DVec3::new(4.0, 3.0, 2.0), DVec3::ONE, DVec3::Z, 70.0).unwrap();
        let camera = camera.with_orthographic(orthographic);
        let point = camera.view(size()).pixel_ray(700, 13).at(9.0);
        assert!(on_screen(&camera, size(), point).abs_diff_eq(DVec2::new(700.5, 13.5), 1e-9));
    }
}

#[test]
fn impossible_cameras_are_refused_also_when_deserialized() {
    let (x, y, zero) = (DVec3::X, DVec3::Y, DVec3::ZERO);
    assert_eq!(Camera::new(x, x, y, 50.0), Err(CameraError::EyeAtTarget));
    assert_eq!(Camera::new(y, zero, y, 50.0), Err(CameraError::UpAlongSight));
    assert_eq!(Camera::new(x, zero, zero, 50.0), Err(CameraError::UpAlongSight));
    assert_eq!(Camera::new(x, zero, y, 180.0), Err(CameraError::FieldOfView(180.0)));
    assert_eq!(Camera::new(DVec3::NAN, zero, y, 50.0), Err(CameraError::OutOfRange));

    let json = serde_json::to_string(&ostrich_camera()).unwrap();
    assert_eq!(serde_json::from_str::<Camera>(&json).unwrap(), ostrich_camera());
    assert!(serde_json::from_str::<Camera>(&json.replace("50.0", "0.0")).is_err());
}

#[test]
fn moves_turn_and_shift_the_model_in_view_space() {
    let (camera, point) = (ostrich_camera(), DVec3::new(1.0, 2.0, 53.0));
    let quarter = DVec3::Y * std::f64::consts::FRAC_PI_2;
    let cases = [
        (camera.turned(quarter, Pivot::Free), DVec3::new(53.0, 2.0, -1.0)),
        (camera.turned(quarter, Pivot::Orbit), DVec3::new(3.0, 2.0, 49.0)),
        (camera.shifted(DVec3::new(5.0, 6.0, -7.0), Pivot::Free), DVec3::new(6.0, 8.0, 46.0)),
        (camera.shifted(DVec3::Z * -1e9, Pivot::Orbit), DVec3::new(1.0, 2.0, 28.0)),
        (camera.shifted(DVec3::NAN, Pivot::Free), point),
    ];
    for (moved, expected) in cases {
        assert!(moved.view(size()).to_view(point).abs_diff_eq(expected, 1e-9), "{moved:?}");
    }
}

/// The box around the model in the image, as shares of its width and height.
fn coverage(scene: &Scene, size: Size, options: &CameraOptions) -> Bounds {
    let view = scene.choose_camera(size, options).unwrap().view(size);
    let meshes = scene.meshes(None);
    let points = meshes.iter().flat_map(|(_, mesh)| mesh.vertices()).map(|&v| view.to_view(v));
    Bounds::of(points.map(|point| (view.project(point) / view.centre() / 2.0).extend(point.z)))
}

#[test]
fn framing_fills_any_image_with_a_model_of_any_shape_scale_and_place() {
    let models = ["15 5 20 prism", "100 1 1 box", "4 0 4 box", "1 sphere 1 5 2 scale"];
    let places = ["", "1e-20 1e-20 1e-20 scale", "1e20 1e20 1e20 scale", "1e8 -1e8 1e8 translate"];
    for script in models.iter().flat_map(|model| places.map(|place| format!("{model} {place}"))) {
        for (width, height, orthographic) in
            [(900, 200, false), (300, 800, false), (640, 480, true)]
        {
            let options = CameraOptions { orthographic, ..CameraOptions::default() };
            let seen = coverage(&scene(&script), Size::new(width, height).unwrap(), &options);
            assert!(seen.min.z > 0.0 && seen.min.x.min(seen.min.y) > 0.049, "{script}: {seen:?}");
            assert!(seen.max.x.max(seen.max.y) < 0.951, "{script}: {seen:?}");
            assert!(seen.size().x.max(seen.size().y) > 0.89, "{script}: {seen:?}");
        }
    }
}

#[test]
fn framing_looks_down_from_the_up_side_and_copes_with_a_point_or_nothing() {
    for up in [DVec3::NEG_Y, DVec3::Z, DVec3::X] {
        for scene in [
            scene("1 1 1 box"),
            scene("0 0 0 box"),
            scene("0 sphere 1e30 0 0 translate"),
            Scene::default(),
        ] {
            let options = CameraOptions { up: Some(up), ..CameraOptions::default() };
            let axes = scene.choose_camera(size(), &options).unwrap().axes();
            assert!(axes.z_axis.dot(up) < -0.2 && axes.y_axis.dot(up) < -0.5);
        }
    }
}

#[test]
fn options_override_the_scripts_camera_one_by_one() {
    let scene = scene("1 sphere  0 0 9  0 1 0  0 1 0  30 camera");
    assert_eq!(scene.choose_camera(size(), &CameraOptions::default()).ok(), scene.camera);
    let options = CameraOptions { eye: Some(DVec3::X), ..CameraOptions::default() };
    assert_eq!(
        scene.choose_camera(size(), &options),
        Camera::new(DVec3::X, DVec3::Y, DVec3::Y, 30.0)
    );
}

#[test]
fn an_eye_straight_above_needs_no_up_and_an_orthographic_one_fits_the_model() {
    let eye = Some(DVec3::new(1.0, -500.0, 1.0));
    let options = CameraOptions { eye, orthographic: true, ..CameraOptions::default() };
    assert!((coverage(&scene("2 2 2 box"), size(), &options).size().y - 0.9).abs() < 1e-9);
}

#[test]
fn a_scripts_camera_may_span_the_whole_range_of_numbers() {
    let scene = scene("1 sphere  3e38 0 0  -3e38 0 0  0 1 0  7 camera");
    assert_eq!(scene.choose_camera(size(), &CameraOptions::default()).ok(), scene.camera);
}
