//! A board of many nets, as the session shows it: its wiring at a step, or a student's solution.

use super::Session;
use super::lesson::VerdictView;
use crate::board::{Cell, Slot};
use crate::scene::{Figure, Mark, MarkKind, Wire as Drawn, WireKind, css};
use crate::search::{Phase, Step, Timeline};
use crate::wiring::{Action, Wire, Wiring, in_the_way, is_complete};
use crate::{Message, Result, Setting, msg};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

const NETS_SHOWN: usize = 30;
const NETS_NAMED: usize = 8;
const FAULTS_NAMED: usize = 50;

/// The wires on the board at one step.
#[derive(Default)]
pub struct Snapshot {
    pub wires: Vec<Rc<Wire>>,
    /// The step, the search that is open, and how many moves had been planned.
    moment: (Step, Option<usize>, usize),
    overlaps: Vec<Slot>,
    /// How many cells each net shares.
    shared: Vec<usize>,
    /// For each slot, the rounds at whose end it was shared.
    heat: Vec<u8>,
}

impl Snapshot {
    fn find_overlaps(&mut self, wiring: &Wiring, round: usize) {
        self.shared = vec![0; self.wires.len()];
        let Ok(mut tally) = crate::memory::filled(0_u8, wiring.board.costs().len()) else { return };
        let count = |tally: &mut [u8], slot: Slot| {
            tally[slot as usize] = tally[slot as usize].saturating_add(1);
            tally[slot as usize]
        };
        for wire in &self.wires {
            self.overlaps.extend(wire.slots().filter(|&slot| count(&mut tally, slot) == 2));
        }
        for (wire, shared) in self.wires.iter().zip(&mut self.shared) {
            *shared = wire.slots().filter(|&slot| tally[slot as usize] > 1).count();
        }
        tally.fill(0);
        for round in &wiring.rounds[..round] {
            for &slot in &round.overlaps {
                count(&mut tally, slot);
            }
        }
        self.heat = tally;
    }
}

#[derive(Serialize, Tsify)]
pub struct NetChip {
    id: u32,
    colour: String,
    /// `waiting`, `joined`, `shared` or `failed`.
    state: &'static str,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WiringView {
    said: Vec<Message>,
    nets: Vec<NetChip>,
    /// The id of the net in hand, and how many searches made its wire.
    current: Option<u32>,
    searches: usize,
    /// Each round's overlaps, and its last step.
    rounds: Vec<(usize, usize)>,
    round: usize,
    joined: usize,
    total: usize,
    cost: f64,
    overlaps: usize,
}

impl Session {
    pub(super) fn snapshot(&self, step: Step) -> Rc<Snapshot> {
        let Some(wiring) = self.stage.wiring() else {
            let wires = self.stage.solution.as_ref().map(|solution| solution.wires.clone()).unwrap_or_default();
            return Rc::new(Snapshot { wires, ..Snapshot::default() });
        };
        let step = self.wiring_step(step);
        let search = self.stage.inspecting.then(|| self.settings.numbers(Setting::Inspect)[1] as usize);
        let moment = (step, search, wiring.moves.len());
        let last = self.stage.last_snapshot.take().filter(|last| last.moment == moment);
        let snapshot = last.unwrap_or_else(|| {
            let mut snapshot = Snapshot { wires: wiring.wires(step), moment, ..Snapshot::default() };
            if let Some(made) = wiring.moves.get((step as usize).wrapping_sub(1)) {
                if let Some(earlier) = search {
                    snapshot.wires[made.net] =
                        Rc::new(Wire { branches: made.wire.branches[..earlier].to_vec(), ..Wire::default() });
                }
                snapshot.find_overlaps(wiring, made.round);
            }
            Rc::new(snapshot)
        });
        self.stage.last_snapshot.set(Some(snapshot.clone()));
        snapshot
    }

    /// The net that the user chose, or else the one that the step moves.
    pub(super) fn current_net(&self) -> Option<usize> {
        let moved =
            || Some(self.stage.wiring()?.moves.get((self.wiring_step(self.step()) as usize).checked_sub(1)?)?.net);
        self.chosen_net.filter(|&net| net < self.board().nets().len()).or_else(moved)
    }

    pub fn choose_net(&mut self, id: u32) {
        self.chosen_net = self.board().nets().iter().position(|net| net.id == id);
    }

