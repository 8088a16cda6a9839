//! `gridlit line`, `triangle`, `vectors` and `check`, run as a user runs them.

mod checking;
mod drawing;
mod support;
