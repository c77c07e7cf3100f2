//! Long work pauses often, reports its progress, and can be dropped.

use crate::support::settings;
use leeway_router::board::generate::{Pattern, Recipe};
use leeway_router::export::text;
use leeway_router::job::{self, Job};
use leeway_router::read::{self, Choices, saved};
use leeway_router::session::Session;
use leeway_router::{Board, Cell, Settings, check, examples, link, search};
use std::rc::Rc;

const SIDE: u32 = 1100;

fn large(pattern: Pattern) -> Board {
    Recipe { pattern, seed: 7, density: 25 }.generate(SIDE, SIDE).unwrap()
}

/// Runs a job that goes over a large board, which must take several slices.
#[track_caller]
fn sliced<T>(work: impl Future<Output = T> + 'static) -> T {
    let mut job = Job::new(1 << 20, work);
    let mut shares = vec![job.work()];
    while shares[shares.len() - 1] < 1.0 {
        shares.push(job.work());
    }
    assert!(shares.len() > 3 && shares.is_sorted(), "{shares:?}");
    job.finish()
}

#[test]
fn generating_packing_and_checking_pause() {
    for pattern in Pattern::ALL {
        let board = sliced(Recipe { pattern, seed: 7, density: 25 }.generating(SIDE, SIDE)).unwrap();
        let copy = board.clone();
        let packed = sliced(async move { link::packing(&copy).await }).unwrap();
        assert!(sliced(async move { link::unpacking(&packed).await }).unwrap() == board);
    }
    let run = search(large(Pattern::Rooms), &Settings::default()).unwrap();
    let length = run.length().unwrap().to_string();
    assert!(sliced(async move { check::checking(&run, &length, 1).await }).unwrap().correct);
}

#[test]
fn every_form_reads_the_same_across_its_pauses() {
    let board = large(Pattern::Rooms);
    let draw = |symbols: [&str; 2], between: &str, line_end: &str| {
        let row =
            |row| (0..SIDE).map(|col| symbols[usize::from(board.is_wall(Cell::new(row, col)))]).collect::<Vec<_>>();
        (0..SIDE).map(|index| row(index).join(between)).collect::<Vec<_>>().join(line_end)
    };
    for text in [
        draw([".", "#"], "", "\r\n"),
        draw(["□", "■"], "", "\n"),
        format!("[[{}]]", draw(["0", "1"], ", ", "],\n[")),
        format!("type octile\nheight {SIDE}\nwidth {SIDE}\nmap\n{}", draw([".", "@"], "", "\n")),
        saved::write(&board, &Settings::default()),
    ] {
        let reading = sliced(async move { read::reading(&[&text], &Choices::default()).await }).unwrap();
        assert!(reading.document.board.costs() == board.costs());
    }
}

#[test]
fn an_undo_that_was_half_prepared_brings_back_the_right_board() {
    let boards = Pattern::ALL.map(|pattern| Rc::new(large(pattern)));
    let mut session = Session::new(boards[0].clone(), &Settings::default());
    session.remake(boards[1].clone()).unwrap();
    assert!(session.prepare_travel(false) < 1.0);
    session.remake(boards[2].clone()).unwrap();
    session.travel(false).unwrap();
    assert!(*session.board() == boards[1]);

    assert!(session.prepare_travel(false) < 1.0);
    session.travel(true).unwrap();
    assert!(*session.board() == boards[2]);
    while session.prepare_travel(false) < 1.0 {}
    session.travel(false).unwrap();
    assert!(*session.board() == boards[1]);
}

#[test]
fn the_report_of_a_comparison_has_both_routers_and_reopens() {
    let board = Rc::new(examples::open("textbook").unwrap().board);
    let runs =
        ["lee", "dfs"].map(|router| Rc::new(search(board.clone(), &settings(&[("algorithm", router)])).unwrap()));
    let report = job::finish(text::reporting(&board, &Settings::default(), &runs)).unwrap().concat();
    let (first, second) = report.split_once("\nrouter lee\n").unwrap().1.split_once("\nrouter dfs\n").unwrap();
    for (part, run) in [first, second].into_iter().zip(&runs) {
        assert!(part.contains(&text::route(run, 1).unwrap()));
    }
    assert!(read::read(&[&report], &Choices::default()).unwrap().document.board == *board);
}
