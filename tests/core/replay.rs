//! The state at any step, against routers written the naive way that note their state after every step.

use crate::support::{ALGORITHMS, boards, cells, orders, seeded, settings};
use leeway_router::board::Direction;
use leeway_router::search::{Rules, shade};
use leeway_router::{Board, Cell, search};
use proptest::prelude::*;
use std::collections::HashMap;

#[derive(Clone, Debug, PartialEq)]
struct State {
    labels: HashMap<Cell, u32>,
    queue: Vec<Cell>,
    expanding: Option<Cell>,
}

#[derive(Clone, Copy, PartialEq)]
struct Entry {
    id: i64,
    cell: Cell,
    cost: u32,
    heading: Option<Direction>,
    /// Two-way: from the target. Soukup: the head of a run.
    special: bool,
}

struct Naive<'a> {
    board: &'a Board,
    name: &'a str,
    rules: Rules,
    all: Vec<Entry>,
    live: Vec<Entry>,
    states: Vec<State>,
}

impl Naive<'_> {
    fn left(&self, cell: Cell) -> u32 {
        cell.distance(self.board.target())
    }

    fn bend_needed(&self, entry: &Entry) -> u32 {
        let (cell, b, axis) = (entry.cell, self.board.target(), entry.heading.map(|way| way as u8 % 2));
        self.rules.bend * u32::from((cell.row != b.row || axis == Some(1)) && (cell.col != b.col || axis == Some(0)))
    }

    fn add(&mut self, cell: Cell, cost: u32, heading: Option<Direction>, special: bool) {
        self.all.push(Entry { id: self.all.len() as i64, cell, cost, heading, special });
        if cell != self.board.target() || (cost > 0 && matches!(self.name, "dijkstra" | "astar" | "hadlock")) {
            self.live.extend(self.all.last());
        }
    }

    fn note(&mut self, expanding: Option<Cell>) {
        let mut live = self.live.clone();
        live.sort_by_key(|entry| match self.name {
            "dijkstra" => (entry.cost, entry.id),
            "astar" => (entry.cost + self.left(entry.cell) + self.bend_needed(entry), -entry.id),
            "hadlock" => (entry.cost + self.left(entry.cell), -entry.id),
            "soukup" => (u32::from(!entry.special), entry.id),
            "dfs" => (0, -entry.id),
            _ => (0, entry.id),
        });
        self.live = live;
        let mut labels = HashMap::new();
        for entry in &self.all {
            let detours = || (entry.cost + self.left(entry.cell) - self.left(self.board.source())) / 2;
            let label = if self.name == "hadlock" { detours() } else { entry.cost + self.rules.first_label };
            labels.entry(entry.cell).and_modify(|old| *old = label.min(*old)).or_insert(label);
        }
        let hidden = expanding.filter(|_| self.name == "dfs");
        let queue = self.live.iter().map(|entry| entry.cell).filter(|&cell| Some(cell) != hidden).collect();
        self.states.push(State { labels, queue, expanding });
    }

    fn ways(&self) -> Vec<Direction> {
        self.rules.order[..if self.board.layers() > 1 { 6 } else { 4 }].to_vec()
    }

    fn is_new(&self, cell: Cell) -> bool {
        !self.board.is_wall(cell) && self.all.iter().all(|entry| entry.cell != cell)
    }

    fn backtrack(&mut self, here: Entry) -> bool {
        self.note(Some(here.cell));
        for way in self.ways() {
            let next = here.cell.towards(way);
            let is_new = self.is_new(next);
            if is_new {
                self.add(next, here.cost + 1, None, false);
            }
            self.note(Some(here.cell));
            if is_new {
                if next == self.board.target() || self.backtrack(self.live[0]) {
                    return true;
                }
                self.live.remove(0);
                self.note(Some(here.cell));
            }
        }
        false
    }

    fn relax(&mut self, here: Entry, way: Direction) {
        let next = here.cell.towards(way);
        let (price, bend) =
            if self.name == "hadlock" { (1, 0) } else { (self.board.cost(next).into(), self.rules.bend) };
        let axis = |heading: Option<Direction>| heading.filter(|way| !way.is_via()).map(|way| way as u8 % 2);
        let cost = here.cost + price + if way.bends_from(here.heading) { bend } else { 0 };
        let new = Entry { cell: next, cost, heading: Some(way), ..here };
        let beats = |a: &Entry, b: &Entry| {
            let turn = axis(a.heading).is_some() && axis(a.heading) != axis(b.heading);
            a.cell == b.cell && a.cost + bend * u32::from(turn) <= b.cost
        };
        if !self.board.is_wall(next) && !self.all.iter().any(|old| beats(old, &new)) {
            self.live.retain(|old| !beats(&new, old));
            self.add(next, cost, Some(way), false);
        }
    }

    /// Says whether the search is over.
    fn expand(&mut self, here: Entry) -> bool {
        let nearer = |way: &Direction| {
            self.is_new(here.cell.towards(*way)) && self.left(here.cell.towards(*way)) < self.left(here.cell)
        };
        let run = here.heading.filter(|_| here.special).into_iter().chain(self.ways()).find(nearer);
        for way in self.ways() {
            let (next, mut over) = (here.cell.towards(way), false);
            if matches!(self.name, "dijkstra" | "astar" | "hadlock") {
                self.relax(here, way);
            } else if self.is_new(next) {
                self.add(
                    next,
                    here.cost + 1,
                    Some(way),
                    if self.name == "soukup" { run == Some(way) } else { here.special },
                );
                over = next == self.board.target();
            } else if self.name == "bidirectional" {
                over = self.all.iter().any(|entry| entry.cell == next && entry.special != here.special);
            }
            self.note(Some(here.cell));
            if over {
                return true;
            }
        }
        self.name == "bidirectional" && self.live.iter().all(|entry| entry.special != here.special)
    }

    fn run(mut self) -> Vec<State> {
        let (a, b) = (self.board.source(), self.board.target());
        self.add(a, 0, None, false);
        if self.name == "bidirectional" && a != b {
            self.add(b, 0, None, true);
            self.live.push(self.all[1]);
        }
        self.note(None);
        if self.name == "dfs" && a != b {
            self.backtrack(self.live[0]);
        }
        while self.name != "dfs" && !self.live.is_empty() {
            let here = self.live.remove(0);
            self.note(Some(here.cell));
            if (here.cell == b && self.name != "bidirectional") || self.expand(here) {
                break;
            }
        }
        self.states
    }
}

