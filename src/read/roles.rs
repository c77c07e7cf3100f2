//! Gives each symbol its role: wall, floor, endpoint, label or cost.

use super::grid::{Grid, Tally};
use super::plain::{Plain, WORD, among};
use super::tokens::Symbol;
use crate::board::{FREE, WALL};

/// How much a symbol looks like a wall, from 0 to [`SOLID`].
const RANKS: [(&str, u8); 5] =
    [(" .·・_□⬜◻▫░路空🟩", 0), ("-=oO○◯口~", 2), ("*", 3), ("Xx×@%+WwHh●▒", 6), ("#■█▓▇▉◼▪⬛🧱🟥🟫墙牆田回", SOLID)];
const SOLID: u8 = 9;
const UNKNOWN: u8 = 4;
/// In order of preference.
const SOURCES: &str = "Ss起入Aa";
const TARGETS: &str = "EeGgTt终終出BbDdFf";
/// Marks a route in the classic program's picture.
pub const ROUTE: Symbol = Symbol(b'$' as u32);

fn rank(plain: &Plain, symbol: Symbol) -> u8 {
    match symbol.number() {
        Some(0) => 3,
        Some(1..) => 5,
        Some(-1) => 6,
        Some(_) => 7,
        None if !symbol.is_character() => [3, 5, 7][symbol.0 as usize - usize::from(WORD)],
        None => {
            RANKS.iter().find(|entry| among(plain.letter(symbol.0 as u8), entry.0)).map_or(UNKNOWN, |entry| entry.1)
        }
    }
}

pub fn is_floor(plain: &Plain, symbol: Symbol) -> bool {
    rank(plain, symbol) < 3 || symbol.number() == Some(0) || symbol.0 == WORD.into()
}

/// Whether it may mark an endpoint, and so be the only one of its kind.
pub fn is_marker(symbol: Symbol) -> bool {
    symbol.0 < 128 && b"SEGTABsegtab".contains(&(symbol.0 as u8))
}

/// The symbols of a grid, sorted by what is known of them.
#[derive(Default)]
pub struct Roles {
    pub source: Option<Tally>,
    pub target: Option<Tally>,
    /// The rest, the likeliest wall first.
    pub terrain: Vec<Tally>,
    /// Whether the endpoints are marked in a way that leaves no doubt.
    pub markers_are_clear: bool,
    /// Whether the numbers are distances from the source.
    pub has_labels: bool,
    pub has_route: bool,
}

impl Roles {
    /// `frame` is the symbol that fills the outer ring, if one does.
    pub fn new(plain: &Plain, grid: &Grid, tallies: &[Tally], frame: Option<Symbol>) -> Self {
        let mut roles = Self { terrain: tallies.to_vec(), ..Self::default() };
        roles.source = roles.take_marker(plain, SOURCES, 1);
        roles.target = roles.take_marker(plain, TARGETS, 1).or_else(|| roles.take_marker(plain, "GE", 9));
        roles.markers_are_clear = roles.target.is_none_or(|target| target.count == 1);
        if roles.source.is_none() {
            roles.take_labels(plain);
        }
        let count = roles.terrain.len();
        roles.terrain.retain(|tally| {
            tally.symbol != ROUTE || !tallies.iter().all(|tally| b"#$=".contains(&(tally.symbol.0 as u8)))
        });
        roles.has_route = roles.terrain.len() < count;

        let ring = 2 * (grid.rows + grid.cols) - 4;
        let score = |tally: &Tally| {
            let rank = rank(plain, tally.symbol);
            // A ring around mostly other cells is a wall; around more of the same, it is only a margin.
            let is_frame =
                Some(tally.symbol) == frame && rank > 0 && (tally.count - ring) * 2 <= grid.cells.len() - ring;
            let is_marker = tally.count == 1 && count > 2 && rank < SOLID && tally.symbol.number() != Some(1);
            let likeness = if is_marker { rank.min(1) * 2 } else { rank + if is_frame { 3 } else { 0 } };
            // Among equals, the rarer of two is the wall, and the commoner of several.
            (likeness, if count == 2 || rank == 3 { usize::MAX - tally.count } else { tally.count })
        };
        for place in 0..roles.terrain.len() {
            if score(&roles.terrain[place]) > score(&roles.terrain[0]) {
                roles.terrain.swap(0, place);
            }
        }
        if roles.ones_are_paths(grid) {
            roles.terrain.swap(0, 1);
        }
        roles
    }

    /// With no outer wall, ones that fill most cells and both corners are the way through.
    fn ones_are_paths(&self, grid: &Grid) -> bool {
        let (zero, one) = (Symbol::of_number(0), Symbol::of_number(1));
        matches!(self.terrain[..], [ones, zeros] if ones.symbol == one && zeros.symbol == zero && ones.count > zeros.count)
            && grid.symbol(0) == one
            && grid.symbol(grid.cells.len() - 1) == one
            && grid.edge().filter(|&index| grid.symbol(index) == zero).count() > 2
    }

