//! What the three renderers draw.
