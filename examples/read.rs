//! Prints what the reader makes of some files: `cargo run --example read -- maze.txt`.

use leeway_router::read::{Choices, read, saved};
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let files = std::env::args().skip(1).map(std::fs::read).collect::<Result<Vec<_>, _>>()?;
    let texts: Vec<_> = files.iter().map(|bytes| String::from_utf8_lossy(bytes)).collect();
    let texts: Vec<&str> = texts.iter().map(AsRef::as_ref).collect();
    let started = std::time::Instant::now();
    let reading = read(&texts, &Choices::default())?;
    eprintln!("read in {} ms", started.elapsed().as_millis());
    for assumption in &reading.assumptions {
        eprintln!("{}: {}", assumption.about, assumption.message);
    }
    print!("{}", saved::write(&reading.document.board, &reading.document.settings));
    Ok(())
}
