//! Each router's promise, against the `pathfinding` crate.

use crate::support::{ALGORITHMS, boards, cells, moves, orders, seeded, settings};
use leeway_router::board::Direction;
use leeway_router::search::{Census, Timeline, Unit};
use leeway_router::{Board, Cell, Run, Settings, search};
use pathfinding::prelude::{astar_bag_collect, bfs, dijkstra};
use proptest::prelude::*;
use std::collections::HashSet;
use std::rc::Rc;

fn shortest(board: &Board) -> Option<u32> {
    let next = |&cell: &Cell| moves(board, cell).into_iter().map(|(_, next)| next);
    bfs(&board.source(), next, |&cell| cell == board.target()).map(|route| route.len() as u32 - 1)
}

fn cheapest(board: &Board, bend: u64, via: u64) -> Option<u64> {
    let next = |&(cell, heading): &(Cell, usize)| {
        moves(board, cell).into_iter().map(move |(way, next)| {
            let way = way as usize;
            let extra = if way >= 4 { via } else { bend * u64::from(heading < 4 && heading != way) };
            ((next, way), u64::from(board.cost(next)) + extra)
        })
    };
    dijkstra(&(board.source(), 9), next, |&(cell, _)| cell == board.target()).map(|(_, cost)| cost)
}

fn assert_legal(board: &Board, run: &Run) {
    let route: Vec<Cell> = run.route().collect();
    if run.length().is_some() {
        assert_eq!((route[0], route[route.len() - 1]), (board.source(), board.target()));
        assert!(route.windows(2).all(|pair| Direction::between(pair[0], pair[1]).is_some() && !board.is_wall(pair[1])));
        assert_eq!(route.iter().collect::<HashSet<_>>().len(), route.len());
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn lengths_equal_the_oracles(board in boards(20, 40, 3, 1), order in orders()) {
        let shortest = shortest(&board);
        for algorithm in ALGORITHMS {
            let run = search(board.clone(), &settings(&[("algorithm", algorithm), ("order", &order)])).unwrap();
            assert_legal(&board, &run);
            prop_assert_eq!(run.length().is_some(), shortest.is_some(), "{}", algorithm);
            if !matches!(algorithm, "soukup" | "dfs") {
                prop_assert_eq!(run.length(), shortest, "{}", algorithm);
            }
        }
    }

    #[test]
    fn costs_equal_the_oracles(board in boards(10, 20, 3, 9), order in orders(), bend in 0..12_u64, via in 0..6_u64) {
        // Where two vias cost less than a bend, the oracle may cross its own wire, which no router does.
        let via = if board.layers() > 1 { via + bend / 2 } else { via };
        for algorithm in ALGORITHMS {
            let rules = [("algorithm", algorithm), ("order", &order), ("bend", &bend.to_string()), ("via", &via.to_string())];
            let run = search(board.clone(), &settings(&rules)).unwrap();
            assert_legal(&board, &run);
            match algorithm {
                "dijkstra" | "astar" => prop_assert_eq!(run.price().map(|price| price.cost), cheapest(&board, bend, via)),
                "lee" | "bidirectional" | "hadlock" => prop_assert_eq!(run.length(), shortest(&board)),
                _ => prop_assert!(run.price().map(|price| price.cost) >= cheapest(&board, bend, via)),
            }
        }
    }

    #[test]
    fn a_wire_never_crosses_itself_to_dodge_a_bend(board in boards(6, 6, 4, 2)) {
        let run = search(board.clone(), &settings(&[("algorithm", "dijkstra"), ("bend", "50")])).unwrap();
        assert_legal(&board, &run);
        prop_assert_eq!(run.length().is_some(), shortest(&board).is_some());
    }

    #[test]
    fn coded_labels_trace_the_same_route(board in boards(12, 20, 2, 1), order in orders()) {
        let route = |code| search(board.clone(), &settings(&[("labels", code), ("order", &order)])).unwrap().route().collect::<Vec<_>>();
        prop_assert_eq!(route("mod3"), route("full"));
        prop_assert_eq!(route("akers"), route("full"));
    }

    #[test]
    fn the_census_finds_every_shortest_route(board in boards(6, 6, 2, 1)) {
        let next = |&cell: &Cell| moves(&board, cell).into_iter().map(|(_, next)| (next, 1));
        let all = astar_bag_collect(&board.source(), next, |_| 0, |&cell| cell == board.target());
        let census = Census::new(Rc::new(search(board.clone(), &Settings::default()).unwrap())).unwrap();
        prop_assert_eq!(census.is_some(), all.is_some());
        if let (Some(mut census), Some((routes, _))) = (census, all) {
            while !census.work(3).unwrap() {}
            prop_assert_eq!(census.count().exact(), Some(routes.len() as u64));
            for cell in cells(&board) {
                prop_assert_eq!(census.uses(board.layout().slot(cell)), routes.iter().any(|route| route.contains(&cell)));
            }
        }
    }

    #[test]
    fn stops_rise_from_the_start_to_the_end(board in boards(6, 6, 2, 3)) {
        for algorithm in ALGORITHMS {
            let run = search(board.clone(), &settings(&[("algorithm", algorithm)])).unwrap();
            for unit in Unit::ALL {
                let stops: Vec<u32> = (0..=run.stop_index(unit, run.steps())).map(|stop| run.stop(unit, stop)).collect();
                prop_assert!(stops.is_sorted_by(|a, b| a < b), "{} {:?} {:?}", algorithm, unit, stops);
                prop_assert_eq!((stops[0], stops[stops.len() - 1]), (0, run.steps()));
            }
        }
    }
}
