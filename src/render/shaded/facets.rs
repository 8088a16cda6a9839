use glam::{DVec2, DVec3, Vec3};

use super::Frustum;
use super::depth_scale::DepthScale;
use super::smoothing::CornerNormals;
use crate::geometry::{Bits, FixedPoint, Point};
use crate::scene::{Mesh, MeshKind, Sphere};
use crate::triangle::{Shading, Source, Vertex, may_cover};

/// Where a mesh's normals come from.
#[derive(Clone, Copy)]
pub enum Normals<'a> {
    Flat,
    Smooth(&'a [CornerNormals]),
    Sphere(&'a Sphere),
}

/// The scene's triangles on the image: the source for the scanline renderer.
pub struct Facets {
    pub frustum: Frustum,
    pub scale: DepthScale,
    vertices: Vec<Vertex>,
    facets: Vec<Facet>,
    /// One for a flat facet, and three for an interpolated one, each times its corner's weight.
    normals: Vec<Vec3>,
    /// For each vertex of the mesh being added, where it is out of sight.
    outside: Vec<Outside>,
}

struct Facet {
    corners: [u32; 3],
    object: u32,
    first_normal: u32,
    shading: Shading,
}

/// A bit for each side of the frustum that a point is beyond.
type Outside = u8;
const TOO_NEAR: Outside = 1 << 4;

impl Facets {
    pub fn new(frustum: Frustum, scale: DepthScale) -> Self {
        let (vertices, facets, normals, outside) = Default::default();
        Self { frustum, scale, vertices, facets, normals, outside }
    }

    /// Adds the triangles of `mesh` that may show.
    pub fn add(&mut self, object: u32, mesh: &Mesh, normals: Normals) {
        let (view, first) = (self.frustum.view, self.vertices.len() as u32);
        self.outside.clear();
        self.facets.reserve(mesh.triangles().len());
        self.normals.reserve(mesh.triangles().len());
        self.vertices.reserve(mesh.vertices().len());
        for &point in mesh.vertices() {
            let (vertex, outside) = self.project(view.to_view(point));
            self.vertices.push(vertex);
            self.outside.push(outside);
        }
        // A solid's back shows only from inside, or where the near plane cuts it open.
        let hides_back =
            mesh.kind() != MeshKind::Free && self.outside.iter().all(|sides| sides & TOO_NEAR == 0);
        let on_sphere: Vec<Vec3> = match normals {
            Normals::Sphere(sphere) => {
                mesh.vertices().iter().map(|&point| sphere.normal_at(point).as_vec3()).collect()
            }
            _ => Vec::new(),
        };

        for (triangle, &[a, b, c]) in mesh.triangles().iter().enumerate() {
            let outside =
                [self.outside[a as usize], self.outside[b as usize], self.outside[c as usize]];
            let (corners, is_whole) = ([first + a, first + b, first + c], outside == [0; 3]);
            if outside[0] & outside[1] & outside[2] != 0 || is_whole && !self.may_cover(corners) {
                continue;
            }
            let points = mesh.corners(triangle);
            let normal = (points[1] - points[0]).cross(points[2] - points[0]);
            let to_eye = self.frustum.eye.truncate() - points[0] * self.frustum.eye.w;
            let facing = 1f64.copysign(normal.dot(to_eye)) as f32;
            if hides_back && facing < 0.0 {
                continue;
            }
            let (shading, normals) = match normals {
                Normals::Flat => {
                    // Any length will do that `f32` can square, and this one needs no square root.
                    let normal = (normal * normal.abs().element_sum().recip()).as_vec3();
                    if !normal.is_finite() {
                        continue;
                    }
                    (Shading::Flat, [normal * facing; 3])
                }
                Normals::Smooth(all) => {
                    (Shading::Interpolated, all[triangle].map(|normal| normal * facing))
                }
                Normals::Sphere(_) => {
                    (Shading::Interpolated, [a, b, c].map(|index| on_sphere[index as usize]))
                }
            };
            if is_whole {
                self.push(object, corners, shading, normals);
            } else {
                self.push_clipped(
                    object,
                    points.map(|point| view.to_view(point)),
                    shading,
                    normals,
                );
            }
        }
    }

    /// The renderable that a facet belongs to.
    #[inline]
    pub fn object(&self, facet: usize) -> u32 {
        self.facets[facet].object
    }

    /// The normal at a corner, of any length. A flat facet has only that of corner 0.
    #[inline]
    pub fn normal(&self, facet: usize, corner: usize) -> Vec3 {
        self.normals[self.facets[facet].first_normal as usize + corner]
    }

    /// The vertex for a point of view space, which is meaningless if that is outside.
    #[inline]
    fn project(&self, point: DVec3) -> (Vertex, Outside) {
        if point.z < self.frustum.near {
            return (Vertex::default(), TOO_NEAR);
        }
        let (pixel, [least, greatest]) = (self.frustum.view.project(point), self.frustum.window);
        let outside = pixel.cmplt(least).bitmask() | pixel.cmpgt(greatest).bitmask() << 2;
        (self.vertex_at(pixel, point.z), outside as Outside)
    }

    #[inline]
    fn vertex_at(&self, pixel: DVec2, distance: f64) -> Vertex {
        let position = FixedPoint::nearest(Point::new(pixel.x, pixel.y), Bits::MAX);
        Vertex { position: position.unwrap_or_default(), depth: self.scale.depth(distance) }
    }

    #[inline]
    fn may_cover(&self, [a, b, c]: [u32; 3]) -> bool {
        let position = |index: u32| self.vertices[index as usize].position;
        may_cover([position(a), position(b), position(c)])
    }

    #[inline]
    fn push(&mut self, object: u32, corners: [u32; 3], shading: Shading, normals: [Vec3; 3]) {
        self.facets.push(Facet {
            corners,
            object,
            first_normal: self.normals.len() as u32,
            shading,
        });
        match shading {
            Shading::Flat => self.normals.push(normals[0]),
            Shading::Interpolated => {
                let weight = |corner: usize| {
                    self.scale.weight(self.vertices[corners[corner] as usize].depth)
                };
                self.normals.extend([0, 1, 2].map(|corner| normals[corner] * weight(corner)));
            }
        }
    }

    /// Adds the part of a triangle in view space that is in sight, as a fan.
    fn push_clipped(
        &mut self,
        object: u32,
        points: [DVec3; 3],
        shading: Shading,
        normals: [Vec3; 3],
    ) {
        let (polygon, first) = (self.frustum.clip_triangle(points), self.vertices.len());
        for &point in &polygon {
            let pixel = self.frustum.project_clipped(point);
            self.vertices.push(self.vertex_at(pixel, point.z.max(self.frustum.near)));
        }
        let normal_at = |index: usize| match shading {
            Shading::Flat => normals[0],
            Shading::Interpolated => blend(points, normals, polygon[index]),
        };
        for last in 2..polygon.len() {
            let fan = [0, last - 1, last];
            self.push(object, fan.map(|index| (first + index) as u32), shading, fan.map(normal_at));
        }
    }
}

/// The corners' values mixed for a point within the triangle.
fn blend(corners: [DVec3; 3], values: [Vec3; 3], point: DVec3) -> Vec3 {
    let [a, b, c] = corners.map(|corner| corner - point);
    let areas = DVec3::new(b.cross(c).length(), c.cross(a).length(), a.cross(b).length());
    let weights = (areas / areas.element_sum()).as_vec3();
    values[0] * weights.x + values[1] * weights.y + values[2] * weights.z
}

impl Source for Facets {
    fn size(&self) -> (u32, u32) {
        let size = self.frustum.view.size();
        (size.width(), size.height())
    }

    fn triangle_count(&self) -> usize {
        self.facets.len()
    }

    #[inline]
    fn vertex(&self, facet: usize, corner: usize) -> Vertex {
        self.vertices[self.facets[facet].corners[corner] as usize]
    }

    #[inline]
    fn shading(&self, facet: usize) -> Shading {
        self.facets[facet].shading
    }
}
