//! OBJ input.

use glam::DVec3;

use super::lines::lines;
use crate::scene::{Mesh, MeshBuilder, MeshError};

/// Why an OBJ file was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ObjError {
    /// Nothing to draw.
    #[error("the OBJ file has no faces (`f` lines); points, lines and curves are not drawn")]
    Empty,
    /// A broken vertex or face.
    #[error("line {line}: {cause}")]
    Line {
        /// From 1.
        line: usize,
        /// What is wrong.
        cause: String,
    },
}

/// The welded mesh of all the faces in an OBJ file. Materials, normals and textures are ignored.
pub fn read(bytes: &[u8]) -> Result<Mesh, ObjError> {
    let geometry = Geometry::of(&encoding_rs::UTF_8.decode(bytes).0);
    if geometry.face_count > Mesh::MAX_TRIANGLES {
        return Err(geometry.blame(Mesh::MAX_TRIANGLES, MeshError::TooManyTriangles));
    }
    let mut unread = geometry.text.as_bytes();
    let no_materials = |_: &_| Err(tobj::LoadError::OpenFileFailed);
    let (models, _) = tobj::load_obj_buf(&mut unread, &tobj::LoadOptions::default(), no_materials)
        .map_err(|error| geometry.explain(error, unread.len()))?;

    let mut builder = MeshBuilder::expecting(geometry.face_count);
    for tobj::Model { mesh, .. } in &models {
        let mut indices = mesh.indices.iter();
        let position = |&index: &u32| DVec3::from_slice(&mesh.positions[3 * index as usize..]);
        for face in 0..geometry.face_count {
            let corners = mesh.face_arities.get(face).map_or(3, |&count| count as usize);
            builder
                .add_polygon(indices.by_ref().take(corners).map(position))
                .map_err(|cause| geometry.blame(face, cause))?;
        }
    }
    Some(builder.build()).filter(|mesh| !mesh.triangles().is_empty()).ok_or(ObjError::Empty)
}

/// The file reduced to positions and faces, line for line. The library would refuse a whole file
/// over a normal or a texture coordinate that we never use, and knows no `\` or trailing comment.
struct Geometry {
    text: String,
    face_count: usize,
}

impl Geometry {
    fn of(source: &str) -> Self {
        let mut geometry = Self { text: String::new(), face_count: 0 };
        let (mut statement, mut line_count) = (String::new(), 0);
        for (_, line) in lines(source).chain([(0, "")]) {
            let line = &line[..line.bytes().position(|byte| byte == b'#').unwrap_or(line.len())];
            statement.extend([line.trim_end_matches('\\'), " "]);
            line_count += 1;
            // A Windows path may end in a backslash too.
            if !(line.ends_with('\\') && statement.starts_with(['v', 'V', 'f', 'F'])) {
                geometry.keep(&statement);
                geometry.text.extend(std::iter::repeat_n('\n', std::mem::take(&mut line_count)));
                statement.clear();
            }
        }
        geometry
    }

    fn keep(&mut self, statement: &str) {
        let mut words = statement.split_whitespace();
        match words.next() {
            Some("v" | "V") => {
                self.text.push('v');
                words.take(3).for_each(|coordinate| self.push_word(coordinate));
            }
            Some("f" | "F") if words.clone().nth(2).is_some() => {
                self.face_count += 1;
                self.text.push('f');
                for corner in words {
                    let slash = corner.bytes().position(|byte| byte == b'/').filter(|&at| at > 0);
                    self.push_word(&corner[..slash.unwrap_or(corner.len())]);
                }
            }
            _ => {}
        }
    }

    fn push_word(&mut self, word: &str) {
        self.text.push(' ');
        self.text.push_str(word);
    }

    /// Each face's line number, its indices, and how many vertices precede it.
    fn faces(&self) -> impl Iterator<Item = (usize, &str, usize)> {
        let mut vertex_count = 0;
        lines(&self.text).filter_map(move |(number, line)| {
            vertex_count += usize::from(line.starts_with('v'));
            Some((number, line.strip_prefix("f ")?, vertex_count))
        })
    }

    fn blame(&self, face: usize, cause: MeshError) -> ObjError {
        let line = self.faces().nth(face).map_or(0, |(line, ..)| line);
        ObjError::Line { line, cause: format!("in this face, {cause}") }
    }

    /// The library's errors have no place: find it.
    fn explain(&self, error: tobj::LoadError, unread: usize) -> ObjError {
        let line = self.text[..self.text.len() - unread].lines().count();
        let (line, cause) = match error {
            tobj::LoadError::PositionParseError => {
                (line, "a vertex needs three numbers, as in `v 1.5 -2 3e4`".to_owned())
            }
            tobj::LoadError::FaceParseError => {
                (line, "a face needs whole vertex numbers, as in `f 1 2 3`".to_owned())
            }
            _ => self.missing_vertex().unwrap_or((line, error.to_string())),
        };
        ObjError::Line { line, cause }
    }

    fn missing_vertex(&self) -> Option<(usize, String)> {
        let total = self.text.lines().filter(|line| line.starts_with('v')).count();
        self.faces().find_map(|(line, indices, preceding)| {
            let exists =
                |index: i64| index != 0 && (-(preceding as i64)..=total as i64).contains(&index);
            let index = indices.split(' ').find(|index| !index.parse().is_ok_and(exists))?;
            Some((
                line,
                format!("the face names vertex {index}, but the vertices are 1 to {total}"),
            ))
        })
    }
}
