//! A run as files for other programs.

pub mod text;
