//! The reader, through its public API.

mod choices;
mod corpus;
mod forms;
mod limits;
mod own_files;
mod random_forms;

use leeway_router::read::{Choices, Reading, read};
use leeway_router::{Board, Cell, board::Direction};

fn open(text: &str) -> Reading {
    read(&[text], &Choices::default()).unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

/// What the guesses are about, separated by spaces.
fn guesses(reading: &Reading) -> String {
    reading.assumptions.iter().map(|assumption| assumption.about).collect::<Vec<_>>().join(" ")
}

/// The first layer, with rows separated by spaces.
fn picture(board: &Board) -> String {
    let symbol = |cell| match board.cost(cell) {
        _ if cell == board.source() => 'a',
        _ if cell == board.target() => 'b',
        0 => '#',
        1 => '.',
        cost => char::from_digit(cost.into(), 10).unwrap_or('+'),
    };
    let row = |row| (0..board.cols()).map(|col| symbol(Cell::new(row, col))).collect::<String>();
    (0..board.rows()).map(row).collect::<Vec<_>>().join(" ")
}

/// Moves from `a` to `b`, by an independent search.
fn length(board: &Board) -> Option<usize> {
    let neighbours =
        |&cell: &Cell| Direction::ALL.map(|way| cell.towards(way)).into_iter().filter(|&next| !board.is_wall(next));
    pathfinding::prelude::bfs(&board.source(), neighbours, |&cell| cell == board.target()).map(|route| route.len() - 1)
}
