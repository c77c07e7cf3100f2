//! The search tree at a step, laid out for its panel: all of a small tree, or the part around the current node.

use crate::board::Cell;
use crate::search::{Cursor, Event, Node, Run};
use serde::Serialize;
use tsify::Tsify;

const WHOLE_TREE: u32 = 64;
const ANCESTORS_SHOWN: usize = 3;
const LEVELS_SHOWN: u32 = 6;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Twig {
    /// In columns and levels.
    pub x: f32,
    pub y: u32,
    pub parent: Option<usize>,
    /// The next twig on the traced route, which need not be its parent.
    pub route_to: Option<usize>,
    pub on_route: bool,
    pub cell: Option<Cell>,
    pub label: Option<u32>,
    /// `live`, `expanding`, `dead` or `target`; for a pruned child, `edge`, `wall` or `seen`.
    pub state: &'static str,
    /// Whether the tree goes on out of sight, above or below.
    pub cut: bool,
    /// The step that best shows the node: the end of its turn, with its pruned children.
    pub step: u32,
    #[serde(skip)]
    node: Option<Node>,
}

struct Gardener<'a> {
    run: &'a Run,
    cursor: Cursor,
    /// The expanding node, and how many of its neighbours it has tried.
    expanding: Option<(Node, usize)>,
    levels: u32,
    twigs: Vec<Twig>,
    /// For each level, the leftmost column that is still free.
    margins: Vec<f32>,
}

pub fn outline(run: &Run, cursor: Cursor) -> Vec<Twig> {
    let record = run.record();
    let turn = run.turn(cursor);
    let expanding = turn.map(|turn| (turn.node, (turn.first_try + cursor.step - turn.start) as usize));
    let whole = cursor.born <= WHOLE_TREE;
    let mut gardener = Gardener {
        run,
        cursor,
        expanding,
        levels: if whole { WHOLE_TREE } else { LEVELS_SHOWN },
        twigs: Vec::new(),
        margins: vec![0.0; WHOLE_TREE as usize + 1],
    };
    if whole {
        for root in (0..cursor.born).take_while(|&node| record.parent(node).is_none()) {
            gardener.grow(root, None, 0);
        }
    } else {
        let focus = match (run.event(cursor), turn) {
            (Event::Trace { to, .. }, _) => run.route_node(to),
            (_, Some(turn)) => turn.node,
            _ => run.length().map_or(cursor.born - 1, |last| run.route_node(last as usize)),
        };
        let root = std::iter::successors(Some(focus), |&node| record.parent(node)).take(ANCESTORS_SHOWN + 1).last();
        gardener.grow(root.unwrap_or(focus), None, 0);
    }
    gardener.mark_route();
    gardener.twigs
}

impl Gardener<'_> {
    fn add(&mut self, node: Option<Node>, cell: Cell, state: &'static str, parent: Option<usize>, y: u32) -> usize {
        let (run, record) = (self.run, self.run.record());
        let step = node.map_or(self.cursor.step, |node| match record.first_turn(node) {
            Some(turn) if turn + 1 < record.turns() => record.turn(turn + 1).start - 1,
            Some(_) => run.search_end(),
            None => record.born(node),
        });
        let (cell, label) =
            (Some(cell).filter(|&cell| run.problem().board.contains(cell)), node.map(|node| run.shown(node)));
        let cut = parent.is_none() && node.is_some_and(|node| record.parent(node).is_some());
        self.twigs.push(Twig {
            x: self.margins[y as usize],
            y,
            parent,
            route_to: None,
            on_route: false,
            cell,
            label,
            state,
            cut,
            step,
            node,
        });
        self.twigs.len() - 1
    }

    fn grow(&mut self, node: Node, parent: Option<usize>, y: u32) -> usize {
        let (run, record, cell) = (self.run, self.run.record(), self.run.cell(node));
        let tried = self.expanding.filter(|&(expanding, _)| expanding == node).map(|(_, tried)| tried);
        let state = match tried {
            Some(_) => "expanding",
            None if record.is_live(node, self.cursor) => "live",
            None if run.length().is_some_and(|last| run.route_node(last as usize) == node) => "target",
            None => "dead",
        };
        let index = self.add(Some(node), cell, state, parent, y);
        let mut children = Vec::new();
        for (way, &direction) in run.problem().directions().iter().enumerate() {
            let next = cell.towards(direction);
            match record.child(node, direction).filter(|&child| child < self.cursor.born) {
                Some(_) if y + 1 == self.levels => self.twigs[index].cut = true,
                Some(child) => children.push(self.grow(child, Some(index), y + 1)),
                None if tried.is_some_and(|tried| way < tried) => {
                    let board = &run.problem().board;
                    let why = if run.node_at(next, self.cursor).is_some() {
                        "seen"
                    } else if board.contains(next) {
                        "wall"
                    } else {
                        "edge"
                    };
                    children.push(self.add(None, next, why, Some(index), y + 1));
                    self.margins[y as usize + 1] += 1.0;
                }
                None => {}
            }
        }
        if let (Some(&first), Some(&last)) = (children.first(), children.last()) {
            self.twigs[index].x = f32::midpoint(self.twigs[first].x, self.twigs[last].x);
        }
        // A node sits over its children, and takes them along if its own level has no room there.
        let shift = (self.margins[y as usize] - self.twigs[index].x).max(0.0);
        for twig in &mut self.twigs[index..] {
            twig.x += shift;
            self.margins[twig.y as usize] = twig.x + 1.0;
        }
        index
    }

    /// Joins the twigs in the order of the traced route, whether or not the tree has an edge between them.
    fn mark_route(&mut self) {
        let (run, traced) = (self.run, self.run.traced(self.cursor.step));
        let Some(anchor) = self.twigs[0].cell else { return };
        // The twigs lie close together, so most of a long route is too far away to need looking at.
        let reach = if self.levels == WHOLE_TREE { u32::MAX } else { self.levels };
        let (mut index, mut before) = (traced.start, None);
        while index < traced.end {
            let twig = self.twigs.iter().position(|twig| twig.node == Some(run.route_node(index)));
            if let Some(twig) = twig {
                (self.twigs[twig].on_route, self.twigs[twig].route_to) = (true, before);
            }
            before = twig;
            index += run.route_cell(index).distance(anchor).saturating_sub(reach).max(1) as usize;
        }
    }
}
