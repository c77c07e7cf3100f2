//! Wiring and the course files, checked by a validator that shares no code with the router.

#[allow(dead_code)]
#[path = "core/support.rs"]
mod support;

use leeway_router::board::Net;
use leeway_router::read::{Choices, read};
use leeway_router::search::{Rules, Search, Timeline};
use leeway_router::wiring::solution::{Solution, judge, write};
use leeway_router::wiring::{Wire, Wiring, is_complete, wire};
use leeway_router::{Board, Cell, Document, Message, Setting, Settings, msg};
use proptest::prelude::*;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use support::{boards, cells, seeded, settings};

/// Layer, x and y, as the files give them.
type Point = [i64; 3];

/// The validator's own idea of a board.
#[derive(Default)]
struct Task {
    /// Blocked cells are absent.
    costs: HashMap<Point, i64>,
    nets: Vec<Vec<Point>>,
    bend: i64,
    via: i64,
}

fn point(cell: Cell) -> Point {
    [cell.layer + 1, cell.col, cell.row].map(i64::from)
}

fn numbers(text: &str) -> impl FnMut() -> i64 {
    let mut words = text.split_whitespace();
    move || words.next().unwrap().parse().unwrap()
}

impl Task {
    fn from_grid(grid: &str, netlist: &str) -> Self {
        let mut next = numbers(grid);
        let (cols, rows) = (next(), next());
        let mut task = Self { bend: next(), via: next(), ..Self::default() };
        task.costs.extend((0..2 * rows * cols).map(|at| ([1 + at / cols / rows, at % cols, at / cols % rows], next())));
        task.costs.retain(|_, cost| *cost > 0);
        let mut next = numbers(netlist);
        for _ in 0..next() {
            next();
            task.add_net(vec![[next(), next(), next()], [next(), next(), next()]]);
        }
        task
    }

    fn from_infile(text: &str) -> Self {
        let (mut next, mut task) = (numbers(text), Self::default());
        let (cols, rows) = (next(), next());
        task.costs.extend((0..rows * cols).map(|at| ([1, at % cols, at / cols], 1)));
        for _ in 0..next() {
            task.costs.remove(&[1, next(), next()]);
        }
        for _ in 0..next() {
            task.add_net((0..next()).map(|_| [1, next(), next()]).collect());
        }
        task
    }

    fn from_board(board: &Board) -> Self {
        let free = cells(board).into_iter().filter(|&cell| !board.is_wall(cell));
        Self {
            costs: free.map(|cell| (point(cell), board.cost(cell).into())).collect(),
            nets: board.nets().iter().map(|net| net.pins.iter().copied().map(point).collect()).collect(),
            bend: board.bend.into(),
            via: board.via.into(),
        }
    }

    fn add_net(&mut self, pins: Vec<Point>) {
        for &pin in &pins {
            self.costs.entry(pin).or_insert(1);
        }
        self.nets.push(pins);
    }

    /// Asserts that the wires are legal trees that report themselves truly. Returns the sinks joined and the cost.
    fn validate(&self, board: &Board, wires: &[Rc<Wire>]) -> (usize, i64) {
        // Where nets share a pin, the first has it.
        let mut owners = HashMap::new();
        for (net, pins) in self.nets.iter().enumerate().rev() {
            owners.extend(pins.iter().map(|&pin| (pin, net)));
        }
        assert_eq!(wires.len(), self.nets.len());
        let (mut all_sinks, mut total) = (0, 0);
        for (net, (wire, pins)) in wires.iter().zip(&self.nets).enumerate() {
            let (mut tree, mut cost) = (HashSet::new(), 0);
            for (index, branch) in wire.branches.iter().enumerate() {
                let branch: Vec<Point> = branch.iter().map(|&slot| point(board.layout().cell(slot))).collect();
                assert!(index == 0 || tree.contains(&branch[0]), "net {net} is in pieces");
                for &place in &branch[index.min(1)..] {
                    assert!(tree.insert(place), "net {net} loops at {place:?}");
                    assert_eq!(*owners.entry(place).or_insert(net), net, "short at {place:?}");
                    cost += self.costs.get(&place).expect("a free cell");
                }
                cost += self.penalties(&branch);
            }
            let joined = pins.iter().filter(|pin| tree.contains(*pin)).count();
            assert_eq!(is_complete(board, net, wire), joined == pins.len(), "net {net}");
            assert_eq!((wire.sinks as usize, wire.cost as i64), (joined.saturating_sub(1), cost), "net {net}");
            (all_sinks, total) = (all_sinks + joined.saturating_sub(1), total + cost);
        }
        (all_sinks, total)
    }

