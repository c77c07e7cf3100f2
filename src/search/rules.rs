//! The problem that a router is given: a board, its endpoints and the rules of the course.

use crate::board::{Board, Cell, Direction, Layout, Slot};
use crate::settings::{Setting, Settings};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    Lee,
    Bidirectional,
    Dijkstra,
    AStar,
    Hadlock,
    Soukup,
    DepthFirst,
}

impl Algorithm {
    /// In the order of the `algorithm` setting's words.
    pub const ALL: [Self; 7] =
        [Self::Lee, Self::Bidirectional, Self::Dijkstra, Self::AStar, Self::Hadlock, Self::Soukup, Self::DepthFirst];

    pub fn name(self) -> &'static str {
        crate::settings::ALGORITHMS.split(' ').nth(self as usize).unwrap_or_default()
    }

    /// Whether it finds a cheapest route. The others take every free cell as costing 1, and bends as free.
    pub fn weighs_costs(self) -> bool {
        matches!(self, Self::Dijkstra | Self::AStar)
    }

    /// Whether it finds a route with the fewest moves, whatever the costs.
    pub fn is_shortest(self) -> bool {
        matches!(self, Self::Lee | Self::Bidirectional | Self::Hadlock)
    }
}

/// How Lee's labels are stored. Two codes suffice to tell the wave before a cell from the wave after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelCode {
    Full,
    Modulo3,
    /// 1, 1, 2, 2, 1, 1, … from the first wave on.
    Akers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub algorithm: Algorithm,
    /// The order in which neighbours are tried. Vias come last.
    pub order: [Direction; 6],
    pub first_label: u32,
    pub bend: u32,
    pub via: u32,
    pub code: LabelCode,
}

impl Rules {
    pub fn new(board: &Board, settings: &Settings) -> Self {
        let mut order = Direction::ALL;
        for (direction, letter) in order.iter_mut().zip(settings.get(Setting::Order).bytes()) {
            *direction = Direction::ALL[b"rdlu".iter().position(|&known| known == letter).unwrap_or(0)];
        }
        let penalty = |setting, default| settings.given(setting).map_or(default, |_| settings.number(setting));
        Self {
            algorithm: Algorithm::ALL[settings.choice(Setting::Algorithm).unwrap_or(0)],
            order,
            first_label: settings.number(Setting::FirstLabel),
            bend: penalty(Setting::Bend, board.bend),
            via: penalty(Setting::Via, board.via),
            code: [LabelCode::Full, LabelCode::Modulo3, LabelCode::Akers]
                [settings.choice(Setting::Labels).unwrap_or(0)],
        }
    }

    /// The code in force: only Lee's labels are ever coded.
    pub fn label_code(&self) -> LabelCode {
        if self.algorithm == Algorithm::Lee { self.code } else { LabelCode::Full }
    }

    /// The number written in a cell whose label, counted from 0, is `label`.
    #[inline]
    pub fn shown(&self, label: u32) -> u32 {
        match self.label_code() {
            LabelCode::Full if self.algorithm == Algorithm::Hadlock => label,
            LabelCode::Full => label + self.first_label,
            LabelCode::Modulo3 => (label + self.first_label) % 3,
            LabelCode::Akers => [2, 1, 1, 2][label as usize % 4],
        }
    }

    /// The cells that an unbroken route enters, plus its bends and vias.
    pub fn price(&self, board: &Board, route: &[Slot]) -> Price {
        let (mut price, mut heading) = (Price::default(), None);
        for pair in route.windows(2) {
            let leads_on = |&direction: &Direction| board.layout().neighbour(pair[0], direction) == pair[1];
            let direction = Direction::ALL.into_iter().find(leads_on).unwrap_or(Direction::Right);
            price.cost += u64::from(u32::from(board.costs()[pair[1] as usize]) + self.penalty(heading, direction));
            price.bends += u32::from(direction.bends_from(heading));
            heading = Some(direction);
        }
        price
    }

    /// The extra cost of a move in `direction` after one in `heading`. A via ends a wire, so no bend follows it.
    #[inline]
    pub fn penalty(&self, heading: Option<Direction>, direction: Direction) -> u32 {
        if direction.is_via() { self.via } else { self.bend * u32::from(direction.bends_from(heading)) }
    }
}

/// What a route costs, and how often it turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Price {
    pub cost: u64,
    pub bends: u32,
}

#[derive(Clone, Debug)]
pub struct Problem {
    pub board: Rc<Board>,
    pub rules: Rules,
    /// Only the best-first routers take more than one source or target.
    pub(crate) sources: Vec<Cell>,
    pub(crate) targets: Vec<Cell>,
    /// What entering each slot costs, 0 being blocked. If empty, the board's own costs apply.
    pub(crate) prices: Vec<u32>,
}

impl Problem {
    /// From the board's own `a` to its `b`.
    pub fn new(board: Rc<Board>, rules: Rules) -> Self {
        Self { sources: vec![board.source()], targets: vec![board.target()], board, rules, prices: Vec::new() }
    }

    pub fn between(self, source: Cell, target: Cell) -> Self {
        Self { sources: vec![source], targets: vec![target], ..self }
    }

    pub fn source(&self) -> Cell {
        self.sources[0]
    }

    pub fn target(&self) -> Cell {
        self.targets[0]
    }

    #[inline]
    pub fn layout(&self) -> &Layout {
        self.board.layout()
    }

    /// The moves that are tried from each cell, in order.
    #[inline]
    pub fn directions(&self) -> &[Direction] {
        &self.rules.order[..if self.board.layers() > 1 { 6 } else { 4 }]
    }

    #[inline(always)]
    pub fn price(&self, slot: Slot) -> u32 {
        self.prices.get(slot as usize).copied().unwrap_or_else(|| self.board.costs()[slot as usize].into())
    }

    /// Whether the cheapest route can differ from the shortest.
    pub fn has_costs(&self) -> bool {
        !self.prices.is_empty()
            || self.board.has_costs()
            || self.rules.bend > 0
            || (self.rules.via > 0 && self.board.layers() > 1)
    }

    /// A lower bound on what is left to pay after entering `cell` in `heading`: the Manhattan distance and, for a router
    /// that weighs costs, the vias and the one bend that even an empty board would need.
    #[inline(always)]
    pub fn estimate(&self, cell: Cell, heading: Option<Direction>) -> u32 {
        let Rules { bend, via, algorithm, .. } = self.rules;
        let (bend, via) = if algorithm.weighs_costs() { (bend, via) } else { (0, 0) };
        let bend = if self.board.layers() > 1 { bend.min(2 * via + 2) } else { bend };
        let mut least = u32::MAX;
        for target in &self.targets {
            let (down, across) = (cell.row != target.row, cell.col != target.col);
            let turns = match heading {
                Some(Direction::Right | Direction::Left) => down,
                Some(Direction::Down | Direction::Up) => across,
                _ => down && across,
            };
            let extra = if cell.layer == target.layer {
                bend * u32::from(turns)
            } else {
                via * cell.layer.abs_diff(target.layer)
            };
            least = least.min(cell.distance(*target) + extra);
        }
        least
    }
}
