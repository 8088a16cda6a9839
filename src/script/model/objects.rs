//! Objects as a tree of lazy transforms, so that `clone`, `merge` and every move take constant
//! time. Vertices are made once, at the end.

use glam::{DAffine3, DVec3};
use rustc_hash::FxHashMap;

use super::MAX_OBJECTS;
use super::machine::Outcome;
use crate::scene::{Detail, Material, Mesh, Renderable, Shape, Sphere};

/// A primitive of unit size, or two objects.
#[derive(Clone, Copy)]
pub(super) enum Geometry {
    Cube,
    Prism { sides: u32 },
    Sphere,
    Pair { index: u32 },
}

#[derive(Clone, Copy)]
pub(super) struct Object {
    pub geometry: Geometry,
    pub transform: DAffine3,
    /// Overrides the colours of the parts.
    pub material: Option<Material>,
    pub primitives: u32,
    pub triangles: u32,
    /// The operation to point at in messages.
    pub made_by: u32,
}

impl Object {
    pub fn new(geometry: Geometry, size: DVec3) -> Self {
        let (primitives, triangles) = match geometry {
            Geometry::Cube => (1, 12),
            Geometry::Prism { sides } => (1, sides.saturating_mul(4) - 4),
            Geometry::Sphere => (1, Detail::COARSEST.triangle_count() as u32),
            Geometry::Pair { .. } => (0, 0),
        };
        let transform = DAffine3::from_scale(size);
        Self { geometry, transform, material: None, primitives, triangles, made_by: 0 }
    }

    pub fn checked(self) -> Outcome<Self> {
        if self.triangles as usize > Mesh::MAX_TRIANGLES {
            Err(format!("makes more triangles than the limit of {}", Mesh::MAX_TRIANGLES))
        } else if self.primitives as usize > MAX_OBJECTS {
            Err(format!("makes more primitives than the limit of {MAX_OBJECTS}"))
        } else {
            Ok(self)
        }
    }

    pub fn apply(&mut self, transform: DAffine3) -> Outcome {
        self.transform = transform * self.transform;
        if !self.transform.to_cols_array_2d().map(DVec3::from).into_iter().all(Mesh::in_range) {
            return Err("takes the object beyond ±3.4e38".to_owned());
        }
        Ok(())
    }
}

/// The halves of every merged object.
#[derive(Default)]
pub(super) struct Pairs(Vec<[Object; 2]>);

impl Pairs {
    pub fn merge(&mut self, [first, second]: [Object; 2]) -> Outcome<Object> {
        if self.0.len() == MAX_OBJECTS {
            return Err(format!("has run more often than the limit of {MAX_OBJECTS} times"));
        }
        let pair = Object::new(Geometry::Pair { index: self.0.len() as u32 }, DVec3::ONE);
        self.0.push([first, second]);
        Ok(Object {
            primitives: first.primitives + second.primitives,
            triangles: first.triangles + second.triangles,
            ..pair
        })
    }

    /// The primitives of `root` in the order they were merged; `None` if one is out of range.
    pub fn flatten(&self, root: Object) -> Option<Vec<Renderable>> {
        let (cube, ball) = (Mesh::cuboid(DVec3::ONE), Sphere::new(DVec3::ZERO, 1.0));
        let mut prisms = FxHashMap::default();
        let mut renderables = Vec::with_capacity(root.primitives as usize);
        // Taking second halves first keeps this stack short on the usual chain of merges.
        let mut pending = vec![root];
        while let Some(Object { geometry, transform, material, .. }) = pending.pop() {
            let shape = match geometry {
                Geometry::Cube => Shape::Mesh(cube.transformed(&transform)),
                Geometry::Prism { sides } => {
                    let prism = prisms.entry(sides).or_insert_with(|| Mesh::prism(1.0, sides, 1.0));
                    Shape::Mesh(prism.transformed(&transform))
                }
                Geometry::Sphere => Shape::Sphere(ball.transformed(&transform)),
                Geometry::Pair { index } => {
                    pending.extend(self.0[index as usize].map(|half| Object {
                        transform: transform * half.transform,
                        material: material.or(half.material),
                        ..half
                    }));
                    continue;
                }
            };
            let bounds = shape.bounds();
            if !(transform.is_finite() && Mesh::in_range(bounds.min) && Mesh::in_range(bounds.max))
            {
                return None;
            }
            renderables.push(Renderable { shape, material: material.unwrap_or_default() });
        }
        renderables.reverse();
        Some(renderables)
    }
}
