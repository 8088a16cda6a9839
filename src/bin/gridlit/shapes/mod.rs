//! What the commands about lines and triangles have in common.
