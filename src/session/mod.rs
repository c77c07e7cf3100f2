//! Everything behind one `<leeway-grid>`: commands come in, and a scene and a view come out.

mod clock;
mod editor;
mod gestures;
mod inspection;
mod lesson;
mod narration;
mod nets;
mod outline;
mod picture;
mod stage;
mod view;

pub use gestures::Tool;
pub use lesson::VerdictView;
pub use outline::Twig;
pub use view::View;

use crate::board::Board;
use crate::scene::{Look, Region, Viewport};
use crate::search::{Algorithm, LabelCode, Problem, Rules, Run, Step, Timeline};
use crate::wiring::{Planner, Strategy, solution};
use crate::{Cell, Result, Setting, Settings, link};
use editor::Editor;
use gestures::{Gesture, Held};
use stage::Stage;
use std::rc::Rc;

/// Up to this many labelled cells, counting the routes is too quick to be worth asking for.
const COUNTED_UNASKED: u32 = 70_000;

/// What becomes of the board and the settings on screen when another board opens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    /// The host put it there: nothing is kept, and there is no way back.
    Afresh,
    /// A link brings all its own settings, and can be undone.
    Link,
    /// The viewer's preferences stay, and it can be undone.
    Board,
}

pub struct Session {
    editor: Editor,
    settings: Settings,
    /// The settings that came with the board, to which a removed attribute returns.
    brought: Settings,
    stage: Stage,
    /// The step asked for, which may lie outside the timeline.
    step: Step,
    /// The fraction of a stop that playing has yet to take.
    owed: f64,
    revision: u32,
    pub viewport: Viewport,
    pub look: Look,
    /// In the viewer's language, for captions.
    pub router_names: Vec<String>,
    tool: Tool,
    layer: u32,
    gesture: Gesture,
    held: Option<Held>,
    pointed: Option<Cell>,
    chosen_net: Option<usize>,
}

impl Session {
    pub fn new(board: Rc<Board>, settings: &Settings) -> Self {
        let mut session = Self {
            editor: Editor::new(board),
            settings: Settings::default(),
            brought: Settings::default(),
            stage: Stage::default(),
            step: 0,
            owed: 0.0,
            revision: 0,
            viewport: Viewport { width: 640.0, height: 480.0, ratio: 1.0, region: None, axes: true },
            look: Look::default(),
            router_names: Vec::new(),
            tool: Tool::Wall,
            layer: 0,
            gesture: Gesture::None,
            held: None,
            pointed: None,
            chosen_net: None,
        };
        session.adopt(settings, false);
        session
    }

