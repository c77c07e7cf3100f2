//! Row and column numbers, and a pane's caption.

use super::{Artist, Cell};

impl Artist<'_> {
    pub fn axes(&mut self) {
        let (pane, base, font) = (self.pane, self.look.base, self.pane.axis_font);
        let width = |number: u32| font * 0.62 * (number.max(1).ilog10() + 1) as f32;
        for (axis, visible, room) in [(0, &pane.cols, width(pane.cols.end) + 5.0), (1, &pane.rows, font * 1.25)] {
            // Crowded axes get more air than those that can number every cell.
            let every = if pane.size >= room { 1 } else { round_interval(room * 2.0 / pane.size) };
            for number in ((visible.start + base).next_multiple_of(every)..visible.end + base).step_by(every as usize) {
                let [x, y] = pane.middle(Cell::new(number - base, number - base));
                let (area, at) = (
                    pane.area,
                    [[x, pane.area.y - font * 1.05], [pane.area.x - font * 0.75 - width(number) / 2.0, y]][axis],
                );
                if [area.contains(x, area.y), area.contains(area.x, y)][axis] {
                    self.text(at, font, false, self.palette.muted, number.to_string());
                }
            }
        }
        if !self.figure.caption.is_empty() {
            self.text(pane.caption(), 14.0, true, self.palette.ink, self.figure.caption.clone());
        }
    }
}

/// The least of 2, 5, 10, 20, 50, … that is at least `cells`.
fn round_interval(cells: f32) -> u32 {
    let mut intervals = (0..9).flat_map(|power| [2, 5, 10].map(|factor| factor * 10_u32.pow(power)));
    intervals.find(|&interval| interval as f32 >= cells).unwrap_or(1 << 30)
}
