use leeway_router::board::{Direction, FREE};
use leeway_router::{Board, Cell, Setting, Settings};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

pub const ALGORITHMS: [&str; 7] = ["lee", "bidirectional", "dijkstra", "astar", "hadlock", "soukup", "dfs"];

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1961), failure_persistence: None, ..Config::default() }
}

pub fn settings(pairs: &[(&str, &str)]) -> Settings {
    let mut settings = Settings::default();
    for (name, value) in pairs {
        settings.set(Setting::named(name).unwrap(), value).unwrap();
    }
    settings
}

pub fn cells(board: &Board) -> Vec<Cell> {
    let (rows, cols) = (board.rows(), board.cols());
    (0..rows * cols * board.layers())
        .map(|at| Cell { row: at / cols % rows, col: at % cols, layer: at / cols / rows })
        .collect()
}

pub fn moves(board: &Board, cell: Cell) -> Vec<(Direction, Cell)> {
    Direction::ALL.into_iter().map(|way| (way, cell.towards(way))).filter(|(_, next)| !board.is_wall(*next)).collect()
}

/// Boards up to the given size, with any share of walls, costs up to `dearest`, and endpoints anywhere.
pub fn boards(rows: u32, cols: u32, layers: u32, dearest: u8) -> impl Strategy<Value = Board> {
    (1..=rows, 1..=cols, 1..=layers, 0..50_u8).prop_flat_map(move |(rows, cols, layers, density)| {
        let count = (rows * cols * layers) as usize;
        (prop::collection::vec((0..100_u8, 1..=dearest), count), 0..count, 0..count).prop_map(move |(draws, a, b)| {
            let mut board = Board::new(rows, cols, layers).unwrap();
            let cells = cells(&board);
            for (&cell, (draw, cost)) in cells.iter().zip(draws) {
                board.set_cost(cell, if draw < density { 0 } else { cost });
            }
            board.set_cost(cells[a], FREE);
            board.set_cost(cells[b], FREE);
            board.set_endpoints(cells[a], cells[b]).unwrap();
            board
        })
    })
}

pub fn orders() -> impl Strategy<Value = String> {
    Just(vec!['r', 'd', 'l', 'u']).prop_shuffle().prop_map(String::from_iter)
}