    /// Chooses the net at a cell, if there is one.
    pub(super) fn choose_net_at(&mut self, cell: Cell) {
        if self.board().needs_wiring() && !self.stage.inspecting {
            self.chosen_net = self
                .board()
                .pin_at(cell)
                .map(|(net, _)| net)
                .or_else(|| self.net_at(&self.snapshot(self.step()), cell));
        }
    }

    pub(super) fn net_at(&self, snapshot: &Snapshot, cell: Cell) -> Option<usize> {
        let slot = self.board().layout().slot(cell);
        snapshot.wires.iter().position(|wire| wire.branches.iter().any(|branch| branch.contains(&slot)))
    }

    /// Moves the net in hand earlier or later in the order of routing.
    pub fn reorder(&mut self, places: i32) -> Result<()> {
        let Some(from) = self.current_net() else { return Ok(()) };
        let mut nets = self.board().nets().to_vec();
        let to = from.saturating_add_signed(places as isize).min(nets.len() - 1);
        let net = nets.remove(from);
        nets.insert(to, net);
        self.set_nets(&nets)?;
        self.editor.end_stroke();
        (self.chosen_net, self.step) = (Some(to), super::clock::END);
        Ok(())
    }

    pub(super) fn wiring_phase(&self, snapshot: &Snapshot) -> Phase {
        let at_result =
            self.stage.wiring().map_or(self.stage.solution.is_some(), |wiring| self.step() > wiring.search_end());
        let legal = self.stage.solution.as_ref().is_none_or(|solution| solution.faults.is_empty());
        match (at_result, self.unjoined(snapshot).is_empty() && legal) {
            (false, _) => Phase::Label,
            (true, true) => Phase::Done,
            (true, false) => Phase::NoRoute,
        }
    }

    fn unjoined(&self, snapshot: &Snapshot) -> Vec<usize> {
        (0..snapshot.wires.len()).filter(|&net| !is_complete(self.board(), net, &snapshot.wires[net])).collect()
    }

    fn name_nets(&self, nets: &[usize]) -> Message {
        let id = |net: usize| self.board().nets()[net].id.to_string();
        match nets {
            [only] => msg!("list-last", id(*only).as_str()),
            _ if nets.len() > NETS_NAMED => {
                msg!("list-more", self.name_nets(&nets[..NETS_NAMED]), nets.len() - NETS_NAMED)
            }
            [first, rest @ ..] => msg!("list-next", id(*first).as_str(), self.name_nets(rest)),
            [] => msg!("nothing"),
        }
    }

    fn narrate_wiring(&self, wiring: &Wiring, snapshot: &Snapshot, cost: u64) -> Vec<Message> {
        let (step, total) = (self.wiring_step(self.step()) as usize, snapshot.wires.len());
        let why_not = |net: usize| match &in_the_way(&snapshot.wires, net)[..] {
            [] => msg!("wiring-walled", self.board().nets()[net].id),
            others => msg!("wiring-blocked", self.board().nets()[net].id, others.len(), self.name_nets(others)),
        };
        let Some(made) = wiring.moves.get(step.wrapping_sub(1)) else {
            return match &self.unjoined(snapshot)[..] {
                _ if step == 0 && self.settings.choice(Setting::Strategy) == Some(1) => {
                    vec![msg!("wiring-start-in-order", total)]
                }
                _ if step == 0 => vec![msg!("wiring-start", total)],
                [] => vec![msg!("wiring-done", total, cost)],
                left => vec![
                    msg!("wiring-partial", total - left.len(), total, cost, self.name_nets(left)),
                    why_not(self.blamed(snapshot).unwrap_or(left[0])),
                ],
            };
        };
        let (id, cost) = (self.board().nets()[made.net].id, made.wire.cost);
        let shared = snapshot.shared[made.net];
        let mut said = vec![match made.action {
            Action::RipUp => msg!("wiring-rip-up", id),
            Action::Restore => msg!("wiring-restore", id),
            _ if !is_complete(self.board(), made.net, &made.wire) => why_not(made.net),
            Action::Route => msg!("wiring-route", id, cost),
            Action::Reroute => msg!("wiring-reroute", id, cost),
            Action::Tidy => msg!("wiring-tidy", id, cost),
        }];
        said.extend((shared > 0).then(|| msg!("wiring-shares", shared)));
        said.extend((self.stage.stopped && step == wiring.moves.len()).then(|| msg!("search-stopped")));
        said
    }

