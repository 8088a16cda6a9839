//! STL input and output.

use std::io::{self, Cursor, Write};

use glam::{DVec3, Vec3};

use super::obj::lines;
use crate::scene::{Mesh, MeshBuilder, MeshError, Scene};

const COMMENT_BYTES: usize = 80;
const HEADER_BYTES: usize = COMMENT_BYTES + 4;
const TRIANGLE_BYTES: usize = 50;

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
        _ => read_text(&encoding_rs::UTF_8.decode(bytes).0),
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
    const BATCH: usize = 1024;
    if count > Mesh::MAX_TRIANGLES {
        let cause = MeshError::TooManyTriangles.to_string();
        return Err(StlError::Triangle { number: Mesh::MAX_TRIANGLES + 1, cause });
    }
    let mut builder = MeshBuilder::default();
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

fn read_text(text: &str) -> Result<Mesh, StlError> {
    let starts = |line: &str, word: &str| {
        line.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
    };
    match text.trim_start() {
        "" => return Err(StlError::Empty),
        start if starts(start, "solid") || starts(start, "facet") => {}
        _ => return Err(StlError::NotStl),
    }
    // The library takes one solid, in lower case, with finite normals.
    let mut tidy = String::from("solid all\n");
    let mut facet_lines = Vec::new();
    let mut unclosed = false;
    for (number, line) in lines(text) {
        unclosed &= !starts(line, "endsolid") && !starts(line, "end ");
        if starts(line, "facet") {
            unclosed = true;
            facet_lines.push(number);
            tidy.push_str("facet normal 0 0 0\n");
        } else if !["solid", "endsolid", "end ", "color"].iter().any(|word| starts(line, word)) {
            tidy.extend([line, "\n"]);
        }
    }
    tidy.push_str("endsolid\n");
    tidy.make_ascii_lowercase();
    let mut builder = MeshBuilder::default();
    add_triangles(tidy.as_bytes(), &mut builder).map_err(|(index, cause)| {
        let line = facet_lines.get(index).or(facet_lines.last()).copied().unwrap_or(1);
        StlError::Line { line, cause: format!("in the facet that starts here: {cause}") }
    })?;
    if let Some(&line) = facet_lines.last().filter(|_| unclosed) {
        let cause = "no `endsolid` follows this facet, so the file seems to be cut short".into();
        return Err(StlError::Line { line, cause });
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
