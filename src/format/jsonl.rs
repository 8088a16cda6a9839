//! Test vectors as JSON Lines.