    fn penalties(&self, branch: &[Point]) -> i64 {
        let steps: Vec<Point> =
            branch.windows(2).map(|ends| [0, 1, 2].map(|axis| ends[1][axis] - ends[0][axis])).collect();
        assert!(steps.iter().all(|step| step.map(i64::abs).iter().sum::<i64>() == 1), "{branch:?} jumps");
        let vias = steps.iter().filter(|step| step[0] != 0).count();
        let bends = steps.windows(2).filter(|pair| pair[0] != pair[1] && pair[0][0] == 0 && pair[1][0] == 0).count();
        self.via * vias as i64 + self.bend * bends as i64
    }
}

fn course_file(name: &str) -> Option<String> {
    let Some(root) = std::env::var_os("LEEWAY_CORPUS") else {
        eprintln!("skipped: set LEEWAY_CORPUS to test {name}");
        return None;
    };
    Some(std::fs::read_to_string(std::path::Path::new(&root).join("course").join(name)).unwrap())
}

fn open(texts: &[&str]) -> Result<Document, Message> {
    let reading = read(texts, &Choices::default())?;
    assert!(reading.assumptions.is_empty());
    Ok(reading.document)
}

fn two_layer_board(name: &str) -> Option<(Document, Task)> {
    let (grid, netlist) = (course_file(&format!("{name}.grid"))?, course_file(&format!("{name}.nl"))?);
    Some((open(&[&grid, &netlist]).unwrap(), Task::from_grid(&grid, &netlist)))
}

fn final_wires(wiring: &Wiring) -> Vec<Rc<Wire>> {
    wiring.wires(wiring.steps())
}

fn judged(board: &Board, text: &str) -> Result<Solution, Message> {
    judge(board, &Rules::new(board, &Settings::default()), text)
}

fn meets_target(name: &str, most: i64) {
    let Some((Document { board, settings }, task)) = two_layer_board(name) else { return };
    let (sinks, cost) = task.validate(&board, &final_wires(&wire(board.clone(), &settings).unwrap()));
    println!("{name} costs {cost}");
    assert_eq!(sinks, task.nets.len(), "{name}");
    assert!(cost <= most, "{name} costs {cost}");
}

#[test]
fn two_layer_boards_meet_their_targets() {
    for (name, most) in
        [("toy1", 45), ("bench1", 352), ("bench2", 1760), ("bench3", 419), ("bench4", 1703), ("bench5", 10_600)]
    {
        meets_target(name, most);
    }
}

#[test]
fn primary1_meets_its_target() {
    meets_target("primary1", 112_000);
}

#[test]
fn one_layer_boards_join_the_most_sinks_known() {
    let names = "example sydney stanley rusty oswald stdcell kuma impossible impossible2".split(' ');
    for (name, best) in names.zip([3, 3, 5, 4, 2, 18, 5, 3, 3]) {
        let Some(text) = course_file(&format!("{name}.infile")) else { return };
        let Document { board, settings } = open(&[&text]).unwrap();
        let wires = final_wires(&wire(board.clone(), &settings).unwrap());
        let (sinks, cost) = Task::from_infile(&text).validate(&board, &wires);
        println!("{name} joins {sinks} sinks for {cost}");
        assert!(sinks >= best, "{name} joins {sinks} sinks");
    }
}

#[test]
fn students_solutions_are_priced_as_their_course_does() {
    for (name, cost) in [("bench4", 1793), ("bench5", 11_970)] {
        let Some((Document { board, .. }, task)) = two_layer_board(name) else { return };
        let text = course_file(&format!("{name}.router")).unwrap();
        let solution = judged(&board, &text).unwrap();
        assert_eq!(solution.faults, []);
        assert_eq!(task.validate(&board, &solution.wires), (task.nets.len(), cost));
        assert!(write(&board, &solution.wires).split_whitespace().eq(text.split_whitespace()));
        assert_eq!(open(&[&text]).unwrap_err().code, "router-only");
    }
}

const GRID: &str = "3 2 5 7\n-1 1 1\n1 -1 1\n1 1 1\n1 4 1\n";
const NETLIST: &str = "2\n1 1 0 0 1 2 1\n2 1 0 1 2 2 1\n";
const ROUTER: &str = "2\n1\n1 0 0\n1 1 0\n1 2 0\n1 2 1\n0\n2\n1 0 1\n3 0 1\n2 0 1\n2 1 1\n2 2 1\n0\n";
const INFILE: &str = "4 3\n1\n1 1\n2\n3 0 0 3 0 0 2\n2 2 2 3 1\n";

