//! Judges a matrix of labels.

use super::sheet::Sheet;
use super::{Judge, UNREACHED};
use crate::scene::{Mark, MarkKind};
use crate::search::LabelCode;
use crate::{Result, memory, msg};

/// The least number that programs use for "infinitely far".
pub const FAR: i32 = 99;

impl Judge<'_> {
    /// Every label must be true, and the wave must have come as far as `b`. It may have gone further.
    pub(super) fn judge_labels(&mut self, sheet: &Sheet) -> Result<()> {
        let (layout, source, target) = (self.problem.layout(), self.problem.source(), self.problem.target());
        let wanted_first = self.problem.rules.first_label as i32;
        // Going by the student's own first label tells one slip from a matrix full of faults.
        let first = sheet.symbol(layout, source).number().filter(|first| (0..=2).contains(first));
        // Where labels are coded, a program may print them so, or in full.
        let is_coded = self.problem.rules.label_code() != LabelCode::Full
            && sheet.cells.iter().all(|(_, symbol)| symbol.number().is_none_or(|typed| !(3..FAR).contains(&typed)));
        let first = first.filter(|_| !is_coded).unwrap_or(wanted_first);
        let rules = self.problem.rules;
        let wanted = |distance: u32| if is_coded { rules.shown(distance) } else { distance + first as u32 };
        let farthest = self.wave.iter().fold(0, |farthest, &distance| farthest.max(distance as i32));
        let is_unique = |symbol| sheet.cells.iter().filter(|(_, other)| *other == symbol).count() == 1;
        let (mut marks, mut earliest, mut has_labels) = (Vec::new(), (u32::MAX, 0), false);
        for &(cell, symbol) in &sheet.cells {
            let (distance, typed) = (self.wave[layout.slot(cell) as usize], symbol.number());
            let least = if self.is_wall(cell) { 2 } else { 1 };
            let label = typed.filter(|&label| label >= least && label < FAR.max(farthest + 3));
            let is_right = match typed {
                _ if distance == UNREACHED => label.is_none(),
                Some(typed) if typed == wanted(distance) as i32 => {
                    has_labels = true;
                    true
                }
                // The endpoints may keep letters of their own.
                None if cell == source || (cell == target && symbol.0 as u8 >= b'A' && is_unique(symbol)) => true,
                _ => label.is_none() && distance >= self.shortest && cell != target,
            };
            if !is_right {
                // Later faults follow from the one that the wave meets first.
                let wave =
                    distance.min(label.filter(|_| !is_coded).map_or(u32::MAX, |label| (label - first).max(0) as u32));
                earliest = earliest.min((wave, marks.len()));
                let number = label.map(i64::from);
                memory::push(&mut marks, Mark { cell, kind: MarkKind::Wrong, number })?;
            }
        }
        if !marks.is_empty() {
            marks.swap(0, earliest.1);
            let Mark { cell, number, .. } = marks[0];
            let distance = self.wave[layout.slot(cell) as usize];
            let right = if distance == UNREACHED { 0 } else { wanted(distance) };
            let code = match number {
                _ if self.is_wall(cell) => "check-wall",
                _ if distance == UNREACHED => "check-unreached",
                Some(_) => "check-label",
                None => "check-unlabelled",
            };
            self.refuse(msg!(code, cell, right, number.unwrap_or(0)), None);
            self.verdict.marks = marks;
        } else if first != wanted_first || !has_labels {
            self.refuse(msg!("check-first-label", first, wanted_first), Some(source));
        }
        Ok(())
    }
}
