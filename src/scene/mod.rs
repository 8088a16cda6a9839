//! What the three renderers draw.
//!
//! ```
//! use gridlit::image::Size;
//! use gridlit::scene::{CameraOptions, DVec3, Material, Mesh, Scene, Sphere};
//!
//! let mut scene = Scene::default();
//! scene.add(Mesh::cuboid(DVec3::new(4.0, 1.0, 4.0)), Material::default());
//! scene.add(Sphere::new(DVec3::new(2.0, 2.0, 2.0), 1.0), Material::new(0.9, 0.3, 0.2));
//!
//! let size = Size::new(640, 480)?;
//! let view = scene.choose_camera(size, &CameraOptions::default())?.view(size);
//! let on_screen = view.project(view.to_view(DVec3::new(2.0, 2.0, 2.0)));
//! assert!((0.0..640.0).contains(&on_screen.x) && (0.0..480.0).contains(&on_screen.y));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bounds;
mod builder;
mod camera;
mod frame;
mod framing;
mod hittable;
mod lanes;
mod light;
mod mesh;
mod polygons;
mod sight;
mod solids;
mod sphere;
mod tessellation;
mod view;
mod world;

pub use bounds::Bounds;
pub use builder::MeshBuilder;
pub use camera::{Camera, CameraError, Pivot};
pub use frame::{Frame, Surface};
pub use framing::CameraOptions;
pub use glam::{DAffine3, DMat3, DVec2, DVec3, Vec3};
pub use hittable::{Hit, Hittable, Ray};
pub(crate) use lanes::Lanes3;
pub use light::{Light, Lighting, Material, Sky, to_rgba};
pub use mesh::{Mesh, MeshError, MeshKind};
pub(crate) use sight::Sight;
pub(crate) use solids::sin_cos_degrees;
pub use sphere::Sphere;
pub use tessellation::Detail;
pub use view::View;
pub use world::{Renderable, Scene, Shape};
