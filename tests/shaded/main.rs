//! The shaded renderer, mostly checked against the ray caster.

mod against_rays;
mod smoothing;

use std::sync::Arc;

use gridlit::image::Size;
use gridlit::render::ray::{self, RayCaster};
use gridlit::render::shaded::{Options, Shaded};
use gridlit::scene::{Camera, CameraOptions, Frame, Scene, Surface};

const WIDTH: u32 = 151;
const HEIGHT: u32 = 100;

fn size() -> Size {
    Size::new(WIDTH, HEIGHT).unwrap()
}

fn scene_of(script: &str) -> Arc<Scene> {
    Arc::new(gridlit::script::model::run(script).unwrap().scene)
}

fn camera_of(scene: &Scene, options: CameraOptions) -> Camera {
    scene.choose_camera(size(), &options).unwrap()
}

fn shaded(scene: &Arc<Scene>, camera: &Camera, smooth: bool) -> Frame {
    let mut frame = Frame::with_surfaces(size());
    Shaded::new(scene.clone()).render(camera, Options { smooth }, &mut frame).unwrap();
    frame
}

fn by_rays(scene: &Arc<Scene>, camera: &Camera) -> Frame {
    let mut frame = Frame::with_surfaces(size());
    RayCaster::new(scene.clone()).render(camera, ray::Options::default(), &mut frame);
    frame
}

fn surfaces(frame: &Frame) -> &[Surface] {
    frame.surfaces.as_ref().unwrap().pixels()
}

#[test]
fn any_number_of_threads_draws_the_same_frame() {
    let scene = scene_of("2 sphere 3 1 1 box merge 1 7 4 prism merge");
    let camera = camera_of(&scene, CameraOptions::default());
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| shaded(&scene, &camera, true))
    });
    assert!(one == three);
}

#[test]
fn an_empty_scene_is_all_sky() {
    let camera = camera_of(&scene_of("1 sphere"), CameraOptions::default());
    let scene = Arc::default();
    assert!(shaded(&scene, &camera, false) == by_rays(&scene, &camera));
}