#[test]
fn a_solution_lists_each_net_once_in_any_order() {
    let board = open(&[GRID, "2\n1 1 0 0 1 2 1\n3 1 0 1 2 2 1"]).unwrap().board;
    let costs = |text| judged(&board, text).map(|solution| solution.wires.iter().map(|wire| wire.cost).collect());
    assert_eq!(costs("2\n3\n2 1 1\n0\n1\n1 0 0\n0"), Ok(vec![1, 4]));
    for text in ["2\n3\n0\n3\n0", "2\n1\n0\n5\n0", "2\n1\n0\n2\n0"] {
        assert_eq!(costs(text).unwrap_err().code, "course-value");
    }
}

#[test]
fn course_files_open_in_any_order() {
    let Document { board, settings } = open(&[ROUTER, NETLIST, GRID]).unwrap();
    assert_eq!((board.rows(), board.cols(), board.layers(), board.walls()), (2, 3, 2, 1));
    let given = [Setting::Bend, Setting::Via, Setting::Base, Setting::Answer].map(|setting| settings.get(setting));
    assert_eq!(given, ["5", "7", "0", ROUTER]);
    let windows = format!("\u{feff}{}\r\n", GRID.replace('\n', " \r\n").replace(' ', "\t"));
    assert_eq!(open(&[&windows, "", NETLIST]).unwrap().board, board);
    assert_eq!(open(&[GRID, "1\n9 2 2 0 1 0 1"]).unwrap().board.nets()[0].id, 9);
    assert_eq!(open(&[INFILE]).unwrap().board.nets()[1].pins, [Cell::new(2, 2), Cell::new(1, 3)]);
}

#[test]
fn faulty_files_name_the_line_or_the_missing_partner() {
    for (texts, message) in [
        (&[GRID][..], msg!("course-partner")),
        (&[NETLIST], msg!("course-partner")),
        (&[NETLIST, ROUTER], msg!("course-partner")),
        (&[ROUTER], msg!("router-only")),
        (&[GRID, GRID], msg!("several-files")),
        (&[&GRID[..28], NETLIST], msg!("course-cut", 4)),
        (&[&GRID.replace("1 4 1", "1 4"), NETLIST], msg!("course-count", 5, 2, 3)),
        (&[&GRID.replace('4', "256"), NETLIST], msg!("course-value", 5, 256)),
        (&[GRID, "1\n1 1 0 0 1 3 1"], msg!("course-value", 2, 3)),
        (&[GRID, "1\n1 1 0 0 1 2 1\n2"], msg!("course-extra", 3)),
        (&[&INFILE[..26]], msg!("course-cut", 5)),
    ] {
        assert_eq!(open(texts).unwrap_err(), message);
    }
}

#[test]
fn typed_grids_that_resemble_course_files_are_left_alone() {
    for text in ["1\n3\n1 0 1\n1 1 1\n1 1 0\n0", "4 4\n2\n2 2\n3 3\n1 1\n4 4", "4 0 1 1\n0 0 1 0\n0 0 0 0"] {
        assert_eq!(read(&[text], &Choices::default()).unwrap().document.board.layers(), 1, "{text}");
    }
}

#[test]
fn opens_shorts_and_blocked_cells_are_pointed_out() {
    let board = open(&[GRID, NETLIST]).unwrap().board;
    let costs = |text: &str| judged(&board, text).unwrap().wires.iter().map(|wire| wire.cost).collect::<Vec<_>>();
    assert_eq!(costs(ROUTER), [4 + 5, 7 + 7]);
    assert_eq!(costs(&ROUTER.replace("1 2 0", "1 2 0\n1 2 0")), [4 + 5, 7 + 7]);
    for (from, to, code, cell, is_joined) in [
        ("1 1 0\n", "", "router-gap", Cell::new(0, 2), false),
        ("1 2 1\n", "", "router-open", Cell::new(1, 2), false),
        ("1 2 0", "1 1 1", "router-blocked", Cell::new(1, 1), true),
        ("1 0 0", "1 0 1\n1 0 0", "router-short", Cell::new(1, 0), true),
    ] {
        let Solution { wires, faults } = judged(&board, &ROUTER.replace(from, to)).unwrap();
        let faults: Vec<_> = faults.iter().map(|(message, cell)| (message.code, *cell)).collect();
        assert_eq!((faults, is_complete(&board, 0, &wires[0])), (vec![(code, cell)], is_joined));
    }
    let blocked = ROUTER.replace("1 2 0", "1 1 1");
    let line = 1 + blocked.lines().position(|line| line == "1 1 1").unwrap();
    assert_eq!(judged(&board, &blocked).unwrap().faults[0].0.args[3], line.into());
    for (text, message) in [
        ("3", msg!("router-nets", 3, 2)),
        ("2\n1\n0\n1\n0", msg!("course-value", 4, 1)),
        ("2\n1\n1 5 0", msg!("course-value", 3, 5)),
        ("2\n1\n1 0 0", msg!("course-cut", 3)),
    ] {
        assert_eq!(judged(&board, text).err(), Some(message));
    }
}

