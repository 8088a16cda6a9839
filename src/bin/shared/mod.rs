//! What `gridlit` and `dhrender` have in common.
