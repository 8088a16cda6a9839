//! STL input and output.

mod text;

use std::io::{self, Cursor, Write};

use glam::{DVec3, Vec3};

use crate::scene::{Mesh, MeshBuilder, MeshError, Scene};

const COMMENT_BYTES: usize = 80;
const HEADER_BYTES: usize = COMMENT_BYTES + 4;
const TRIANGLE_BYTES: usize = 50;
/// How many triangles a library parses at a time.
const BATCH: usize = 1024;

/// Why an STL file was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StlError {
    /// Neither text nor binary STL.
    #[error("this is not an STL file: it has neither `solid` at its start nor a binary header")]
    NotStl,
    /// Nothing to draw.
    #[error("the STL file has no triangles")]
    Empty,
    /// A binary file with fewer triangles than it promises.
    #[error(
        "the binary STL file is cut short: its header promises {promised} triangles, but it holds {held}"
    )]
    CutShort {
        /// The count in the header.
        promised: usize,
        /// How many there is room for.
        held: usize,
    },
    /// A binary file with more triangles than it promises.
    #[error("the binary STL file's header counts {promised} triangles, but it holds {held}")]
    Miscounted {
        /// The count in the header.
        promised: usize,
        /// How many there are.
        held: usize,
    },
    /// A fault in a binary file.
    #[error("triangle {number}: {cause}")]
    Triangle {
        /// From 1.
        number: usize,
        /// What is wrong.
        cause: String,
    },
    /// A fault in a text file.
    #[error("line {line}: {cause}")]
    Line {
        /// From 1.
        line: usize,
        /// What is wrong.
        cause: String,
    },
}

/// The welded mesh of a text or binary STL file. Stored normals are ignored.
pub fn read(bytes: &[u8]) -> Result<Mesh, StlError> {
    let promised = bytes.get(COMMENT_BYTES..).and_then(<[u8]>::first_chunk);
    let promised = promised.map(|&count| u32::from_le_bytes(count) as usize);
    let held = bytes.len().saturating_sub(HEADER_BYTES) / TRIANGLE_BYTES;
    // Many binary files start with "solid" too. But every count within the limit has a control
    // character as its last byte, and UTF-16 text starts with a byte-order mark.
    let is_binary = promised.is_some_and(|count| count >> 24 < usize::from(b'\t'))
        && encoding_rs::Encoding::for_bom(bytes).is_none();
    let mesh = match promised {
        Some(promised) if is_binary && promised > held => {
            Err(StlError::CutShort { promised, held })
        }
        Some(promised)
            if is_binary
                && promised > 0
                && are_triangles(&bytes[HEADER_BYTES + promised * TRIANGLE_BYTES..]) =>
        {
            Err(StlError::Miscounted { promised, held })
        }
        // Exporters that stream their output leave the count at zero.
        Some(promised) if is_binary => {
            read_binary(bytes, if promised == 0 { held } else { promised })
        }
        _ => text::read(&encoding_rs::UTF_8.decode(bytes).0),
    }?;
    if mesh.triangles().is_empty() { Err(StlError::Empty) } else { Ok(mesh) }
}

/// Whether what follows the counted triangles is more of them, and not padding or a note.
fn are_triangles(rest: &[u8]) -> bool {
    rest.len().is_multiple_of(TRIANGLE_BYTES)
        && rest.contains(&0)
        && rest.iter().any(|&byte| byte != 0)
}

fn read_binary(bytes: &[u8], count: usize) -> Result<Mesh, StlError> {
    if count > Mesh::MAX_TRIANGLES {
        let cause = MeshError::TooManyTriangles.to_string();
        return Err(StlError::Triangle { number: Mesh::MAX_TRIANGLES + 1, cause });
    }
    let mut builder = MeshBuilder::expecting(count);
    // The library would take a comment that starts with "solid" for text, so each batch of
    // triangles gets a blank header.
    let records = &bytes[HEADER_BYTES..][..count * TRIANGLE_BYTES];
    for (batch, records) in records.chunks(BATCH * TRIANGLE_BYTES).enumerate() {
        let count = (records.len() / TRIANGLE_BYTES) as u32;
        let file = [&[b'\n'; COMMENT_BYTES], &count.to_le_bytes()[..], records].concat();
        add_triangles(&file, &mut builder).map_err(|(index, cause)| StlError::Triangle {
            number: batch * BATCH + index + 1,
            cause,
        })?;
    }
    Ok(builder.build())
}

/// On failure: the index of the triangle, and the cause.
fn add_triangles(file: &[u8], builder: &mut MeshBuilder) -> Result<(), (usize, String)> {
    let mut file = Cursor::new(file);
    let triangles = stl_io::create_stl_reader(&mut file).map_err(|cause| (0, cause.to_string()))?;
    for (index, triangle) in triangles.enumerate() {
        let triangle = triangle.map_err(|cause| (index, cause.to_string()))?;
        let corners = triangle.vertices.map(|vertex| Vec3::from(vertex.0).as_dvec3());
        builder.add_polygon(corners).map_err(|cause| (index, cause.to_string()))?;
    }
    Ok(())
}

/// Writes the scene as binary STL, with spheres tessellated.
pub fn write(scene: &Scene, mut out: impl Write) -> io::Result<()> {
    let meshes = scene.meshes(None);
    let count = meshes.iter().map(|(_, mesh)| mesh.triangles().len()).sum();
    let mut corners = (meshes.iter())
        .flat_map(|(_, mesh)| (0..mesh.triangles().len()).map(|triangle| mesh.corners(triangle)));
    let narrow = |vector: DVec3| stl_io::Vector::new(vector.as_vec3().to_array());
    let triangles = (0..count).map(|_: usize| {
        let [a, b, c] = corners.next().expect("the triangles were counted");
        let normal = narrow((b - a).cross(c - a).normalize_or_zero());
        stl_io::Triangle { normal, vertices: [a, b, c].map(narrow) }
    });
    stl_io::write_stl(&mut out, triangles)
}
