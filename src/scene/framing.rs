//! Choosing a camera that shows the whole model.

use glam::{DMat3, DVec2, DVec3};

use super::{Bounds, Camera, CameraError, Scene, Shape};
use crate::image::Size;

/// The share of the image's width or height that a framed model fills.
const FILL: f64 = 0.9;
/// Where an automatic eye lies from the model: to the right, above and in front.
const OBLIQUE: DVec3 = DVec3::new(0.47, 0.52, 0.72);

/// What the user asked of the camera. [`Scene::choose_camera`] supplies the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CameraOptions {
    /// Where the camera is.
    pub eye: Option<DVec3>,
    /// What it looks at.
    pub target: Option<DVec3>,
    /// Which way is up.
    pub up: Option<DVec3>,
    /// Degrees across the image's longer side.
    pub fov: Option<f64>,
    /// Parallel sight lines. If no field of view is given, the model is made to fit.
    pub orthographic: bool,
}

impl Scene {
    /// The camera for an image of `size`: `options` first, then the scene's own camera, and for
    /// whatever is still open, an oblique view that the model fills.
    pub fn choose_camera(
        &self,
        size: Size,
        options: &CameraOptions,
    ) -> Result<Camera, CameraError> {
        let eye = options.eye.or(self.camera.map(|camera| camera.eye()));
        let target = options.target.or(self.camera.map(|camera| camera.target()));
        let fov = options.fov.or(self.camera.map(|camera| camera.fov()));

        let bounds = Some(self.bounds()).filter(|bounds| !bounds.is_empty());
        let bounds = bounds.unwrap_or(Bounds { min: DVec3::NEG_ONE, max: DVec3::ONE });
        let aim = target.unwrap_or(bounds.centre());
        let mut up = options.up.or(self.camera.map(|camera| camera.up())).unwrap_or(self.up);
        // A point, or a model lost in the rounding of its position, still needs some distance.
        let least_size = aim.abs().max_element() * 1e-9;
        let diagonal = Some(bounds.size().length().max(least_size)).filter(|&d| d > 1e-100);
        let diagonal = diagonal.unwrap_or(1.0);
        let sight = eye.map_or(-oblique(up), |eye| (aim - eye).normalize_or_zero());
        if options.up.is_none() && Camera::is_along(sight, up) {
            up = -front(up);
        }
        let lens = Camera::new(DVec3::ZERO, sight, up, fov.unwrap_or(Camera::DEFAULT_FOV))?;

        let sides = DVec2::new(size.width().into(), size.height().into());
        let room = sides / sides.max_element() * FILL;
        let model =
            Model { scene: self, aim, axes: lens.axes(), centred: eye.or(target).is_none() };
        let (eye, target, fov) = if options.orthographic && (fov.is_none() || eye.is_none()) {
            let (shift, half) = model.extent(DVec2::ZERO);
            let half_side = (half / room).max_element().max(diagonal * 1e-6);
            let target = aim + model.axes * shift.extend(0.0);
            let clear = diagonal + aim.distance(bounds.centre());
            let distance = clear.max(half_side / lens.spread());
            let eye = eye.unwrap_or(target - model.axes.z_axis * distance);
            (eye, target, 2.0 * libm::atan(half_side / eye.distance(target)).to_degrees())
        } else if let Some(eye) = eye {
            (eye, aim, lens.fov())
        } else {
            let slopes = room * lens.spread();
            let (shift, half) = model.extent(slopes);
            let distance = (half / slopes).max_element().max(diagonal / 4.0);
            let target = aim + model.axes * shift.extend(0.0);
            (target - model.axes.z_axis * distance, target, lens.fov())
        };
        Ok(Camera::new(eye, target, up, fov)?.with_orthographic(options.orthographic))
    }
}

/// The side from which a model is usually seen: +z with +y up, −z with −y up, −y with +z up.
fn front(up: DVec3) -> DVec3 {
    DVec3::X.cross(up).try_normalize().unwrap_or(DVec3::Z)
}

fn oblique(up: DVec3) -> DVec3 {
    let up = up.normalize_or(DVec3::Y);
    DMat3::from_cols(up.cross(front(up)), up, front(up)) * OBLIQUE
}

/// A scene seen along `axes`, measured from `aim`.
struct Model<'a> {
    scene: &'a Scene,
    aim: DVec3,
    axes: DMat3,
    /// Whether the view may slide sideways to centre the model.
    centred: bool,
}

impl Model<'_> {
    /// The middle and half-size, in the plane of `aim`, of the tightest frustum around the model
    /// whose sides have these slopes.
    fn extent(&self, slopes: DVec2) -> (DVec2, DVec2) {
        let reach = |sign: f64| {
            let x = self.reach(self.axes * DVec3::new(sign, 0.0, -slopes.x));
            DVec2::new(x, self.reach(self.axes * DVec3::new(0.0, sign, -slopes.y)))
        };
        let (high, low) = (reach(1.0), reach(-1.0));
        if self.centred {
            ((high - low) / 2.0, (high + low) / 2.0)
        } else {
            (DVec2::ZERO, high.max(low))
        }
    }

    /// The greatest dot product of `direction` with an offset from `aim` to the model.
    fn reach(&self, direction: DVec3) -> f64 {
        let along = |point: &DVec3| (*point - self.aim).dot(direction);
        let farthest =
            |points: &[DVec3]| points.iter().map(along).fold(f64::NEG_INFINITY, f64::max);
        let reaches = self.scene.renderables.iter().map(|renderable| match &renderable.shape {
            Shape::Mesh(mesh) => farthest(mesh.vertices()),
            Shape::Sphere(sphere) => along(&sphere.centre()) + sphere.reach(direction),
            Shape::Custom(hittable) => farthest(&hittable.bounds().corners()),
        });
        reaches.filter(|reach| reach.is_finite()).reduce(f64::max).unwrap_or(0.0)
    }
}
