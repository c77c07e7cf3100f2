//! Every route and every matrix of labels of small boards, in every form.

use crate::support::{ALGORITHMS, boards, cells, moves, seeded, settings};
use crate::verdict;
use leeway_router::check::check;
use leeway_router::export::text;
use leeway_router::{Board, Cell, search};
use pathfinding::prelude::{astar_bag_collect, dijkstra_all};
use proptest::prelude::*;

fn shortest_routes(board: &Board) -> Vec<Vec<Cell>> {
    let onward = |&cell: &Cell| moves(board, cell).into_iter().map(|(_, next)| (next, 1));
    astar_bag_collect(&board.source(), onward, |_| 0, |&cell| cell == board.target()).unwrap_or_default().0
}

fn draw(board: &Board, between: &str, symbol: impl Fn(Cell) -> String) -> String {
    let symbols: Vec<String> = cells(board).into_iter().map(symbol).collect();
    symbols.chunks(board.cols() as usize).map(|row| row.join(between) + "\n").collect()
}

fn pictures(board: &Board, route: &[Cell]) -> [String; 3] {
    [(" ", ["#", "=", "$"]), ("", ["#", ".", "*"]), (" ", ["0", "0", "1"])].map(|(between, symbols)| {
        let kind = |cell| if route.contains(&cell) { 2 } else { usize::from(!board.is_wall(cell)) };
        draw(board, between, |cell| symbols[kind(cell)].into())
    })
}

