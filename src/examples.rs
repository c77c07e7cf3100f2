//! The built-in boards. Links name them, so an id keeps its board and its rules for good.

use crate::board::generate::{Pattern, Recipe};
use crate::board::{Board, Cell, FREE, Net, WALL};
use crate::settings::{Document, Setting, Settings};
use crate::{Result, msg};

pub const DEFAULT: &str = "textbook";

enum Source {
    /// Rows separated by spaces, layers by `/`. `#` is a wall, a digit a cost, and each capital a net's pins.
    Picture(&'static str),
    Maze {
        rows: u32,
        cols: u32,
    },
}

struct Example {
    id: &'static str,
    source: Source,
    rules: &'static [(Setting, &'static str)],
}

const fn drawn(id: &'static str, picture: &'static str, rules: &'static [(Setting, &'static str)]) -> Example {
    Example { id, source: Source::Picture(picture), rules }
}

const TEXTBOOK: &str = "..#.... ..##... .a..#.. ...##b. #...#.. ###.... ###....";

const EXAMPLES: &[Example] = &[
    drawn("textbook", TEXTBOOK, &[]),
    drawn("textbook-clockwise", TEXTBOOK, &[(Setting::Order, "urdl"), (Setting::FirstLabel, "1")]),
    drawn("textbook-9x7", "..#.... ..##... .a..#.. ...##.. #...#.. ###...b ###.... ....... .......", &[]),
    drawn("no-route", "...#... ...#... .a..#.. ....#b. ...#... ..#.... ..#....", &[]),
    drawn("many-routes", "....... .a..... ....... ....... ....... .....b. .......", &[]),
    drawn("detour", "......... ..####... .....#... ....a#.b. .....#... ..####... .........", &[]),
    drawn(
        "spiral",
        "a.......... ##########. .........#. .#######.#. .#.....#.#. .#.###.#.#. .#.#b..#.#. .#.#####.#. .#.......#. \
         .#########. ...........",
        &[],
    ),
    Example { id: "maze", source: Source::Maze { rows: 101, cols: 151 }, rules: &[] },
    drawn("dfs-fooled", "....... ....... ..b.... ....... ..a.... ....... .......", &[(Setting::Compare, "dfs")]),
    drawn("astar-no-gain", "..#b... .a####. .....#. .....#. .....#. .......", &[(Setting::Compare, "astar")]),
    drawn(
        "soukup-longer",
        "......... a####.... ......... ......... ......... .###....b .........",
        &[(Setting::Compare, "soukup")],
    ),
    drawn(
        "cheapest",
        "......... ...555... ..55555.. a.55555.b ..55555.. ..55555.. ...555...",
        &[(Setting::Compare, "dijkstra")],
    ),
    drawn(
        "order-matters",
        "......... ....B.... ......... A.......A ......... ....B.... .........",
        &[(Setting::Strategy, "in-order")],
    ),
    drawn(
        "via",
        "...B... ....... A.....A ....... ...B.../....... ....... ....... ....... .......",
        &[(Setting::Via, "3")],
    ),
    drawn("tree", ".A......... ......##..A ...#..##... ...#....... A..#...A... ........... .....A....A", &[]),
    drawn(
        "channel",
        "A#B#C#D#E#F#G ............. ............. ............. ............. ............. D#G#A#F#B#C#E/\
         ############# ............. ............. ............. ............. ............. #############",
        &[(Setting::Bend, "1"), (Setting::Via, "2")],
    ),
    drawn(
        "circuit",
        "............................ .P........................P. ............................ ....A###E......I.J.K.L...... \
         ....B###F......#######...... ....C###G.....E#######M..... ....D###H......#######...... ..............F#######N..... \
         ...............#######...... .Q............G#######O...Q. ...............#######...... ...............H.P.Q.D...... \
         ............................ ....K###N................... ....L###O................... ....M###Q.......A.B.C.I.J... \
         .P..............#########... ............................/\
         ............................ ............................ ............................ ............................ \
         ............................ ............................ ............................ ............................ \
         ............................ ............................ ............................ ............................ \
         ............................ ............................ ............................ ............................ \
         ............................ ............................",
        &[(Setting::Bend, "1"), (Setting::Via, "4")],
    ),
];

pub fn ids() -> impl Iterator<Item = &'static str> {
    EXAMPLES.iter().map(|example| example.id)
}

pub fn open(id: &str) -> Result<Document> {
    let example = EXAMPLES.iter().find(|example| example.id.eq_ignore_ascii_case(id));
    example.ok_or_else(|| msg!("unknown-example", id))?.open()
}

/// The example with exactly this board whose own rules leave the fewest of `settings` to spell out.
pub fn matching(board: &Board, settings: &Settings) -> Option<(&'static str, Settings)> {
    let same_size = EXAMPLES.iter().filter(|example| example.size() == (board.rows(), board.cols(), board.layers()));
    let same = same_size.filter_map(|example| {
        let document = example.open().ok()?;
        (document.board == *board).then_some((example.id, document.settings))
    });
    same.min_by_key(|(_, rules)| Setting::all().filter(|&setting| rules.get(setting) != settings.get(setting)).count())
}

impl Example {
    fn size(&self) -> (u32, u32, u32) {
        match self.source {
            Source::Maze { rows, cols } => (rows, cols, 1),
            Source::Picture(picture) => {
                let count = |mark: u8| picture.bytes().filter(|&byte| byte == mark).count() as u32;
                let layers = count(b'/') + 1;
                (count(b' ') / layers + 1, picture.bytes().take_while(|&byte| byte != b' ').count() as u32, layers)
            }
        }
    }

    fn open(&self) -> Result<Document> {
        let (rows, cols, layers) = self.size();
        let board = match self.source {
            Source::Maze { .. } => Recipe { pattern: Pattern::Maze, seed: 21, density: 0 }.generate(rows, cols)?,
            Source::Picture(picture) => draw(Board::new(rows, cols, layers)?, picture)?,
        };
        let mut settings = Settings::default();
        for (setting, value) in self.rules {
            settings.put(*setting, value);
        }
        Ok(Document { board, settings })
    }
}

fn draw(mut board: Board, picture: &str) -> Result<Board> {
    let (rows, cols) = (board.rows(), board.cols());
    let mut nets: Vec<Net> = (1..=26).map(|id| Net { id, pins: Vec::new() }).collect();
    for (index, symbol) in (0..).zip(picture.bytes().filter(|byte| !b" /".contains(byte))) {
        let cell = Cell { row: index / cols % rows, col: index % cols, layer: index / cols / rows };
        match symbol {
            b'#' => board.set_cost(cell, WALL),
            b'2'..=b'9' => board.set_cost(cell, symbol - b'0'),
            b'a' => nets[0].pins.insert(0, cell),
            b'b' => nets[0].pins.push(cell),
            b'A'..=b'Z' => nets[usize::from(symbol - b'A')].pins.push(cell),
            _ => board.set_cost(cell, FREE),
        }
    }
    nets.retain(|net| !net.pins.is_empty());
    board.set_nets(nets)?;
    Ok(board)
}
