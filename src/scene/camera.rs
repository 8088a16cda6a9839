use glam::{DMat3, DQuat, DVec3};
use serde::{Deserialize, Serialize};

use super::Mesh;

/// Why a camera was refused.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum CameraError {
    /// NaN, infinity or a huge coordinate.
    #[error("the camera's eye, target and up must be numbers within ±3.4e38")]
    OutOfRange,
    /// No viewing direction.
    #[error("the camera's eye and target are the same point")]
    EyeAtTarget,
    /// No way to tell which side of the picture is the top.
    #[error("the camera's up is zero or lies along the line from eye to target: choose another up")]
    UpAlongSight,
    /// Not strictly between 0° and 180°.
    #[error("a field of view of {0}° is not possible: choose more than 0 and less than 180")]
    FieldOfView(f64),
}

/// What stays in place while the view turns or flies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pivot {
    /// The target: the camera circles the model.
    #[default]
    Orbit,
    /// Nothing: the camera turns on the spot and carries its target along.
    Free,
}

/// A point of view, independent of any image size. [`Camera::view`] applies it to an image.
///
/// The moves take view-space arguments (x right, y down, z forward) and say how the *model*
/// appears to move. A move that would make the camera invalid changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Camera {
    eye: DVec3,
    target: DVec3,
    up: DVec3,
    fov: f64,
    orthographic: bool,
}

/// Half the longer side of the film, in the units of [`Camera::focal_length`].
const HALF_FILM: f64 = 4.5;

impl Camera {
    /// Degrees across the longer side at the default focal length of 10.
    pub const DEFAULT_FOV: f64 = 48.455_490_635_908_34;

    /// A perspective camera that sees `fov` degrees across the image's longer side.
    pub fn new(eye: DVec3, target: DVec3, up: DVec3, fov: f64) -> Result<Self, CameraError> {
        if ![eye, target, up].into_iter().all(Mesh::in_range) {
            return Err(CameraError::OutOfRange);
        }
        let forward = (target - eye).try_normalize().ok_or(CameraError::EyeAtTarget)?;
        if Self::is_along(forward, up) {
            return Err(CameraError::UpAlongSight);
        }
        if !(1e-9..180.0).contains(&fov) {
            return Err(CameraError::FieldOfView(fov));
        }
        Ok(Self { eye, target, up, fov, orthographic: false })
    }

    pub(super) fn is_along(sight: DVec3, up: DVec3) -> bool {
        sight.normalize_or_zero().cross(up.normalize_or_zero()).length() < 1e-9
    }

    /// With parallel sight lines, or back to perspective. Things at the target keep their size.
    pub fn with_orthographic(self, orthographic: bool) -> Self {
        Self { orthographic, ..self }
    }

    /// Where the camera is.
    pub fn eye(&self) -> DVec3 {
        self.eye
    }

    /// The point in the middle of the picture.
    pub fn target(&self) -> DVec3 {
        self.target
    }

    /// The direction that points up in the picture, as it was given.
    pub fn up(&self) -> DVec3 {
        self.up
    }

    /// Degrees across the image's longer side.
    pub fn fov(&self) -> f64 {
        self.fov
    }

    /// Whether sight lines are parallel.
    pub fn is_orthographic(&self) -> bool {
        self.orthographic
    }

    /// From eye to target.
    pub fn distance(&self) -> f64 {
        self.eye.distance(self.target)
    }

    /// The columns are right, down and forward, in world coordinates.
    pub fn axes(&self) -> DMat3 {
        let forward = (self.target - self.eye).normalize();
        let right = forward.cross(self.up.normalize()).normalize();
        DMat3::from_cols(right, forward.cross(right), forward)
    }

    /// The tangent of half the field of view.
    pub(super) fn spread(&self) -> f64 {
        libm::tan(self.fov.to_radians() / 2.0)
    }

    /// The field of view as a focal length for a film 9 units across.
    pub fn focal_length(&self) -> f64 {
        HALF_FILM / self.spread()
    }

    /// Zoomed to a focal length, which is at least 0.001.
    pub fn with_focal_length(self, focal_length: f64) -> Self {
        let fov = 2.0 * libm::atan(HALF_FILM / focal_length.max(0.001)).to_degrees();
        self.or_moved(self.eye, self.target, self.up, fov)
    }

    /// After the model turns by `radians` about the view's x, y and z axes, right-handed.
    pub fn turned(self, radians: DVec3, pivot: Pivot) -> Self {
        let axes = self.axes();
        let turn = DQuat::from_scaled_axis(axes * -radians);
        let (sight, up) = (turn * (self.target - self.eye), turn * -axes.y_axis);
        match pivot {
            Pivot::Orbit => self.or_moved(self.target - sight, self.target, up, self.fov),
            Pivot::Free => self.or_moved(self.eye, self.eye + sight, up, self.fov),
        }
    }

    /// After the model moves by `offset` world units along the view's axes: a pan or a flight.
    ///
    /// In orbit, motion along z changes the distance to the target and never passes it.
    pub fn shifted(self, offset: DVec3, pivot: Pivot) -> Self {
        let axes = self.axes();
        let (of_eye, of_target) = match pivot {
            Pivot::Orbit => {
                (offset.with_z(offset.z.max(-self.distance() / 2.0)), offset.with_z(0.0))
            }
            Pivot::Free => (offset, offset),
        };
        self.or_moved(self.eye - axes * of_eye, self.target - axes * of_target, self.up, self.fov)
    }

    fn or_moved(self, eye: DVec3, target: DVec3, up: DVec3, fov: f64) -> Self {
        Self::new(eye, target, up, fov)
            .map_or(self, |moved| moved.with_orthographic(self.orthographic))
    }
}

#[derive(Deserialize)]
struct Unchecked {
    eye: DVec3,
    target: DVec3,
    up: DVec3,
    fov: f64,
    orthographic: bool,
}

impl TryFrom<Unchecked> for Camera {
    type Error = CameraError;

    fn try_from(
        Unchecked { eye, target, up, fov, orthographic }: Unchecked,
    ) -> Result<Self, CameraError> {
        Ok(Self::new(eye, target, up, fov)?.with_orthographic(orthographic))
    }
}
