//! Everything that Leeway writes as text reads back.

use super::{guesses, open, picture};
use leeway_router::board::generate::{Pattern, Recipe};
use leeway_router::board::{Net, WALL};
use leeway_router::export::text;
use leeway_router::random::Random;
use leeway_router::read::{Choices, read, saved};
use leeway_router::{Board, Cell, Setting, Settings, examples, link, search};

const FROZEN: &str = include_str!("../fixtures/version-1.leeway");

fn refusal(text: &str) -> &'static str {
    read(&[text], &Choices::default()).unwrap_err().code
}

#[test]
fn a_file_of_version_1_keeps_its_meaning() {
    let document = open(FROZEN).document;
    let board = &document.board;
    assert_eq!((picture(board).as_str(), board.layers(), board.bend, board.via), ("a.#+ .#..", 2, 3, 10));
    assert_eq!([board.cost(board.source()), board.cost(Cell::new(0, 3))], [2, 255]);
    assert_eq!(board.target(), Cell::new(1, 3).on_layer(1));
    assert_eq!(board.nets().iter().map(|net| (net.id, net.pins.len())).collect::<Vec<_>>(), [(1, 2), (7, 3)]);
    assert_eq!(
        [Setting::Order, Setting::Bend, Setting::Via].map(|rule| document.settings.get(rule)),
        ["urdl", "0", "10"]
    );
    assert_eq!(saved::write(board, &document.settings), FROZEN);
}

#[test]
fn a_cut_or_newer_file_says_so() {
    for length in "leeway 1".len()..FROZEN.len() - 1 {
        assert_eq!(refusal(&FROZEN[..length]), "file-cut");
    }
    assert_eq!(refusal(&FROZEN.replace("leeway 1", "leeway 2")), "file-newer");
    assert_eq!(refusal(&FROZEN.replace("ff", "fg")), "line-unreadable");
}

#[test]
fn random_boards_survive_saving() {
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let (rows, cols, layers) = (1 + random.below(9), 1 + random.below(9), 1 + random.below(4));
        let mut board = Board::new(rows, cols, layers).unwrap();
        let mut cells = Random::new(!seed);
        let mut cell = || Cell::new(cells.below(rows), cells.below(cols)).on_layer(cells.below(layers));
        let nets: Vec<_> =
            (0..=seed % 3).map(|net| Net { id: net * seed, pins: (0..2 + net).map(|_| cell()).collect() }).collect();
        board.set_nets(nets).unwrap();
        for _ in 0..30 {
            let (cell, cost) = (cell(), random.below([2, 10, 256][seed as usize / 3 % 3]) as u8);
            if cost != WALL || board.pin_at(cell).is_none() {
                board.set_cost(cell, cost);
            }
        }
        (board.bend, board.via) = (random.below(3), random.below(1001));
        let mut settings = Settings::of(&board);
        settings.set(Setting::FirstLabel, "2").unwrap();
        let document = open(&saved::write(&board, &settings)).document;
        assert_eq!((document.board, document.settings), (board, settings));
    }
}

#[test]
fn a_recipe_is_kept() {
    let board = Recipe { pattern: Pattern::Rooms, seed: u32::MAX, density: 30 }.generate(9, 12).unwrap();
    assert_eq!(open(&saved::write(&board, &Settings::default())).document.board.recipe, board.recipe);
}

#[test]
fn links_open() {
    let document = examples::open("spiral").unwrap();
    let link = link::write(&document.board, &document.settings).unwrap();
    assert_eq!(open(&format!("https://example.org/#{link}\n")).document.board, document.board);
    assert_eq!(open(&format!("\u{feff}{link}")).document.board, document.board);
}

#[test]
fn the_exports_of_a_search_read_back() {
    for seed in 0..400 {
        let recipe = Recipe { pattern: Pattern::Random, seed, density: seed % 5 * 8 };
        let board = recipe.generate(3 + seed % 11, 3 + seed % 13).unwrap();
        let mut settings = Settings::default();
        settings.set(Setting::FirstLabel, &(seed % 3).to_string()).unwrap();
        let run = search(board.clone(), &settings).unwrap();
        let labels = text::labels(&run, run.cursor(run.steps())).unwrap();
        let reading = open(&labels);
        assert!(reading.document.board.costs() == board.costs(), "{labels}");
        assert_eq!(
            (reading.document.board.source(), guesses(&reading).as_str()),
            (board.source(), "endpoints"),
            "{labels}"
        );
        if run.length().is_some() {
            let (picture, route) = (text::picture(&run, run.steps()).unwrap(), text::route(&run, 1).unwrap());
            assert!(open(&picture).document.board == board, "{picture}");
            assert_eq!(refusal(&route), "route-only", "{route}");
            let result =
                format!("{}\nlabels\n{labels}\nroute\n{route}\npicture\n{picture}", saved::write(&board, &settings));
            assert_eq!(open(&result).document.board, board);
        }
    }
}