/// The route in both directions and several styles.
fn lists(board: &Board, route: &[Cell], base: u32) -> Vec<String> {
    let axes = if board.layers() > 1 { 3 } else { 2 };
    let mut texts = Vec::new();
    for [open, comma, close, between] in [["(", ",", ")", "->"], ["", " ", "", "\n"], ["（", "，", "）", "、"]] {
        let typed = |cell: &Cell| [cell.row, cell.col, cell.layer].map(|place| (place + base).to_string());
        let mut items: Vec<_> =
            route.iter().map(|cell| [open, &typed(cell)[..axes].join(comma), close].concat()).collect();
        for _ in 0..2 {
            texts.push(items.join(between));
            items.reverse();
        }
    }
    texts
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn every_shortest_route_passes(board in boards(4, 5, 2, 3), base in 0..2_u32, router in 0..7_usize) {
        let run = search(board.clone(), &settings(&[("algorithm", ALGORITHMS[router])])).unwrap();
        let routes = shortest_routes(&board);
        prop_assert_eq!(check(&run, "-1", base).unwrap().correct, routes.is_empty());
        if run.algorithm().weighs_costs() && board.has_costs() && !routes.is_empty() {
            for route in routes.into_iter().chain([run.route().collect()]) {
                let cost: u64 = route[1..].iter().map(|&cell| u64::from(board.cost(cell))).sum();
                let verdict = check(&run, &lists(&board, &route, base)[0], base).unwrap();
                prop_assert_eq!(verdict.correct, cost == run.price().unwrap().cost, "{:?}", verdict);
            }
            return Ok(());
        }
        for route in routes {
            let length = route.len() - 1;
            let mut answers = lists(&board, &route, base);
            answers.extend(lists(&board, &route[length.min(1)..], base));
            // A lone 1 is a length.
            answers.extend(pictures(&board, &route).into_iter().filter(|picture| picture != "1\n"));
            answers.extend([length.to_string(), format!("{length}\n{}", answers[2])]);
            for answer in answers {
                let verdict = check(&run, &answer, base).unwrap();
                prop_assert!(verdict.correct, "{answer}\n{verdict:?}");
            }
        }
    }

    #[test]
    fn broken_blocked_and_longer_routes_fail(board in boards(4, 5, 2, 1), base in 0..2_u32) {
        let run = search(board.clone(), &settings(&[])).unwrap();
        let mut open = Board::new(board.rows(), board.cols(), board.layers()).unwrap();
        open.set_endpoints(board.source(), board.target()).unwrap();
        let mut wrong = shortest_routes(&open);
        wrong.retain(|route| route.iter().any(|&cell| board.is_wall(cell)));
        let mut answers = Vec::new();
        for route in shortest_routes(&board).iter().take(8) {
            answers.push(format!("{}\n{}", route.len() + 1, lists(&board, route, base)[0]));
            for cut in 1..route.len() {
                wrong.push([&route[..cut], &route[cut + 1..]].concat());
                if cut + 1 < route.len() {
                    answers.extend_from_slice(&pictures(&board, &wrong[wrong.len() - 1])[..2]);
                }
            }
            // Any way round a blocked cell of the route that is longer than the route.
            for &cell in route.iter().skip(1).filter(|&&cell| cell != board.target()) {
                let mut narrowed = board.clone();
                narrowed.set_cost(cell, 0);
                for longer in shortest_routes(&narrowed).into_iter().filter(|other| other.len() > route.len()) {
                    answers.extend(pictures(&board, &longer));
                    wrong.push(longer);
                }
            }
            for (_, aside) in moves(&board, board.target()) {
                wrong.push([route, &[aside, board.target()][..]].concat());
            }
        }
        answers.extend(wrong.iter().flat_map(|route| lists(&board, route, base)));
        // On a narrow board, bare coordinates can happen to be a true table.
        answers.retain(|answer| board.cols() > 3 || answer.contains(['(', '（', '$', '*']));
        for answer in answers {
            prop_assert!(!check(&run, &answer, base).unwrap().correct, "{answer}");
        }
    }

    #[test]
    fn labels_pass_only_if_true(board in boards(5, 6, 2, 1), first in 0..3_u32, beyond in 0..4_u32, pick: usize) {
        let run = search(board.clone(), &settings(&[("first-label", &first.to_string())])).unwrap();
        prop_assert!(verdict(&run, &text::labels(&run, run.cursor(u32::MAX)).unwrap()).correct);
        let reached = dijkstra_all(&board.source(), |&cell| moves(&board, cell).into_iter().map(|(_, next)| (next, 1)));
        let distance = |cell| if cell == board.source() { Some(0) } else { reached.get(&cell).map(|found| found.1) };
        let last = distance(board.target()).map_or(u32::MAX, |length| length + beyond);
        let label = |cell| distance(cell).filter(|&distance| distance <= last).map(|distance| distance + first);
        let labelled: Vec<Cell> = cells(&board).into_iter().filter(|&cell| label(cell).is_some()).collect();
        for (wall, blank) in [("#", "."), ("-2", "-1"), ("-1", "0"), ("INF", "9999")] {
            let matrix = |altered: Option<Cell>| draw(&board, " ", |cell| match label(cell) {
                Some(label) => (label + 3 * u32::from(altered == Some(cell))).to_string(),
                None => if board.is_wall(cell) { wall } else { blank }.into(),
            });
            prop_assert!(verdict(&run, &matrix(None)).correct, "{}", matrix(None));
            // With fewer labels, a matrix can be a picture.
            if labelled.iter().any(|&cell| label(cell) > Some(first + 2)) {
                let altered = labelled[pick % labelled.len()];
                let verdict = verdict(&run, &matrix(Some(altered)));
                prop_assert_eq!(verdict.marks.first().map(|mark| mark.cell), Some(altered), "{}", matrix(Some(altered)));
            }
        }
    }

    #[test]
    fn any_text_gets_a_verdict(
        board in boards(3, 3, 2, 1),
        answer in r#"([-0-3 \n,.:()\[\]#$=*L"/;无层→]|99999999999|len|steps|None|to|\r){0,40}"#,
    ) {
        let verdict = verdict(&search(board.clone(), &settings(&[])).unwrap(), &answer);
        prop_assert_eq!(verdict.correct, verdict.message.code.starts_with("check-right"));
        prop_assert!(verdict.marks.iter().all(|mark| board.contains(mark.cell)));
    }
}
