//! `gridlit render` and `gridlit info`, run as a user would.

mod failures;
mod folder;
mod info;
mod outputs;
mod surfaces;
