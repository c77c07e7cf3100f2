//! Moving along the timeline: seeking, stepping, and the pace of playing.

use super::Session;
use crate::Setting;
use crate::scene::within;
use crate::search::{Event, Step, Timeline, Unit};

/// The step that means "the end, wherever that is after the next edit".
pub const END: Step = Step::MAX;

/// Stops a second that a class can follow, for each unit.
const CLASSROOM_PACE: [f64; 3] = [1.6, 1.0, 0.8];
/// By this stop the pattern has been seen, and the pace has doubled.
const FAMILIAR_STOPS: f64 = 70.0;
const MOST_TICKS: u32 = 24;

/// Where things lie along the slider, from 0 to 1.
#[derive(Default, serde::Serialize, tsify::Tsify)]
pub struct Slider {
    position: f32,
    /// Where the search ends.
    split: f32,
    /// Where waves end, if there are few.
    ticks: Vec<f32>,
}

impl Session {
    pub(super) fn unit(&self) -> Unit {
        Unit::ALL[self.settings.choice(Setting::Unit).unwrap_or(0)]
    }

    pub fn steps(&self) -> Step {
        self.timeline().map_or(0, Timeline::steps)
    }

    /// The first and last steps that may be shown.
    pub fn range(&self) -> (Step, Step) {
        let limits = self.settings.numbers(Setting::Range);
        let last = limits.get(1).map_or(END, |&last| last).min(self.steps());
        (limits.first().map_or(0, |&first| first).min(last), last)
    }

    pub fn step(&self) -> Step {
        let (first, last) = self.range();
        self.stage.exercise.as_ref().map_or(self.step.max(first).min(last), |exercise| exercise.cursor().step)
    }

    pub fn seek(&mut self, step: Step) {
        let whole = self.timeline().filter(|_| self.stage.planner.is_none() || self.stage.inspecting);
        self.step = if whole.is_some_and(|timeline| step >= timeline.steps()) { END } else { step };
        self.chosen_net = None;
    }

    /// Moves by whole stops.
    pub fn skip(&mut self, stops: i32) {
        let Some(timeline) = self.timeline().filter(|_| self.practice().is_none()) else { return };
        let (unit, step) = (self.unit(), self.step());
        let index = timeline.stop_index(unit, step);
        let between = stops < 0 && timeline.stop(unit, index) < step;
        self.seek(timeline.stop(unit, index.saturating_add_signed(stops + i32::from(between))));
        self.seek(self.step());
    }

    /// Pans to the cell that the step is about.
    pub fn follow(&mut self) {
        let Some(run) = self.stage.runs.first().filter(|_| self.viewport.region.is_some()) else { return };
        let cursor = run.cursor(self.step());
        let traced = if let Event::Trace { to, .. } = run.event(cursor) { Some(run.route_cell(to)) } else { None };
        if let Some(cell) = traced.or(run.turn(cursor).map(|turn| run.cell(turn.node))) {
            self.viewport.reveal(&self.editor.board, self.pane_count(), cell);
        }
    }

    /// Stops a second at the current step. Small boards start at a classroom's pace; larger ones speed up until the
    /// search takes 20 seconds and the trace-back 4.
    pub fn pace(&self) -> f64 {
        let Some(timeline) = self.timeline() else { return 1.0 };
        let unit = self.unit();
        let (stops, seconds, seen) = if self.step() < timeline.search_end() {
            let stops = f64::from(timeline.search_stops(unit));
            (stops, 20.0 + 80.0 * (150.0 / stops).powi(2), timeline.stop_index(unit, self.step()))
        } else {
            let stops = f64::from(timeline.steps() - timeline.search_end());
            (stops, 4.0 + 8.0 * (12.0 / stops).min(1.0).powi(2), 0)
        };
        let classroom = CLASSROOM_PACE[unit as usize] * (1.0 + (f64::from(seen) / FAMILIAR_STOPS).min(2.0));
        let speed = f64::from(1 << self.settings.choice(Setting::Speed).unwrap_or(2)) / 4.0;
        let by_net = self.board().needs_wiring() && !self.stage.inspecting;
        speed * (stops / seconds).max(classroom).max(if by_net { stops / 25.0 } else { 0.0 })
    }

    /// Plays on for a while, and says whether there is more to play.
    pub fn advance(&mut self, seconds: f64) -> bool {
        let Some(search_end) = self.timeline().map(Timeline::search_end) else {
            return self.stage.progress().is_some();
        };
        let searching = self.step() < search_end;
        self.owed += seconds * self.pace();
        let stops = self.owed as i32;
        self.owed -= f64::from(stops);
        if stops > 0 {
            self.skip(stops);
        }
        if searching && self.step() > search_end {
            self.seek(search_end);
        }
        self.practice().is_none() && (self.step() < self.range().1 || self.stage.planner.is_some())
    }

    /// The steps at which the slider's two parts begin and end, and where the first ends. The second part is often
    /// a sliver of the whole, so it gets more than its share.
    fn slider_parts(&self) -> ([f64; 3], f64) {
        let (first, last) = self.range();
        let middle = self.timeline().map_or(0, Timeline::search_end).clamp(first, last);
        let share = f64::from(middle - first) / f64::from((last - first).max(1));
        let split = if middle == first || last - middle < 2 { share } else { within(share, 0.5, 0.85) };
        ([first, middle, last].map(f64::from), split)
    }

    pub fn slider(&self) -> Slider {
        let Some(timeline) = self.timeline() else { return Slider::default() };
        let ([first, middle, last], split) = self.slider_parts();
        let position = |step: Step| match f64::from(step) {
            step if step <= middle => split * (step - first) / (middle - first).max(1.0),
            step => split + (1.0 - split) * (step - middle) / (last - middle),
        } as f32;
        let waves = Some(timeline.search_stops(Unit::Wave)).filter(|&waves| waves <= MOST_TICKS).unwrap_or(0);
        let ends = (1..waves).map(|wave| timeline.stop(Unit::Wave, wave));
        let ticks = ends.filter(|&step| (first..middle).contains(&step.into())).map(position).collect();
        Slider { position: position(self.step()), split: split as f32, ticks }
    }

    pub fn seek_slider(&mut self, position: f64) {
        let ([first, middle, last], split) = self.slider_parts();
        let step = match within(position, 0.0, 1.0) {
            at if at < split => first + (middle - first) * at / split,
            at => middle + (last - middle) * (at - split) / (1.0 - split).max(1e-9),
        };
        self.seek((step + 0.5) as Step);
    }

    /// At most about `most` steps that sample the timeline in the current unit, for an animation.
    pub fn samples(&self, most: u32) -> Vec<Step> {
        let Some(timeline) = self.timeline() else { return vec![0] };
        let (unit, (first, last)) = (self.unit(), self.range());
        let [start, middle, end] =
            [first, timeline.search_end().clamp(first, last), last].map(|step| timeline.stop_index(unit, step));
        let searching = (start..middle).step_by((middle - start).div_ceil(most * 5 / 6).max(1) as usize);
        let tracing = (middle..end).step_by((end - middle).div_ceil(most / 6).max(1) as usize);
        searching.chain(tracing).map(|index| timeline.stop(unit, index).max(first)).chain([last]).collect()
    }
}
