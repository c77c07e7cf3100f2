//! Each guess can be changed, and is then no longer listed.

use super::{guesses, open, picture};
use leeway_router::read::{Choices, Reading, read};
use leeway_router::{Cell, Result, Setting};

const MATRIX: &str = "3 3\n0 0 1\n0 0 1\n1 0 0\n1 1\n2 2\n";
const MAP: &str = "type octile\nheight 2\nwidth 3\nmap\nS.T\n@.G\n";
const SCENARIOS: &str = "version 1\n0\tmy map.map\t3\t2\t0\t0\t2\t1\t3\n0 m.map 3 2 1 1 1 0 1.0\n";

fn choose(texts: &[&str], change: fn(&mut Choices)) -> Result<Reading> {
    let mut choices = Choices::default();
    change(&mut choices);
    read(texts, &choices)
}

#[test]
fn guesses_come_with_their_options() {
    let reading = open(MATRIX);
    let listed: Vec<_> =
        reading.assumptions.iter().map(|guess| (guess.about, guess.options.join(" "), &*guess.chosen)).collect();
    assert_eq!(listed, [("base", "0 1".into(), "1"), ("wall", "1 0".into(), "1")]);
    assert_eq!(reading.document.settings.get(Setting::Base), "1");
}

#[test]
fn the_base_moves_the_endpoints_and_the_screen() {
    let reading = choose(&[MATRIX], |choices| choices.base = Some(0)).unwrap();
    assert_eq!((picture(&reading.document.board), guesses(&reading)), ("..# .a# #.b".into(), "wall".into()));
    assert_eq!(reading.document.settings.get(Setting::Base), "0");
}

#[test]
fn the_wall_is_any_symbol_of_the_grid() {
    let reading = choose(&["□■□\n■■■"], |choices| choices.wall = Some("□".into())).unwrap();
    assert_eq!((picture(&reading.document.board), guesses(&reading)), ("#a# ..b".into(), "endpoints".into()));
    assert_eq!(choose(&[MATRIX], |choices| choices.wall = Some("7".into())).unwrap_err().code, "no-such-symbol");
}

#[test]
fn endpoints_override_the_text_but_never_a_wall() {
    let reading = choose(&["S.#\n..E"], |choices| choices.source = Some(Cell::new(1, 0))).unwrap();
    assert_eq!(picture(&reading.document.board), "..# a.b");
    let on_wall = choose(&["S.#\n..E"], |choices| choices.target = Some(Cell::new(0, 2)));
    assert_eq!(on_wall.unwrap_err().code, "endpoint-on-wall");
}

#[test]
fn a_scenario_is_picked_by_its_number() {
    let first = choose(&[MAP, SCENARIOS], |_| {}).unwrap();
    assert_eq!((picture(&first.document.board), guesses(&first)), ("a.# #.b".into(), "scenario".into()));
    let second = choose(&[SCENARIOS, MAP], |choices| choices.scenario = Some(2)).unwrap();
    assert_eq!((picture(&second.document.board), guesses(&second)), (".b# #a.".into(), String::new()));
    assert_eq!(choose(&[MAP, SCENARIOS], |choices| choices.scenario = Some(3)).unwrap_err().code, "no-scenario");
}

#[test]
fn files_that_do_not_go_together_are_refused() {
    let other_map = SCENARIOS.replace("\t3\t2", "\t4\t2");
    for (texts, code) in [
        (&[SCENARIOS][..], "scenarios-only"),
        (&[MAP, MATRIX], "several-files"),
        (&[MAP, &other_map], "size-mismatch"),
        (&[&MAP[..MAP.len() - 4]], "size-mismatch"),
        (&[&MAP[..MAP.len() - 2]], "row-length"),
        (&[], "no-grid"),
    ] {
        assert_eq!(choose(texts, |_| {}).unwrap_err().code, code, "{texts:?}");
    }
}