    /// The incomplete net whose obstacles are shown: the one in hand, or at the end the first.
    fn blamed(&self, snapshot: &Snapshot) -> Option<usize> {
        let unjoined = self.unjoined(snapshot);
        let at_result = self.wiring_phase(snapshot) != Phase::Label;
        self.current_net().filter(|net| unjoined.contains(net)).or(unjoined.first().copied().filter(|_| at_result))
    }

    pub(super) fn wiring_view(&self, snapshot: &Snapshot) -> Option<WiringView> {
        let (board, wiring, current) = (self.board(), self.stage.wiring(), self.current_net());
        let total = Some(snapshot.wires.len()).filter(|&total| total > 0)?;
        let step = self.wiring_step(self.step()) as usize;
        let first = current.map_or(0, |net| net / NETS_SHOWN * NETS_SHOWN);
        let chip = |net: usize| NetChip {
            id: board.nets()[net].id,
            colour: css(self.look.palette.net(board.nets()[net].id)),
            state: match is_complete(board, net, &snapshot.wires[net]) {
                true if snapshot.shared.get(net).is_some_and(|&cells| cells > 0) => "shared",
                true => "joined",
                false if step <= net && wiring.is_some() => "waiting",
                false => "failed",
            },
        };
        let cost = snapshot.wires.iter().map(|wire| wire.cost).sum();
        let rounds = wiring.map_or(&[][..], |wiring| &wiring.rounds);
        Some(WiringView {
            said: wiring.map(|wiring| self.narrate_wiring(wiring, snapshot, cost)).unwrap_or_default(),
            nets: (first..total.min(first + NETS_SHOWN)).map(chip).collect(),
            current: current.map(|net| board.nets()[net].id),
            searches: self
                .searching_move()
                .zip(wiring)
                .map_or(0, |(step, wiring)| wiring.moves[step - 1].searches(board)),
            rounds: rounds.iter().map(|round| (round.overlaps.len(), round.end)).collect(),
            round: (rounds.iter().filter(|round| round.end < step).count() + 1)
                .min(rounds.len() + usize::from(wiring.is_some_and(|wiring| !wiring.finished))),
            joined: total - self.unjoined(snapshot).len(),
            total,
            cost: cost as f64,
            overlaps: snapshot.overlaps.len(),
        })
    }

    pub(super) fn solution_view(&self) -> Option<VerdictView> {
        let Some(solution) = &self.stage.solution else {
            let unreadable = self.stage.failure.clone().filter(|_| self.settings.is_on(Setting::Answer));
            return unreadable.map(|why| VerdictView { correct: false, said: vec![why] });
        };
        let cost: u64 = solution.wires.iter().map(|wire| wire.cost).sum();
        let faults = solution.faults.len();
        let summary = if faults == 0 {
            msg!("wiring-done", solution.wires.len(), cost)
        } else {
            msg!("solution-faults", faults, cost)
        };
        let named = solution.faults.iter().take(FAULTS_NAMED).map(|(fault, _)| fault.clone());
        Some(VerdictView { correct: faults == 0, said: [summary].into_iter().chain(named).collect() })
    }

    pub(super) fn draw_nets<'a>(&'a self, snapshot: &'a Snapshot, figure: &mut Figure<'a>) {
        for slots in self.current_net().and_then(|net| snapshot.wires.get(net)).iter().flat_map(|wire| &wire.branches) {
            figure.wires.push(Drawn { slots, kind: WireKind::Halo });
        }
        figure.add_nets(&snapshot.wires);
        if self.stage.inspecting {
            figure.focus = self.current_net().map(|net| self.board().nets()[net].id);
            return;
        }
        figure.focus = self.chosen_net.and_then(|net| self.board().nets().get(net)).map(|net| net.id);
        let layout = self.board().layout();
        if let Some(net) = self.blamed(snapshot) {
            let refused = &snapshot.wires[net].refused;
            figure.wires.push(Drawn { slots: refused, kind: WireKind::Refused });
            for other in in_the_way(&snapshot.wires, net) {
                let crossings = snapshot.wires[other].slots().filter(|slot| refused.contains(slot));
                figure.marks.extend(crossings.map(|slot| Mark::new(layout.cell(slot), MarkKind::Wrong)));
            }
        }
        figure.heat = &snapshot.heat;
        figure.marks.extend(snapshot.overlaps.iter().map(|&slot| Mark::new(layout.cell(slot), MarkKind::Shared)));
        let faults = self.stage.solution.iter().flat_map(|solution| &solution.faults);
        figure.marks.extend(faults.map(|&(_, cell)| Mark::new(cell, MarkKind::Wrong)));
    }
}
