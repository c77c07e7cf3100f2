//! A run as files for other programs.

pub mod animation;
pub mod text;
