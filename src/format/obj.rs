//! OBJ input.
