//! Model scripts.
