//! The largest boards and texts, and texts that would take for ever if any step were quadratic.

use super::open;
use leeway_router::read::{Choices, MAX_TEXT_BYTES, read, saved};
use leeway_router::{Board, Settings};

fn refusal(text: &str) -> &'static str {
    read(&[text], &Choices::default()).unwrap_err().code
}

#[test]
fn the_largest_board_opens_and_one_more_row_does_not() {
    let row = "..#.".repeat(1024) + "\n";
    assert_eq!(open(&row.repeat(4096)).document.board.walls(), 1 << 22);
    assert_eq!(refusal(&row.repeat(4097)), "board-too-large");
}

#[test]
fn a_size_past_the_limit_is_refused_on_its_word() {
    for text in
        ["type octile\nheight 5000\nwidth 5000\nmap\n", "leeway 1\nsize 99999999999 2\nend", "5000 5000 0\n1 1 9 9"]
    {
        assert_eq!(refusal(text), "board-too-large");
    }
    assert_eq!(refusal(&" ".repeat(MAX_TEXT_BYTES + 1)), "text-too-large");
}

#[test]
fn the_costliest_board_fits_its_file() {
    let board = Board::filled(4096, 4096, 1, 255).unwrap();
    assert!(open(&saved::write(&board, &Settings::default())).document.board == board);
}

#[test]
fn a_megabyte_of_one_thing_is_refused() {
    for unit in [
        "[", "\"", "'\" ", "/*", "a[", "start ", "x=", "起", "\n", "(", ";", "wall:", "+", "# ", "5 ", "1e", "[,",
        "\"a\".b", "\" +", "> \n", "从 ", "r1,",
    ] {
        assert!(read(&[&unit.repeat(1 << 19)], &Choices::default()).is_err(), "{unit}");
    }
}
