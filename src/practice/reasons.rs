//! What an exercise asks, why a pick is wrong, and the hints.

use super::{ANSWER_AFTER, Exercise, HINT_AFTER, Kind};
use crate::board::{Cell, Direction};
use crate::{Message, msg};

fn arrow(from: Cell, to: Cell) -> &'static str {
    ["→", "↓", "←", "↑", "⇅", "⇅"][Direction::between(from, to).map_or(0, |way| way as usize)]
}

impl Exercise {
    /// Why a cell is not a right answer, if it is not.
    pub(super) fn fault(&self, cell: Cell) -> Option<Message> {
        let (run, answer) = (&self.run, self.answer());
        if run.problem().board.is_wall(cell) {
            return Some(msg!("wrong-wall", cell));
        }
        let label = run.label(cell, self.cursor());
        if self.kind == Kind::Trace {
            let head = self.head();
            return match label {
                _ if head.distance(cell) != 1 => Some(msg!("wrong-not-beside", cell, head)),
                None => Some(msg!("wrong-no-label", cell)),
                Some(label) if label != self.label() => Some(msg!("wrong-label", cell, label)),
                _ if self.strict && cell != answer => Some(msg!("wrong-order", cell, arrow(head, cell))),
                _ => None,
            };
        }
        match (label, self.first_neighbour(cell)) {
            (Some(label), _) => Some(msg!("wrong-labelled", cell, label)),
            (_, None) => Some(msg!("wrong-out-of-reach", cell)),
            _ if self.kind == Kind::Wave || cell == answer => None,
            (_, Some(own)) => Some(match self.first_neighbour(answer).filter(|&front| front != own) {
                Some(front) => msg!("wrong-behind", cell, run.cell(own), run.cell(front)),
                None => msg!("wrong-order", cell, arrow(run.cell(own), cell)),
            }),
        }
    }

    /// The question or the last mistake, and then any help that is due.
    pub fn said(&self) -> Vec<Message> {
        if self.is_finished() {
            return vec![msg!("practice-finished", self.score(), self.total())];
        }
        let question = match self.kind {
            Kind::Queue => msg!("ask-queue"),
            Kind::Wave => msg!("ask-wave", self.label()),
            Kind::Trace if self.strict => msg!("ask-trace-strict", self.head()),
            Kind::Trace => msg!("ask-trace", self.head()),
        };
        let answer = self.answer();
        let help = match (self.misses, self.first_neighbour(answer)) {
            (ANSWER_AFTER.., _) => Some(msg!("hint-answer", answer)),
            (HINT_AFTER, _) if self.kind == Kind::Trace => Some(msg!("hint-label", self.label())),
            (HINT_AFTER, Some(beside)) => Some(msg!("hint-beside", self.run.cell(beside))),
            _ => None,
        };
        let help = help.or_else(|| self.run.problem().has_costs().then(|| msg!("practice-costs")));
        [self.mistake.as_ref().map_or(question, |(_, why)| why.clone())].into_iter().chain(help).collect()
    }
}
