//! Random boards, written in random forms, read back the same.

use leeway_router::board::WALL;
use leeway_router::random::Random;
use leeway_router::read::{Choices, read};
use leeway_router::{Board, Cell};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Free, then wall.
const SYMBOLS: [[&str; 2]; 9] = [
    ["0", "1"],
    [".", "#"],
    [".", "*"],
    ["□", "■"],
    ["O", "X"],
    [".", "@"],
    ["0", "-1"],
    ["-1", "-2"],
    ["false", "true"],
];
/// What opens the table, opens a row, separates cells, closes a row, separates rows and closes the table.
const LAYOUTS: [[&str; 6]; 11] = [
    ["", "", "", "", "\n", ""],
    ["", "", " ", "", "\n", ""],
    ["", "  ", "   ", " ", "\n\n", ""],
    ["", "", ",", "", "\n", ""],
    ["", "", "\t", "", "\n", ""],
    ["", "", ";", "", "\n", ""],
    ["", "| ", " | ", " |", "\n", ""],
    ["grid = [", "[", ",", "]", ",", "]"],
    ["int maze[20][20] = {\n", "  {", ", ", "}", ", // a row\n", "\n};"],
    ["A = [", "", " ", "", "; ", "];"],
    ["rows = [\n", "\"", "", "\"", ",\n", "]"],
];

fn pick<T: Copy>(random: &mut Random, options: &[T]) -> T {
    options[random.below(options.len() as u32) as usize]
}

fn board(random: &mut Random) -> Board {
    let (rows, cols) = (3 + random.below(10), 3 + random.below(10));
    let mut board = Board::new(rows, cols, 1).unwrap();
    let mut cells: Vec<Cell> = (0..rows * cols).map(|index| Cell::new(index / cols, index % cols)).collect();
    let mut take = || cells.swap_remove(random.below(cells.len() as u32) as usize);
    let (source, target) = (take(), take());
    // Endpoints of nothing but zeros and ones could be a row of the grid.
    if source.row.max(source.col).max(target.row).max(target.col) < 2 {
        return self::board(random);
    }
    board.set_endpoints(source, target).unwrap();
    for _ in 0..rows * cols / 3 {
        board.set_cost(take(), WALL);
    }
    board
}

fn coordinates(cell: Cell, base: u32, between: &str) -> String {
    format!("{}{between}{}", cell.row + base, cell.col + base)
}

fn as_matrix(board: &Board, random: &mut Random, base: u32) -> String {
    let [open, row_open, between, row_close, row_between, close] = pick(random, &LAYOUTS);
    let symbols = pick(random, &SYMBOLS[..if between.is_empty() { 6 } else { 9 }]);
    let is_code = !open.is_empty();
    let symbols = if is_code && !between.is_empty() && symbols[1] == "#" { ["'.'", "'#'"] } else { symbols };
    let ends = random.below(if is_code { 2 } else { 4 });
    let symbol = |cell| match ends {
        0 if cell == board.source() => "S",
        0 if cell == board.target() => "E",
        _ => symbols[usize::from(board.is_wall(cell))],
    };
    let cells = |row| (0..board.cols()).map(|col| symbol(Cell::new(row, col))).collect::<Vec<_>>().join(between);
    let rows: Vec<_> = (0..board.rows()).map(|row| [row_open, &cells(row), row_close].concat()).collect();
    let table = [open, &rows.join(row_between), close].concat();
    let size = format!("{} {}\n", board.rows(), board.cols());
    let header = if is_code { "" } else { pick(random, &[&size, &size, ""]) };
    let pair = |between| [board.source(), board.target()].map(|cell| coordinates(cell, base, between));
    let ([source, target], numbers) = (pair(", "), pair(" ").join(pick(random, &[" ", "\n"])));
    let [from, to] = pick(random, &[["start = ", "goal = "], ["起点：", "终点："], ["Source: ", "Destination: "]]);
    match ends {
        0 => format!("{header}{table}"),
        1 => format!("{header}{table}\n{from}({source})\n{to}({target})"),
        2 => format!("{size}{table}\n{numbers}"),
        _ => format!("{size}{numbers}\n{table}"),
    }
}

