//! A pupil's work as a link.
