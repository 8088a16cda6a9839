//! What a `Renderer` keeps between frames must not show.

use glam::DVec3;
use gridlit::image::Size;
use gridlit::render::{Format, Mode, Renderer, Settings, Show};
use gridlit::script::model;

use crate::models::camera;

fn renderer() -> Renderer {
    Renderer::new(model::run("1 sphere 1 1 3 box merge").unwrap().scene)
}

fn export(renderer: &mut Renderer, distance: f64, settings: Settings) -> Vec<u8> {
    let (camera, mut file) = (camera(DVec3::splat(distance), DVec3::ZERO, 50.0, false), Vec::new());
    renderer
        .export(&camera, Size::new(90, 60).unwrap(), &settings, Format::Bmp, &mut file)
        .unwrap();
    file
}

#[test]
fn an_export_is_the_same_after_any_earlier_frames() {
    let (mut used, usual) = (renderer(), Settings::default());
    for (distance, settings) in [
        (9.0, usual),
        (4.0, Settings { mode: Mode::Rays, show: Show::Depth, ..usual }),
        (5.0, Settings { mode: Mode::Shaded, compare: Some(Mode::Wire), ..usual }),
        (3.0, Settings { dashed: true, ..usual }),
        (3.0, Settings { mode: Mode::Rays, ..usual }),
    ] {
        assert!(
            export(&mut used, distance, settings) == export(&mut renderer(), distance, settings)
        );
    }
}

#[test]
fn spheres_get_finer_as_the_camera_comes_close() {
    let (mut renderer, size) = (renderer(), Size::new(800, 600).unwrap());
    let [far, near] = [200.0, 3.0].map(|distance| {
        let camera = camera(DVec3::splat(distance), DVec3::ZERO, 50.0, false);
        renderer.lines(&camera, size, &Settings::default()).unwrap().visible.len()
    });
    assert!(near > 2 * far, "{far} {near}");
}

#[test]
fn settings_are_read_from_partial_json_and_checked() {
    let read = |json| serde_json::from_str::<Settings>(json);
    let expected = Settings { mode: Mode::Wire, crease_angle: 200.0, ..Settings::default() };
    assert_eq!(read(r#"{"mode":"wire","creaseAngle":200}"#).unwrap(), expected);
    assert!(expected.check().is_err() && read(r#"{"dahsed":true}"#).is_err());
}