fn as_list(board: &Board, random: &mut Random, base: u32) -> String {
    let cells = (0..board.rows()).flat_map(|row| (0..board.cols()).map(move |col| Cell::new(row, col)));
    let walls: Vec<_> = cells.filter(|&cell| board.is_wall(cell)).map(|cell| coordinates(cell, base, " ")).collect();
    let ends = [board.source(), board.target()].map(|cell| coordinates(cell, base, " "));
    let parts = pick(random, &[[1, 0], [0, 1]]).map(|part| [&walls[..], &ends][part].join(["\n", " "][part]));
    format!("{} {} {}\n{}", board.rows(), board.cols(), walls.len(), parts.join("\n"))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_board_reads_back_or_the_guess_is_listed(seed: u32) {
        let random = &mut Random::new(seed);
        let (board, base) = (board(random), random.below(2));
        let text = pick(random, &[as_matrix, as_matrix, as_matrix, as_list])(&board, random, base);
        let text = [pick(random, &["", "\u{feff}", "Maze 2\n", "迷宫如下：\n\n"]), &text, pick(random, &["", "\n", "\n\n"])].concat();
        let text = text.replace('\n', pick(random, &["\n", "\r\n", "\r"]));
        let shown = text.replace('\r', "\n");

        let told = read(&[&text], &Choices { base: Some(base), ..Choices::default() });
        let told = told.map_err(|error| TestCaseError::fail(format!("{error}\n{shown}")))?;

        prop_assert!(told.document.board == board, "{shown}");
        let guessed = read(&[&text], &Choices::default()).unwrap();
        prop_assert!(guessed.document.board == board || !guessed.assumptions.is_empty(), "{shown}");
    }

    #[test]
    fn empty_cells_are_floor(seed: u32) {
        let random = &mut Random::new(seed);
        let mut board = board(random);
        // Empty cells at an edge leave no trace, so two corners are always drawn.
        for corner in [Cell::new(0, 0), Cell::new(board.rows() - 1, board.cols() - 1)] {
            board.set_cost(corner, u8::from(board.pin_at(corner).is_some()));
        }
        let [free, wall, between] = pick(random, &[[" ", "#", ""], [" ", "■", " "], ["", "1", "\t"], ["", "X", ","]]);
        let symbol = |cell| board.pin_at(cell).map_or(if board.is_wall(cell) { wall } else { free }, |(_, pin)| ["S", "E"][pin]);
        let trailing: &[char] = pick(random, &[&[' '], &[]]);
        let row = |row| (0..board.cols()).map(|col| symbol(Cell::new(row, col))).collect::<Vec<_>>().join(between);
        let text: String = (0..board.rows()).map(|index| row(index).trim_end_matches(trailing).to_owned() + "\n").collect();
        // On a smaller board, the rows may happen to look like a table without gaps.
        if board.rows().min(board.cols()) > 4 {
            let reading = read(&[&text], &Choices::default());
            prop_assert!(reading.as_ref().is_ok_and(|reading| reading.document.board == board), "{:?}\n{text}|", reading.err());
        }
    }

    #[test]
    fn a_lost_cell_never_passes_in_silence(seed: u32) {
        let random = &mut Random::new(seed);
        let board = board(random);
        let mut text = as_matrix(&board, random, 1);
        let walls: Vec<_> = text.match_indices(['#', '*', '■', 'X', '@']).map(|(offset, _)| offset).collect();
        if !walls.is_empty() {
            text.remove(pick(random, &walls));
            let reading = read(&[&text], &Choices::default());
            let is_flagged = |guess: &leeway_router::read::Assumption| ["layout", "symbols"].contains(&guess.about);
            prop_assert!(reading.ok().is_none_or(|reading| reading.assumptions.iter().any(is_flagged)), "{text}");
        }
    }
}
