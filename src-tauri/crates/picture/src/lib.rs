//! What a board looks like, decided once for the window, its thumbnails, PNG and GIF.
//!
//! [`traffic`] and [`parking`] lay a board out as a list of [`Stamp`]s. A stamp puts the same [`Figure`]s at many
//! places, each figure on a [`Layer`]. A figure is made of outlines, lettering and the drawings in `art/`.
//!
//! Two painters carry such lists out, and decide nothing: [`export`] here, and `ui/src/board/art/painter.ts`.
//!
//! Lengths are in cells, and a cell's centre is at x = column, y = row. Angles run clockwise from east.

mod cars;
mod color;
pub mod export;
mod figure;
mod geometry;
mod landscape;
mod layer;
mod lettering;
pub mod map;
mod outline;
#[cfg(test)]
mod page_constants;
pub mod parking;
mod sheets;
mod stamp;
pub mod traffic;

pub use cars::paintwork;
pub use color::{Ink, Theme};
pub use figure::{Figure, Sprite};
pub use geometry::Area;
pub use layer::Layer;
pub use stamp::{Picture, Stamp};
