//! What a step did and why, as messages, and the line of pseudo-code that did it.

use crate::board::{Cell, Direction};
use crate::search::{Algorithm, Census, Cursor, Event, LabelCode, Node, Outcome, Run};
use crate::{Message, msg};

fn side(direction: Direction) -> Message {
    match direction {
        Direction::Right => msg!("side-right"),
        Direction::Down => msg!("side-down"),
        Direction::Left => msg!("side-left"),
        Direction::Up => msg!("side-up"),
        Direction::NextLayer => msg!("side-next-layer"),
        Direction::PreviousLayer => msg!("side-previous-layer"),
    }
}

/// The role of the line of pseudo-code that an event runs.
pub fn code_line(event: Event) -> &'static str {
    match event {
        Event::Start => "start",
        Event::Take(_) => "take",
        Event::Retreat { .. } => "retreat",
        Event::Try { outcome: Outcome::Labelled(_) | Outcome::Improved { .. }, .. } => "label",
        Event::Try { outcome: Outcome::Reached(_) | Outcome::Met(_), .. } => "reach",
        Event::Try { .. } => "test",
        Event::Trace { .. } => "trace",
        Event::Done => "done",
        Event::NoRoute => "fail",
    }
}

/// Whether the step takes the target off the live list, which ends a best-first search.
pub fn takes_target(run: &Run, cursor: Cursor) -> bool {
    cursor.step == run.search_end() && run.length().is_some() && matches!(run.event(cursor), Event::Take(_))
}

pub fn narrate(run: &Run, cursor: Cursor, census: Option<&Census>) -> Vec<Message> {
    let (source, algorithm) = (run.problem().source(), run.algorithm());
    let sentence = match run.event(cursor) {
        Event::Start if run.length() == Some(0) => msg!("say-start-same"),
        Event::Start if algorithm == Algorithm::Bidirectional => msg!("say-start-both", run.shown(0)),
        Event::Start if cursor.born > 1 => msg!("say-start-tree", cursor.born, run.shown(0)),
        Event::Start if run.problem().board.needs_wiring() => msg!("say-start-pin", source),
        Event::Start => msg!("say-start", source, run.shown(0), live_list(algorithm)),
        Event::Take(node) if takes_target(run, cursor) => msg!("say-take-target", run.cell(node)),
        Event::Take(node) => take(run, cursor, node),
        Event::Retreat { node, dead_end } => msg!("say-retreat", run.cell(dead_end), run.cell(node)),
        Event::Try { node, direction, outcome } => try_neighbour(run, node, direction, outcome),
        Event::Trace { from, to } => trace(run, from, to),
        Event::Done => return result(run, census),
        Event::NoRoute if run.problem().board.needs_wiring() => msg!("say-no-room"),
        Event::NoRoute if algorithm == Algorithm::Bidirectional => msg!("say-no-meeting"),
        Event::NoRoute => msg!("say-no-route", live_list(algorithm), run.counts(cursor).labelled),
    };
    let ignores_costs = cursor.step == 0 && run.problem().has_costs() && !algorithm.weighs_costs();
    [sentence].into_iter().chain(ignores_costs.then(|| msg!("say-ignores-costs"))).collect()
}

pub fn live_list(algorithm: Algorithm) -> Message {
    match algorithm {
        Algorithm::Lee | Algorithm::Bidirectional | Algorithm::Soukup => msg!("the-queue"),
        Algorithm::DepthFirst => msg!("the-stack"),
        _ => msg!("the-live-list"),
    }
}

fn take(run: &Run, cursor: Cursor, node: Node) -> Message {
    let (cell, label) = (run.cell(node), run.shown(node));
    let left = run.estimate(node);
    let parent = run.record().parent(node);
    let follows_parent = cursor.turns > 1 && Some(run.record().turn(cursor.turns - 2).node) == parent;
    match run.algorithm() {
        Algorithm::Dijkstra => msg!("say-take-cheapest", cell, label),
        Algorithm::AStar => msg!("say-take-astar", cell, label, left, label + left),
        Algorithm::Hadlock => msg!("say-take-detours", cell, label),
        Algorithm::DepthFirst => msg!("say-take-deeper", cell),
        Algorithm::Soukup if follows_parent && parent.is_some_and(|parent| run.estimate(parent) > left) => {
            msg!("say-take-run", cell)
        }
        _ => msg!("say-take", cell, label),
    }
}

