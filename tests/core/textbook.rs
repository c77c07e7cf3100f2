//! Known answers: the textbooks' boards, the classic program's output, and the edge cases.

use crate::support::{ALGORITHMS, settings};
use leeway_router::search::{Census, Phase, Problem, RouteCount, Rules, Search, Timeline, Unit};
use leeway_router::{Board, Cell, Run, Settings, examples, export, search};
use std::rc::Rc;

fn example(id: &str, pairs: &[(&str, &str)]) -> Run {
    let document = examples::open(id).unwrap();
    search(document.board, &document.settings.with(&settings(pairs))).unwrap()
}

fn written(cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().map(|cell| format!("{},{}", cell.row + 1, cell.col + 1)).collect::<Vec<_>>().join(" ")
}

fn count_routes(run: Run) -> RouteCount {
    let mut census = Census::new(Rc::new(run)).unwrap().unwrap();
    while !census.work(50).unwrap() {}
    census.count()
}

#[test]
fn the_three_textbook_boards() {
    for (id, length, shown, labelled, route) in [
        ("textbook", 9, 9, 25, "3,2 4,2 5,2 5,3 5,4 6,4 6,5 6,6 5,6 4,6"),
        ("textbook-clockwise", 9, 10, 23, "3,2 3,3 4,3 5,3 5,4 6,4 6,5 6,6 5,6 4,6"),
        ("textbook-9x7", 8, 8, 21, "3,2 4,2 5,2 5,3 5,4 6,4 6,5 6,6 6,7"),
    ] {
        let run = example(id, &[]);
        let end = run.cursor(u32::MAX);
        assert_eq!(run.length(), Some(length));
        assert_eq!(run.label(run.problem().target(), end), Some(shown));
        assert_eq!(run.counts(end).labelled, labelled);
        assert_eq!(written(run.route()), route);
    }
}

#[test]
fn the_textbook_ends_as_printed() {
    let run = example("textbook", &[]);
    let end = run.cursor(u32::MAX);
    assert_eq!(
        export::text::labels(&run, end).unwrap(),
        "3 2 # . . . .\n2 1 # # . . .\n1 0 1 2 # . .\n2 1 2 # # 9 .\n# 2 3 4 # 8 9\n# # # 5 6 7 8\n# # # 6 7 8 9\n"
    );
    assert_eq!(run.counts(end).expanded, 22);
    assert_eq!(written(run.queue(end)), "7,7 5,7");
    assert_eq!(count_routes(run).exact(), Some(3));
}

#[test]
fn hadlock_takes_two_detours_on_the_textbook() {
    let run = example("textbook", &[("algorithm", "hadlock")]);
    assert_eq!((run.label(run.problem().target(), run.cursor(u32::MAX)), run.length()), (Some(2), Some(5 + 2 * 2)));
}

#[test]
fn coded_labels_run_in_their_sequence() {
    for (code, expected) in [("mod3", [0, 1, 2, 0, 1, 2, 0, 1, 2, 0]), ("akers", [2, 1, 1, 2, 2, 1, 1, 2, 2, 1])] {
        let run = example("textbook", &[("labels", code)]);
        let shown: Vec<u32> = run.route().map(|cell| run.label(cell, run.cursor(u32::MAX)).unwrap()).collect();
        assert_eq!(shown, expected);
    }
}

#[test]
fn the_classic_program_agrees_on_120_boards() {
    let cases = include_str!("../fixtures/classic.jsonl").lines();
    assert_eq!(cases.clone().count(), 120);
    for line in cases {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let cell =
            |pair: &serde_json::Value| Cell::new(pair[0].as_u64().unwrap() as u32, pair[1].as_u64().unwrap() as u32);
        let mut board = Board::new(9, 7, 1).unwrap();
        for (at, value) in (0..).zip(case["input"].as_str().unwrap().split_whitespace()) {
            board.set_cost(Cell::new(at / 7, at % 7), u8::from(value == "-1"));
        }
        board.set_endpoints(cell(&case["source"]), cell(&case["target"])).unwrap();
        let run = search(board, &Settings::default()).unwrap();
        let counts = run.counts(run.cursor(u32::MAX));
        assert_eq!(run.length().map(i64::from), case["length"].as_i64().filter(|&length| length >= 0));
        assert_eq!(
            (&counts.labelled.into(), &counts.expanded.into()),
            (&case["labelled"], &case["expanded"]) as (&serde_json::Value, _)
        );
        if let Some(picture) = case["picture"].as_str() {
            assert_eq!(export::text::picture(&run, u32::MAX).unwrap(), picture);
            assert_eq!(
                run.route().collect::<Vec<_>>(),
                case["route"].as_array().unwrap().iter().map(cell).collect::<Vec<_>>()
            );
        }
    }
}

#[test]
fn every_router_handles_the_edge_cases() {
    for algorithm in ALGORITHMS {
        let rules = settings(&[("algorithm", algorithm)]);
        let blocked = example("no-route", &[("algorithm", algorithm)]);
        assert_eq!((blocked.length(), blocked.phase(blocked.steps())), (None, Phase::NoRoute));
        for (rows, cols, length) in [(1, 1, 0), (1, 2, 1), (1, 40, 39), (40, 1, 39)] {
            let run = search(Board::new(rows, cols, 1).unwrap(), &rules).unwrap();
            assert_eq!(
                (run.length(), run.phase(run.steps())),
                (Some(length), Phase::Done),
                "{algorithm} {rows}x{cols}"
            );
        }
    }
}

#[test]
fn bad_endpoints_are_refused() {
    let board = Rc::new(examples::open("textbook").unwrap().board);
    for (cell, code) in [(Cell::new(0, 2), "endpoint-on-wall"), (Cell::new(7, 0), "endpoint-off-board")] {
        let problem =
            Problem::new(board.clone(), Rules::new(&board, &Settings::default())).between(cell, board.target());
        assert_eq!(Search::new(problem).err().unwrap().code, code);
    }
}

#[test]
fn route_counts_are_exact_to_two_to_the_53_and_approximate_beyond() {
    let open = |rows, cols| count_routes(search(Board::new(rows, cols, 1).unwrap(), &Settings::default()).unwrap());
    assert_eq!(open(1, 1).exact(), Some(1));
    assert_eq!(open(29, 29).exact(), Some(7_648_690_600_760_440));
    assert_eq!((open(30, 30).exact(), open(30, 30).approximate()), (None, (301, 16)));
    assert_eq!(open(601, 601).approximate(), (397, 359));
}

#[test]
fn the_timeline_stops_after_each_cell_and_each_wave() {
    let run = example("textbook", &[]);
    let labelled = |unit, stops: u32| {
        (0..=stops).map(|stop| run.counts(run.cursor(run.stop(unit, stop))).labelled).collect::<Vec<_>>()
    };
    assert_eq!(labelled(Unit::Wave, 9), [1, 5, 11, 13, 14, 15, 17, 19, 22, 25]);
    assert_eq!(labelled(Unit::Cell, 3), [1, 5, 7, 9]);
    assert_eq!(run.stop(Unit::Wave, run.stop_index(Unit::Wave, run.steps())), run.steps());
}