fn compare(board: &Board, pairs: &[(&str, &str)]) {
    for name in ALGORITHMS {
        let settings = settings(pairs).with(&settings(&[("algorithm", name)]));
        let run = search(board.clone(), &settings).unwrap();
        let states =
            Naive { board, name, rules: Rules::new(board, &settings), all: vec![], live: vec![], states: vec![] }.run();
        assert_eq!(run.search_end() as usize + 1, states.len(), "{name}");
        let mut most_live = 0;
        for (step, expected) in states.iter().enumerate().rev() {
            let cursor = run.cursor(step as u32);
            let labels = cells(board).into_iter().filter_map(|cell| Some((cell, run.label(cell, cursor)?))).collect();
            let state =
                State { labels, queue: run.queue(cursor), expanding: run.turn(cursor).map(|turn| run.cell(turn.node)) };
            assert_eq!(&state, expected, "{name} at step {step}");
            assert_eq!(run.counts(cursor).labelled as usize, expected.labels.len());
            most_live = most_live.max(run.counts(cursor).live);
            for cell in cells(board) {
                let mut shown = [0];
                run.record().shades(
                    cursor,
                    &leeway_router::search::Lattice { rows: vec![board.layout().slot(cell)], cols: vec![0] },
                    &mut shown,
                );
                let live = expected.queue.contains(&cell) || (name == "dfs" && expected.expanding == Some(cell));
                assert_eq!(
                    (shown[0] == shade::LIVE, shown[0] >= shade::LIVE),
                    (live, expected.labels.contains_key(&cell))
                );
            }
        }
        assert_eq!(run.record().most_live(), most_live, "{name}");
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn plain_boards(board in boards(4, 18, 1, 1), order in orders(), first in "[012]") {
        compare(&board, &[("order", &order), ("first-label", &first)]);
    }

    #[test]
    fn costs_and_bends(board in boards(6, 6, 1, 5), order in orders(), bend in "[0-4]") {
        compare(&board, &[("order", &order), ("bend", &bend)]);
    }

    #[test]
    fn layers(board in boards(4, 4, 3, 3), order in orders()) {
        compare(&board, &[("order", &order)]);
    }
}
