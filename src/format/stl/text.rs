//! Text STL. The library takes one solid, in lower case, with plain normals, so it is given the
//! facets in that form, a batch at a time.

use glam::Vec3;

use super::{BATCH, StlError};
use crate::format::lines::lines;
use crate::scene::{Mesh, MeshBuilder};

const MALFORMED: &str =
    "expected `outer loop`, three lines such as `vertex 1.5 -2 3e4`, `endloop` and `endfacet`";

pub fn read(text: &str) -> Result<Mesh, StlError> {
    let starts = |line: &str, word: &str| {
        line.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
    };
    match text.trim_start() {
        "" => return Err(StlError::Empty),
        start if starts(start, "solid") || starts(start, "facet") => {}
        _ => return Err(StlError::NotStl),
    }
    let (mut batch, mut builder, mut unclosed) = (Batch::default(), MeshBuilder::default(), None);
    for (number, line) in lines(text) {
        if starts(line, "facet") {
            if batch.facets.len() == BATCH {
                batch.empty_into(&mut builder)?;
            }
            unclosed = Some(number);
            batch.facets.push((number, batch.text.len()));
            batch.text.push_str("facet normal 0 0 0\n");
        } else if starts(line, "endsolid") || starts(line, "end ") {
            unclosed = None;
        } else if !starts(line, "solid") && !starts(line, "color") {
            batch.text.push_str(line);
            batch.text.push('\n');
        }
    }
    batch.empty_into(&mut builder)?;
    if let Some(line) = unclosed {
        let cause = "no `endsolid` follows this facet, so the file seems to be cut short".into();
        return Err(StlError::Line { line, cause });
    }
    Ok(builder.build())
}

#[derive(Default)]
struct Batch {
    text: String,
    /// Each facet's line in the file, and where it starts in `text`.
    facets: Vec<(usize, usize)>,
}

impl Batch {
    fn empty_into(&mut self, builder: &mut MeshBuilder) -> Result<(), StlError> {
        self.text.make_ascii_lowercase();
        let corners =
            parse(&self.text).ok_or_else(|| self.blame(self.first_malformed(), MALFORMED))?;
        for (facet, corners) in corners.chunks_exact(3).enumerate() {
            builder
                .add_polygon(corners.iter().map(|&corner| Vec3::from(corner).as_dvec3()))
                .map_err(|cause| self.blame(facet, cause))?;
        }
        self.text.clear();
        self.facets.clear();
        Ok(())
    }

    fn first_malformed(&self) -> usize {
        let next_facets = self.facets.get(1..).unwrap_or_default();
        next_facets.partition_point(|&(_, start)| parse(&self.text[..start]).is_some())
    }

    fn blame(&self, facet: usize, cause: impl std::fmt::Display) -> StlError {
        let line = self.facets.get(facet).map_or(1, |&(line, _)| line);
        StlError::Line { line, cause: format!("in the facet that starts here: {cause}") }
    }
}

fn parse(facets: &str) -> Option<Vec<[f32; 3]>> {
    // Text copied from a web page may have no-break spaces.
    let facets = &*facets.replace('\u{a0}', " ");
    let file = ["solid all\n", facets, "endsolid\n"].concat();
    Some(mesh_loader::stl::from_slice(file.as_bytes()).ok()?.meshes.pop()?.vertices)
}