    fn take_marker(&mut self, plain: &Plain, letters: &str, most: usize) -> Option<Tally> {
        let place = letters.chars().find_map(|letter| {
            let is_marker = |tally: &Tally| tally.symbol.0 < 256 && plain.letter(tally.symbol.0 as u8) == letter;
            self.terrain.iter().position(|tally| is_marker(tally) && tally.count <= most)
        })?;
        Some(self.terrain.remove(place))
    }

    /// In a matrix of labels the smallest is the source, and the largest may well be the target.
    fn take_labels(&mut self, plain: &Plain) {
        let others = self.terrain.iter().take_while(|tally| tally.symbol.number() < Some(0)).count();
        let (others, labels) = self.terrain.split_at(others);
        let (Some(&first), Some(&last)) = (labels.first(), labels.last()) else { return };
        let is_drawn =
            others.iter().any(|tally| tally.symbol.0 < 256 && matches!(rank(plain, tally.symbol), 0 | SOLID));
        let counts_up = labels.len() > 2 && (last.symbol.0 - first.symbol.0) as usize == labels.len() - 1;
        if first.count == 1 && first.symbol.number() < Some(3) && (is_drawn || counts_up) {
            self.source = Some(first);
            self.target = self.target.or(Some(last).filter(|_| labels.len() > 1));
            self.terrain.truncate(others.len());
            (self.has_labels, self.markers_are_clear) = (true, false);
        }
    }

    /// The likeliest wall. A grid of one symbol has none, unless it can be nothing else.
    pub fn usual_wall(&self, plain: &Plain) -> Option<Symbol> {
        let symbol = self.terrain.first()?.symbol;
        let rank = rank(plain, symbol);
        let has_floor = self.terrain.len() > 1 || self.has_labels;
        (rank == SOLID || (has_floor && rank > 0)).then_some(symbol)
    }

    /// Whether the symbols alone say which is the wall.
    pub fn is_plain(&self, plain: &Plain, wall: Option<Symbol>) -> bool {
        let mut others = self.terrain.iter().filter(|tally| Some(tally.symbol) != wall);
        let rank_of_wall = wall.map_or(0, |wall| rank(plain, wall));
        rank_of_wall == SOLID
            || others.all(|tally| rank(plain, tally.symbol) == 0 || (wall.is_none() && is_floor(plain, tally.symbol)))
    }

    /// Takes the symbols that appear once for the endpoints still missing, the smaller for the source.
    pub fn adopt_markers(&mut self, plain: &Plain, wall: Option<Symbol>) {
        let is_spare = |tally: &Tally| {
            let is_bit = matches!(tally.symbol.number(), Some(0 | 1)) && self.terrain.len() < 3;
            tally.count == 1 && Some(tally.symbol) != wall && !is_bit && !is_floor(plain, tally.symbol)
        };
        let mut spare: Vec<Tally> = self.terrain.iter().copied().filter(is_spare).collect();
        if spare.len() > 2 {
            return;
        }
        if let [first, second] = spare[..]
            && first.symbol.0 < 256
            && second.first < first.first
        {
            spare.swap(0, 1);
        }
        // A lone number is usually the goal, and a lone character the player.
        let goal_first = spare.len() == 2 || spare.first().is_some_and(|tally| tally.symbol.0 >= 256);
        let (source, target) = (&mut self.source, &mut self.target);
        for end in if goal_first { [target, source] } else { [source, target] } {
            if end.is_none()
                && let Some(marker) = spare.pop()
            {
                self.terrain.retain(|tally| tally.symbol != marker.symbol);
                (*end, self.markers_are_clear) = (Some(marker), false);
            }
        }
    }

    /// Whether the numbers are too many kinds to be anything but costs.
    pub fn has_costs(&self) -> bool {
        // A wall and two markers make 4.
        self.terrain
            .iter()
            .filter(|tally| tally.symbol.number() > Some(1))
            .map(|tally| tally.count.min(2))
            .sum::<usize>()
            > 4
    }
}

/// The cost of a symbol, given the wall's. Its other case is a wall too, and so are other solid symbols if it is one.
pub fn cost(plain: &Plain, symbol: Symbol, wall: Option<Symbol>, has_costs: bool) -> u8 {
    let is_solid = |symbol| rank(plain, symbol) == SOLID;
    let is_letter = symbol.0 < 128 && (symbol.0 as u8).is_ascii_alphabetic();
    match symbol.number() {
        _ if is_letter && wall == Some(Symbol(symbol.0 ^ 32)) => WALL,
        _ if Some(symbol) == wall || (is_solid(symbol) && wall.is_some_and(is_solid)) => WALL,
        Some(cost @ 1..=255) if has_costs => cost as u8,
        _ => FREE,
    }
}
