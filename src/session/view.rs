//! What the panels show at the current step.

use super::Session;
use super::clock::Slider;
use super::gestures::{Held, Tool};
use super::lesson::{ExerciseView, VerdictView};
use super::narration::{code_line, describe, narrate, promises_shortest, takes_target};
use super::nets::WiringView;
use super::stage::Score;
use crate::board::Cell;
use crate::search::{Algorithm, Counts, Node, Phase, Run, Step};
use crate::{Message, msg};
use serde::Serialize;
use tsify::Tsify;

const CHIPS_SHOWN: usize = 16;

/// A node of the live list.
#[derive(Serialize, Tsify)]
pub struct Chip {
    cell: Cell,
    /// What the list is ordered by: `f` for A*, and otherwise the label.
    key: u32,
}

/// One run's panels.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Lane {
    algorithm: &'static str,
    said: Vec<Message>,
    line: &'static str,
    first_label: u32,
    expanding: Option<Chip>,
    live: Vec<Chip>,
    counts: Counts,
    length: Option<u32>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[allow(clippy::struct_excessive_bools, reason = "independent facts, each for its own control")]
pub struct View {
    pub step: Step,
    pub steps: Step,
    pub first: Step,
    pub last: Step,
    pub phase: Phase,
    pub length: Option<u32>,
    slider: Slider,
    lanes: Vec<Lane>,
    scores: Vec<Score>,
    wiring: Option<WiringView>,
    exercise: Option<ExerciseView>,
    verdict: Option<VerdictView>,
    /// Whether the work was stopped before there was a result.
    stopped: bool,
    /// Said in place of the step's sentence: what to do with a held pin, or why there is no run.
    prompt: Option<Message>,
    pointed: Option<Cell>,
    pointed_at: Option<Message>,
    /// How far the work in hand has come, from 0 to 1.
    progress: Option<f32>,
    rows: u32,
    cols: u32,
    layers: u32,
    layer: u32,
    /// How many times the board is drawn: for each router that is compared, or each layer.
    panes: usize,
    has_costs: bool,
    has_nets: bool,
    editable: bool,
    can_undo: bool,
    can_redo: bool,
    can_count: bool,
    zoomed: bool,
    /// Rises with each change to the board or the rules.
    revision: u32,
}

impl Session {
    fn lane(&self, run: &Run, step: Step) -> Lane {
        let cursor = run.cursor(step);
        let chip = |node: Node| {
            let cell = run.cell(node);
            Chip {
                cell,
                key: run.shown(node) + if run.algorithm() == Algorithm::AStar { run.estimate(node) } else { 0 },
            }
        };
        let expanding = run.turn(cursor).map(|turn| turn.node);
        let (live, counts) = run.record().live(cursor, CHIPS_SHOWN);
        Lane {
            algorithm: run.algorithm().name(),
            said: narrate(run, cursor, self.stage.census()),
            line: if takes_target(run, cursor) { "reach" } else { code_line(run.event(cursor)) },
            first_label: run.shown(0),
            expanding: expanding.map(chip),
            live: live.into_iter().filter(|&node| Some(node) != expanding).map(chip).collect(),
            counts,
            length: run.length().filter(|_| step >= run.search_end()),
        }
    }

    pub fn view(&self) -> View {
        let (board, step, (first, last)) = (self.board(), self.step(), self.range());
        // An exercise has no lanes, since the queue, the code and the counts would all give its answers away.
        let shown = if self.practice().is_some() { &[] } else { self.runs() };
        let lanes: Vec<Lane> = shown.iter().map(|run| self.lane(run, step)).collect();
        let snapshot = self.snapshot(step);
        let phase = self.stage.longest().map_or_else(|| self.wiring_phase(&snapshot), |run| run.phase(step));
        let held = self.held.map(|held| match (held, self.tool) {
            (Held::FirstPinOfNewNet(_), _) => msg!("prompt-second-pin"),
            (_, Tool::Net) => msg!("prompt-add-pin"),
            _ => msg!("prompt-move-pin"),
        });
        let label = |cell| {
            self.marked_label(cell).or_else(|| self.runs().first().and_then(|run| run.label(cell, run.cursor(step))))
        };
        View {
            step,
            steps: self.steps(),
            first,
            last,
            phase,
            length: self.runs().first().and_then(|run| run.length().filter(|_| step >= run.search_end())),
            slider: self.slider(),
            lanes,
            wiring: self.wiring_view(&snapshot),
            exercise: self.exercise_view(),
            verdict: self.verdict_view(),
            stopped: self.stage.stopped,
            scores: self.stage.scores.clone(),
            prompt: held.or_else(|| self.stage.failure.clone()),
            pointed: self.pointed,
            pointed_at: self.pointed.map(|cell| describe(board, cell, label(cell), self.net_at(&snapshot, cell))),
            progress: self.stage.progress(),
            rows: board.rows(),
            cols: board.cols(),
            layers: board.layers(),
            layer: self.layer,
            panes: self.pane_count(),
            has_costs: board.has_costs(),
            has_nets: board.needs_wiring(),
            editable: self.is_editable(),
            can_undo: self.editor.can_undo(),
            can_redo: self.editor.can_redo(),
            can_count: phase == Phase::Done && self.stage.can_count() && promises_shortest(&self.runs()[0]),
            zoomed: self.viewport.region.is_some(),
            revision: self.revision,
        }
    }
}
