//! A scene from a file of any kind.