/// From roomy to impossible. Pins fall anywhere, so on small boards they often coincide.
fn circuits() -> impl Strategy<Value = Board> {
    let nets = prop::collection::vec((prop::collection::vec(any::<usize>(), 2..5), 0..10), 1..7);
    (boards(9, 9, 3, 3), nets, 0..4_u32, 0..6_u32).prop_map(|(mut board, nets, bend, via)| {
        let free: Vec<Cell> = cells(&board).into_iter().filter(|&cell| !board.is_wall(cell)).collect();
        let nets = (1..).zip(nets).map(|(id, (picks, draw))| {
            let pins = picks.iter().map(|&pick| free[if draw == 0 { picks[0] } else { pick } % free.len()]);
            Net { id: 100 - id, pins: pins.collect() }
        });
        board.set_nets(nets.collect()).unwrap();
        (board.bend, board.via) = (bend, via);
        board
    })
}

fn wirings() -> impl Strategy<Value = (Board, Settings)> {
    (circuits(), prop::sample::select(&["negotiate", "in-order"][..]))
        .prop_map(|(board, strategy)| (board, settings(&[("strategy", strategy)])))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn wirings_end_legal_truthful_and_the_same_each_time((board, settings) in wirings()) {
        let wiring = wire(board.clone(), &settings).unwrap();
        prop_assert!(wiring.finished);
        Task::from_board(&board).validate(&board, &final_wires(&wiring));
        let story = |wiring: &Wiring| wiring.moves.iter().map(|made| (made.net, made.wire.clone())).collect::<Vec<_>>();
        prop_assert_eq!(story(&wiring), story(&wire(board, &settings).unwrap()));
    }

    #[test]
    fn each_search_can_be_replayed((board, settings) in wirings()) {
        let wiring = wire(board.clone(), &settings).unwrap();
        for (step, made) in (1..).zip(&wiring.moves).step_by(1 + wiring.moves.len() / 40) {
            let searches = made.searches(&board);
            for search in 0..searches {
                let problem = wiring.problem(step, search).unwrap().expect("a problem for each search");
                let run = Search::new(problem).unwrap().finish().unwrap();
                prop_assert_eq!(run.route_slots(), made.wire.branches.get(search).map_or(&[][..], |branch| branch));
            }
            prop_assert!(wiring.problem(step, searches).unwrap().is_none());
        }
    }

    #[test]
    fn written_solutions_read_back((board, settings) in wirings()) {
        let wires = final_wires(&wire(board.clone(), &settings).unwrap());
        let solution = judged(&board, &write(&board, &wires)).unwrap();
        let mut open_pins = 0;
        for (net, (wire, read_back)) in wires.iter().zip(&solution.wires).enumerate() {
            if is_complete(&board, net, wire) {
                prop_assert_eq!(wire, read_back);
            } else {
                prop_assert!(read_back.branches.is_empty());
                open_pins += board.nets()[net].pins.len();
            }
        }
        let codes: Vec<_> = solution.faults.iter().map(|fault| fault.0.code).collect();
        prop_assert_eq!(codes, vec!["router-open"; open_pins]);
    }

    #[test]
    fn damaged_files_get_a_board_or_a_message(file in 0..4_usize, place: usize, noise in r"([-0-3 \n,x]|99999999999){0,3}") {
        let mut texts = [GRID, NETLIST, ROUTER, INFILE].map(String::from);
        let place = place % texts[file].len();
        texts[file].replace_range(place..=place, &noise);
        let texts = texts.each_ref().map(String::as_str);
        let document = read(if file == 3 { &texts[2..] } else { &texts[..3] }, &Choices::default());
        if let Ok((solution, board)) = document.map(|it| it.document.board).and_then(|it| Ok((judged(&it, texts[2])?, it))) {
            prop_assert!(solution.faults.iter().all(|fault| board.contains(fault.1)));
        }
    }
}
