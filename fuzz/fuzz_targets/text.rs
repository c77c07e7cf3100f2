//! No text may panic or hang the reader, and whatever it opens must survive saving.
#![no_main]

use leeway_router::read::{Choices, read, saved};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let files: Vec<&str> = text.split('\u{1c}').collect();
    let Ok(reading) = read(&files, &Choices::default()) else { return };
    let board = &reading.document.board;
    if board.layout().cells() > 10_000 {
        return;
    }
    let file = saved::write(board, &reading.document.settings);
    assert_eq!(read(&[&file], &Choices::default()).unwrap().document.board, *board);
    if let Some(guess) = reading.assumptions.iter().find(|guess| guess.about == "wall") {
        let _ = read(&files, &Choices { wall: guess.options.last().cloned(), base: Some(0), ..Choices::default() });
    }
});
