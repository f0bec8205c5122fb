//! The strip along the bottom of a picture, with the level's name and scores.

use super::canvas::Canvas;
use crate::color::Ink;
use crate::figure::{Figure, group, text};
use crate::lettering;
use crate::outline::rectangle;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Caption {
    pub name: String,
    /// They stand on the right, in this order.
    pub scores: Vec<String>,
}

impl Caption {
    pub fn new(name: String, scores: Vec<String>) -> Self {
        Self { name, scores }
    }

    pub(super) fn paint(&self, canvas: &mut Canvas) {
        let (width, height) = (canvas.pixmap.width() as f32, canvas.footer());
        let (middle, margin) = (canvas.pixmap.height() as f32 - height / 2.0, 0.36 * height);
        let mut parts = vec![rectangle((width / 2.0, middle), width, height).fill(Ink::Named("caption"))];

        // In a narrow picture the scores are written smaller, so that half of the strip is left for the name.
        let scores = self.scores.join("  ·  ");
        let size = (0.3 * height).min(0.55 * width / lettering::width(&scores, 1.0).max(1.0));
        let taken = lettering::width(&scores, size);
        parts.push(
            text(&scores, size, Ink::Named("captionScores")).at((width - margin - taken / 2.0, middle)),
        );
        parts.push(self.name_within(width - taken - 3.0 * margin, 0.42 * height).at((margin, middle)));
        canvas.overlay(&group(parts));
    }

    /// It begins at (0, 0), and loses its end if it is too long.
    fn name_within(&self, room: f32, size: f32) -> Figure {
        let size = size.min(room / lettering::width(&self.name, 1.0).max(1.0)).max(0.6 * size);
        let ends = self.name.char_indices().rev().map(|(end, _)| format!("{}…", self.name[..end].trim_end()));
        let mut names = [self.name.clone()].into_iter().chain(ends);
        let name = names.find(|name| lettering::width(name, size) <= room + 0.5).unwrap_or_default();
        text(&name, size, Ink::Named("captionName")).at((lettering::width(&name, size) / 2.0, 0.0))
    }
}