fn try_neighbour(run: &Run, node: Node, direction: Direction, outcome: Outcome) -> Message {
    let (side, here) = (side(direction), run.cell(node));
    let next = here.towards(direction);
    let list = live_list(run.algorithm());
    match outcome {
        Outcome::Edge => msg!("say-edge", side, here),
        Outcome::Wall => msg!("say-wall", side, here, next),
        Outcome::Seen(seen) if run.algorithm().weighs_costs() => {
            msg!("say-no-better", side, here, next, run.shown(seen))
        }
        Outcome::Seen(seen) => msg!("say-seen", side, here, next, run.shown(seen)),
        Outcome::Labelled(new) => msg!("say-labelled", side, here, next, working(run, node, new, direction), list),
        Outcome::Reached(new) => msg!("say-reached", side, here, next, working(run, node, new, direction)),
        Outcome::Met(_) => msg!("say-met", side, here, next),
        Outcome::Improved { new, old } if run.shown(new) < run.shown(old) => {
            msg!("say-improved", side, here, next, working(run, node, new, direction), run.shown(old))
        }
        Outcome::Improved { new, .. } => {
            msg!("say-other-heading", side, here, next, working(run, node, new, direction))
        }
    }
}

/// How a new label follows from its parent's.
fn working(run: &Run, parent: Node, child: Node, direction: Direction) -> Message {
    let (from, to, problem) = (run.shown(parent), run.shown(child), run.problem());
    let price = if run.algorithm().weighs_costs() { problem.price(run.record().slot(child)) } else { 1 };
    match run.algorithm() {
        Algorithm::Hadlock if from == to => msg!("sum-towards", to),
        Algorithm::Hadlock => msg!("sum-away", from, to),
        _ if problem.rules.label_code() != LabelCode::Full => msg!("sum-coded", to),
        _ if from + price == to => msg!("sum", from, price, to),
        _ if direction.is_via() => msg!("sum-via", from, price, to - from - price, to),
        _ => msg!("sum-bend", from, price, to - from - price, to),
    }
}

fn trace(run: &Run, from: usize, to: usize) -> Message {
    let (here, next) = (run.route_cell(from), run.route_cell(to));
    let shown = run.shown(run.route_node(to));
    match run.algorithm() {
        Algorithm::Bidirectional if to > from && from == run.traced_from() => msg!("say-trace-across", here, next),
        Algorithm::Lee | Algorithm::Bidirectional => msg!("say-trace", here, shown, next),
        _ => msg!("say-trace-parent", here, next),
    }
}

fn result(run: &Run, census: Option<&Census>) -> Vec<Message> {
    let (moves, algorithm) = (run.length().unwrap_or(0), run.algorithm());
    let mut said = vec![msg!("say-length", moves, moves + 1)];
    if run.problem().board.needs_wiring() {
        said.push(msg!("say-priced", run.shown(run.route_node(moves as usize))));
    } else if let Some(price) = run.problem().has_costs().then(|| run.price()).flatten() {
        said.push(if algorithm.weighs_costs() {
            msg!("say-cheapest", price.cost, price.bends)
        } else {
            msg!("say-not-cheapest", price.cost)
        });
    }
    if promises_shortest(run) {
        said.extend(census.map(Census::count).map(|count| match (count.exact(), count.approximate()) {
            (Some(1), _) => msg!("say-only-route"),
            (Some(routes), _) => msg!("say-routes", routes),
            (None, (digits, power)) => msg!("say-routes-about", digits / 100, digits / 10 % 10, digits % 10, power),
        }));
    } else if !algorithm.weighs_costs() {
        said.push(msg!("say-no-promise"));
    }
    said
}

pub fn promises_shortest(run: &Run) -> bool {
    run.algorithm().is_shortest() || (run.algorithm().weighs_costs() && !run.problem().has_costs())
}

/// What is in a cell, for a pointer or a screen reader.
pub fn describe(board: &crate::Board, cell: Cell, label: Option<u32>, wire_of: Option<usize>) -> Message {
    let pin = match board.pin_at(cell) {
        Some((net, _)) if board.needs_wiring() => msg!("cell-pin", board.nets()[net].id),
        Some(_) => msg!("cell-endpoint", if cell == board.source() { "a" } else { "b" }),
        None => msg!("nothing"),
    };
    let cost = if board.cost(cell) > 1 { msg!("cell-cost", board.cost(cell)) } else { msg!("nothing") };
    let state = match (label, wire_of) {
        (Some(label), _) => msg!("cell-label", label),
        (_, Some(net)) => msg!("cell-wire", board.nets()[net].id),
        _ if board.is_wall(cell) => msg!("cell-wall"),
        _ if board.needs_wiring() => msg!("cell-vacant"),
        _ => msg!("cell-free"),
    };
    msg!("cell", cell, pin, state, cost)
}
