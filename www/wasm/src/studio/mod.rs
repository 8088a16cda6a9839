//! Bindings for the 3D studio.
