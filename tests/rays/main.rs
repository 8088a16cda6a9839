//! The ray caster.

#![cfg(feature = "scene")]

mod pictures;
mod shadows;
mod single_rays;
mod two_spheres;

use gridlit::image::{Rgba, Size};
use gridlit::render::ray::{Options, RayCaster};
use gridlit::scene::{Bounds, Camera, CameraOptions, DVec3, Frame, Hit, Hittable, Ray, Scene};

/// The same model tiny, huge and far from the origin.
const PLACES: [&str; 4] =
    ["", "1e-25 1e-25 1e-25 scale", "1e25 1e25 1e25 scale", "3e8 -2e8 1e8 translate"];

fn scene(script: &str) -> Scene {
    gridlit::script::model::run(script).unwrap_or_else(|error| panic!("{script}: {error}")).scene
}

/// Boxes, prisms and ellipsoids that cut through each other, over a floor.
fn jumble(seed: u64, place: &str) -> Scene {
    scene(&format!(
        "{seed} seed
        : any  3 [ 0.3 3 rand ] repeat scale  3 [ 0 360 rand ] repeat rotate
               3 [ -6 6 rand ] repeat translate  3 [ 0 1 rand ] repeat color  merge ;
        24 1 24 box  -12 7 -12 translate
        8 [ 1 1 1 box any  1 7 1 prism any  1 sphere any ] repeat {place}"
    ))
}

/// Not a whole number of tiles, and with a pixel centre on the view's axis.
fn size() -> Size {
    Size::new(149, 101).unwrap()
}

fn framed(scene: &Scene, orthographic: bool) -> Camera {
    scene
        .choose_camera(size(), &CameraOptions { orthographic, ..CameraOptions::default() })
        .unwrap()
}

/// From outside the model and from within it, in perspective and orthographic.
fn cameras(scene: &Scene) -> [Camera; 4] {
    let (outside, middle) = (framed(scene, false), scene.bounds().centre());
    let within =
        Camera::new(middle, middle + scene.bounds().size() / 5.0, DVec3::NEG_Y, 110.0).unwrap();
    [outside, framed(scene, true), within, within.with_orthographic(true)]
}

fn render(caster: &RayCaster, camera: &Camera, options: Options) -> Frame {
    let mut frame = Frame::with_surfaces(size());
    caster.render(camera, options, &mut frame);
    frame
}

fn pixels(size: Size) -> impl Iterator<Item = (u32, u32)> {
    (0..size.height()).flat_map(move |y| (0..size.width()).map(move |x| (x, y)))
}

fn levels_apart(a: Rgba, b: Rgba) -> u8 {
    (0..4).map(|i| a.channels()[i].abs_diff(b.channels()[i])).max().unwrap()
}

/// The endless plane at this y, as a user would write it.
struct Ground(f64);

impl Hittable for Ground {
    fn hit(&self, ray: &Ray) -> Option<Hit> {
        let t = (self.0 - ray.origin.y) / ray.direction.y;
        (t >= 0.0 && t.is_finite()).then(|| Hit { point: ray.at(t), normal: DVec3::NEG_Y, t })
    }

    fn bounds(&self) -> Bounds {
        Bounds { min: DVec3::NEG_INFINITY.with_y(self.0), max: DVec3::INFINITY.with_y(self.0) }
    }
}