    pub fn board(&self) -> &Rc<Board> {
        &self.editor.board
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The runs on screen: none while they are being made.
    pub fn runs(&self) -> &[Rc<Run>] {
        if self.stage.is_ready() { &self.stage.runs } else { &[] }
    }

    fn timeline(&self) -> Option<&dyn Timeline> {
        match self.stage.wiring().filter(|_| !self.stage.inspecting) {
            Some(wiring) => Some(wiring),
            None => Some(self.stage.longest()?),
        }
    }

    fn rival(&self) -> Option<Algorithm> {
        let alone = self.board().needs_wiring() || self.practice().is_some();
        self.settings.choice(Setting::Compare).filter(|_| !alone).map(|choice| Algorithm::ALL[choice])
    }

    pub fn open(&mut self, board: Rc<Board>, settings: &Settings, opening: Opening) -> Result<()> {
        if opening == Opening::Afresh {
            self.editor = Editor::new(board);
        } else {
            self.editor.replace(board, self.all_settings())?;
        }
        self.adopt(settings, opening == Opening::Board);
        Ok(())
    }

    /// Takes on the settings of a board that has just arrived.
    fn adopt(&mut self, settings: &Settings, keep_preferences: bool) {
        self.brought = Settings::of(self.board()).with(settings);
        let old = std::mem::replace(&mut self.settings, self.brought.clone());
        for (setting, value) in old.iter().filter(|(setting, _)| keep_preferences && setting.is_preference()) {
            self.settings.put(setting, self.brought.given(setting).unwrap_or(value));
        }
        (self.gesture, self.held, self.pointed, self.chosen_net, self.layer) = (Gesture::None, None, None, None, 0);
        self.restart();
        self.apply(Setting::View);
        self.apply(Setting::Step);
    }

    /// Sets a setting as typed, or with `None` returns it to what the board brought.
    pub fn set(&mut self, setting: Setting, value: Option<&str>) -> Result<()> {
        let before = self.settings.get(setting).to_owned();
        match (value, self.brought.given(setting)) {
            (Some(value), _) => self.settings.set(setting, value)?,
            (None, Some(brought)) => self.settings.put(setting, brought),
            (None, None) => self.settings.unset(setting),
        }
        if before != self.settings.get(setting) || matches!(setting, Setting::Step | Setting::View) {
            self.apply(setting);
        }
        Ok(())
    }

    fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::Step => self.seek(self.settings.number(setting)),
            Setting::View => {
                self.viewport.region = match self
                    .settings
                    .numbers(setting)
                    .iter()
                    .map(|&number| number.into())
                    .collect::<Vec<f64>>()[..]
                {
                    [top, left, rows, cols] if rows * cols > 0.0 => {
                        Some(Region { middle: [left + cols / 2.0, top + rows / 2.0], size: [cols, rows] })
                    }
                    _ => None,
                };
            }
            Setting::Readonly => (self.gesture, self.held) = (Gesture::None, None),
            Setting::Inspect if self.stage.inspecting => self.stage.inspect(None),
            Setting::Compare | Setting::Attempt | Setting::Answer => self.restart(),
            _ if setting.is_rule() || matches!(setting, Setting::Practice | Setting::Strict) => self.start_afresh(),
            _ => {}
        }
    }

    /// The settings, with the step and the view as they now are.
    fn all_settings(&self) -> Settings {
        let mut settings = self.settings.clone();
        let settled = self.timeline().is_some() && self.stage.planner.is_none() && self.practice().is_none();
        let step = if settled { self.step() } else { self.step };
        settings.put(Setting::Step, &if self.step == clock::END { "end".into() } else { step.to_string() });
        let view = self.viewport.region.map(|Region { middle, size }| {
            let size = [size[0].min(self.board().cols().into()), size[1].min(self.board().rows().into())];
            let numbers = [middle[1] - size[1] / 2.0, middle[0] - size[0] / 2.0, size[1].max(1.0), size[0].max(1.0)];
            numbers.map(|number| ((number + 0.5) as u32).to_string()).join(",")
        });
        settings.put(Setting::View, &view.unwrap_or_default());
        settings
    }

    /// The link to what is on screen, less the settings in `omit`.
    pub fn link(&mut self, omit: &[Setting]) -> Result<String> {
        let mut settings = self.all_settings();
        for &setting in omit {
            settings.unset(setting);
        }
        link::write_with(&self.editor.board.clone(), &settings, &mut || self.editor.packed())
    }

    /// Does a slice of what [`Self::link`] or a change of board needs. At a progress of 1, they are quick.
    pub fn prepare_link(&mut self) -> f32 {
        self.editor.pack_ahead()
    }

    /// The same for [`Self::travel`].
    pub fn prepare_travel(&mut self, forwards: bool) -> f32 {
        self.editor.travel_ahead(forwards)
    }

    /// Rises with each change that can be undone.
    pub fn changes_made(&self) -> u32 {
        self.editor.recorded
    }

    /// Drops all that was worked out, and plans it again.
    pub fn restart(&mut self) {
        self.stage = Stage::default();
        self.look.base = self.settings.number(Setting::Base);
        self.revision += 1;
        if let Err(failure) = self.plan() {
            self.stage.stop(Some(failure));
        }
    }

    fn plan(&mut self) -> Result<()> {
        let (board, mut rules) = (self.editor.board.clone(), Rules::new(self.board(), &self.settings));
        if !board.needs_wiring() {
            if self.practice().is_some() {
                (rules.algorithm, rules.code) = (Algorithm::Lee, LabelCode::Full);
            }
            self.stage = Stage::new(&Problem::new(board, rules), self.rival());
        } else if self.settings.is_on(Setting::Answer) {
            self.stage.solution = Some(solution::judge(&board, &rules, self.settings.get(Setting::Answer))?);
        } else {
            self.stage.planner = Some(Planner::new(board, rules, Strategy::new(&self.settings))?);
        }
        Ok(())
    }

    /// Restarts on a problem that has changed, to which an attempt or an open search no longer belongs.
    fn start_afresh(&mut self) {
        self.settings.unset(Setting::Attempt);
        self.settings.unset(Setting::Inspect);
        self.restart();
    }

    fn edit(&mut self, change: &mut dyn FnMut(&mut Editor) -> Result<()>) -> Result<()> {
        self.stage = Stage::default();
        let changed = change(&mut self.editor);
        self.start_afresh();
        changed
    }

    /// Redoes (`forwards`) or undoes one change.
    pub fn travel(&mut self, forwards: bool) -> Result<()> {
        let (current, mut restored) = (self.all_settings(), None);
        (self.gesture, self.held) = (Gesture::None, None);
        self.edit(&mut |editor| editor.travel(forwards, &current).map(|settings| restored = settings))?;
        if let Some(mut settings) = restored {
            for setting in Setting::all().filter(|setting| setting.is_preference()) {
                settings.unset(setting);
            }
            self.adopt(&settings, true);
        }
        Ok(())
    }

    /// Swaps in a board made from this one, under the same rules.
    pub fn remake(&mut self, board: Rc<Board>) -> Result<()> {
        let mut settings = self.all_settings();
        for setting in [Setting::View, Setting::Attempt, Setting::Inspect] {
            settings.unset(setting);
        }
        self.open(board, &settings, Opening::Board)
    }

    pub fn resize(&mut self, rows: u32, cols: u32, layers: u32) -> Result<()> {
        if (rows, cols, layers) == (self.board().rows(), self.board().cols(), self.board().layers()) {
            return Ok(());
        }
        self.remake(editor::resized(self.board(), rows, cols, layers)?.into())
    }

    pub fn clear(&mut self) -> Result<()> {
        self.remake(editor::cleared(self.board())?.into())
    }

    pub fn choose_layer(&mut self, layer: u32) {
        self.layer = layer.min(self.board().layers() - 1);
        self.pointed = self.pointed.map(|cell| cell.on_layer(self.layer));
    }

    pub fn count_routes(&mut self) -> Result<()> {
        self.stage.count_routes()
    }

    pub fn tabulate(&mut self, wanted: bool) {
        self.stage.tabulate(wanted);
    }

    /// Does a slice of whatever is waiting, and says whether more is.
    pub fn work(&mut self) -> Result<bool> {
        if let Err(error) = self.stage.work().and_then(|()| self.follow_up()) {
            self.stage.stop(Some(error.clone()));
            return Err(error);
        }
        if let Err(error) = self.prepare_lesson() {
            self.set(Setting::Practice, Some(""))?;
            return Err(error);
        }
        Ok(self.stage.progress().is_some())
    }

    /// Asks for whatever has become possible, now that more is worked out.
    fn follow_up(&mut self) -> Result<()> {
        if let (Some(wiring), &[step, search]) = (self.stage.wiring(), &self.settings.numbers(Setting::Inspect)[..])
            && !self.stage.inspecting
            && (wiring.finished || step <= wiring.search_end())
        {
            match wiring.problem(step, search as usize)? {
                None => self.settings.unset(Setting::Inspect),
                problem => self.stage.inspect(problem),
            }
        }
        let at_end = |run: &Rc<Run>| self.step() == self.steps() && run.record().nodes() <= COUNTED_UNASKED;
        let wanted = self.settings.is_on(Setting::Overlay) || self.runs().first().is_some_and(at_end);
        if wanted && self.practice().is_none() && !self.stage.counting_stopped {
            self.stage.count_routes()
        } else {
            Ok(())
        }
    }

    pub fn stop_work(&mut self) {
        self.stage.stop(None);
    }

    /// Each net's wire in the finished wiring.
    pub fn wires(&self) -> Option<Vec<Rc<crate::wiring::Wire>>> {
        let finished = self.stage.wiring().filter(|wiring| wiring.finished).map(|wiring| wiring.wires(Step::MAX));
        finished.or_else(|| Some(self.stage.solution.as_ref()?.wires.clone()))
    }

    pub fn outline(&self) -> Vec<Twig> {
        self.runs().first().map_or_else(Vec::new, |run| outline::outline(run, run.cursor(self.step())))
    }
}
