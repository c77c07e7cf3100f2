//! Files with known answers. Those of other people are found through `LEEWAY_CORPUS`.

use super::{guesses, length, open};
use leeway_router::read::{Choices, read};
use leeway_router::{Board, Cell, Setting};
use std::fs::read_to_string;
use std::path::{Path, PathBuf};

fn corpus(name: &str) -> Option<PathBuf> {
    let root = std::env::var_os("LEEWAY_CORPUS");
    if root.is_none() {
        eprintln!("skipped: set LEEWAY_CORPUS to test {name}");
    }
    root.map(|root| Path::new(&root).join(name))
}

struct Expected {
    file: String,
    text: String,
    size_and_walls: [i64; 3],
    ends: Choices,
    length: Option<usize>,
    reading: String,
}

fn expected(folder: &Path) -> Vec<Expected> {
    let row = |line: &str| {
        let fields: Vec<&str> = line.split('\t').collect();
        let number = |field: usize| fields[field].parse::<i64>().unwrap();
        let cell = |field| Some(Cell::new(number(field) as u32, number(field + 1) as u32));
        Expected {
            file: fields[0].into(),
            text: read_to_string(folder.join(fields[0])).unwrap(),
            size_and_walls: [1, 2, 3].map(number),
            ends: Choices { source: cell(4), target: cell(6), ..Choices::default() },
            length: number(8).try_into().ok(),
            reading: fields.get(9).copied().unwrap_or_default().into(),
        }
    };
    let rows: Vec<_> = read_to_string(folder.join("expected.tsv")).unwrap().lines().skip(1).map(row).collect();
    assert!(!rows.is_empty());
    rows
}

impl Expected {
    fn check(&self, board: &Board) {
        let file = &self.file;
        assert_eq!([board.rows().into(), board.cols().into(), board.walls() as i64], self.size_and_walls, "{file}");
        assert_eq!((Some(board.source()), Some(board.target())), (self.ends.source, self.ends.target), "{file}");
        assert_eq!(length(board), self.length, "{file}");
    }
}

#[test]
fn typed_grids() {
    for row in expected(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/typed")) {
        let reading = open(&row.text);
        assert_eq!(reading.assumptions.is_empty(), row.reading == "certain", "{}: {}", row.file, guesses(&reading));
        if row.reading == "open" {
            let point = match row.file.as_str() {
                "header-matrix-zero-based.txt" => "base",
                "char-initialiser-s-d.txt" => "wall",
                _ => "endpoints",
            };
            assert!(guesses(&reading).contains(point), "{}", row.file);
            row.check(&read(&[&row.text], &row.ends).unwrap().document.board);
        } else {
            row.check(&reading.document.board);
        }
    }
}

#[test]
fn micromouse_mazes() {
    for row in corpus("micromouse").iter().flat_map(|folder| expected(folder)) {
        row.check(&open(&row.text).document.board);
    }
}

#[test]
fn benchmark_maps() {
    let mut last = String::new();
    for row in corpus("movingai").iter().flat_map(|folder| expected(folder)) {
        row.check(&read(&[&row.text], &row.ends).unwrap().document.board);
        if row.file != last {
            let alone = open(&row.text);
            assert_eq!(guesses(&alone), "endpoints");
            assert!(length(&alone.document.board) > Some(40), "{}", row.file);
            last = row.file;
        }
    }
}

#[test]
fn scenarios_have_their_published_lengths() {
    let Some(folder) = corpus("movingai") else { return };
    let [map, scenarios] =
        ["map", "map.scen"].map(|kind| read_to_string(folder.join(format!("maze512-1-0.{kind}"))).unwrap());
    for (number, line) in (0..).zip(scenarios.lines()).skip(1).step_by(499) {
        let reading = read(&[&scenarios, &map], &Choices { scenario: Some(number), ..Choices::default() }).unwrap();
        assert_eq!(length(&reading.document.board), line.split('\t').next_back().unwrap().parse().ok());
        assert_eq!((guesses(&reading).as_str(), reading.document.settings.get(Setting::Base)), ("", "0"));
    }
    assert_eq!(read(&[&map, &scenarios], &Choices::default()).unwrap().assumptions[0].options, ["11960"]);
}

#[test]
fn the_classic_programs_input_and_picture() {
    let Some(file) = corpus("classic.jsonl") else { return };
    for line in read_to_string(file).unwrap().lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let input = case["input"].as_str().unwrap();
        let board = open(input).document.board;
        assert_eq!((board.rows(), board.cols(), board.walls()), (9, 7, input.matches("-2").count()));
        if let Some(picture) = case["picture"].as_str() {
            let drawn = open(picture).document.board;
            assert_eq!(drawn.costs(), board.costs());
            assert_eq!((drawn.source(), drawn.target()), (Cell::new(2, 1), Cell::new(5, 6)), "{picture}");
        }
    }
}
