//! The core's integration and property tests, in one binary so that they link once.

mod jobs;
mod links;
mod promises;
mod replay;
mod sessions;
mod support;
mod textbook;
