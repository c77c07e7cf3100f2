//! Which net to route next, and on what terms.
//!
//! Negotiation is `PathFinder`: nets may share cells at a price that rises each round, and a cell that stays shared
//! grows dearer for good. Once nothing is shared, each net in turn takes a cheaper free route if there is one. If
//! sharing will not end, nets are routed in order instead, in several orders, and the best outcome is kept.

use super::router::{Router, Terms, Wire};
use super::{Action, Move, Round, Strategy, Wiring};
use crate::board::{Board, Slot};
use crate::search::Rules;
use crate::{Result, memory};
use std::rc::Rc;

const FIRST_PRESSURE: u32 = 2;
/// Past this, nets only shuffle their crossings about, so the pressure starts again from the bottom.
const GREATEST_PRESSURE: u32 = 200;
const MOST_ROUNDS: usize = 200;
/// Negotiation gives up after this many rounds, and this many moves, without fewer overlaps than ever before.
const PATIENCE: (usize, usize) = (30, 240);
const MOST_TIDYING_ROUNDS: usize = 2;
/// How many nets may be routed in search of a better order, once negotiation has given up.
const REORDERING_BUDGET: usize = 300;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    InOrder,
    Negotiating,
    /// The worst offenders have been ripped up, and get what room is left.
    Settling,
    Tidying,
    Done,
}

pub struct Planner {
    pub wiring: Wiring,
    router: Router,
    stage: Stage,
    terms: Terms,
    /// The nets still to be looked at in this round, the next one last.
    waiting: Vec<usize>,
    in_hand: Option<usize>,
    /// Each net's wire on the board.
    wires: Vec<Rc<Wire>>,
    /// The best legal wiring so far, while settling.
    best: Vec<Rc<Wire>>,
    /// Rounds begun in this stage, and the nets routed in them.
    rounds: usize,
    routed: usize,
}

/// Greater is better: more pins joined, and then less cost.
fn merit(wires: &[Rc<Wire>]) -> (u32, u64) {
    wires.iter().fold((0, u64::MAX), |(sinks, thrift), wire| (sinks + wire.sinks, thrift - wire.cost))
}

impl Planner {
    pub fn new(board: Rc<Board>, rules: Rules, strategy: Strategy) -> Result<Self> {
        let nets = board.nets().len();
        let mut planner = Self {
            router: Router::new(board.clone(), rules)?,
            wiring: Wiring { board, rules, strategy, moves: Vec::new(), rounds: Vec::new(), finished: false },
            stage: if strategy == Strategy::InOrder { Stage::InOrder } else { Stage::Negotiating },
            terms: Terms::Exclusive,
            waiting: Vec::new(),
            in_hand: None,
            wires: vec![Rc::default(); nets],
            best: Vec::new(),
            rounds: 0,
            routed: 0,
        };
        planner.begin_round(planner.stage, (0..nets).collect());
        Ok(planner)
    }

    fn begin_round(&mut self, stage: Stage, mut nets: Vec<usize>) {
        if self.stage != stage {
            (self.stage, self.rounds, self.routed) = (stage, 0, 0);
        }
        self.terms = match (stage, self.terms) {
            (Stage::Negotiating, Terms::Shared(pressure @ ..GREATEST_PRESSURE)) => {
                Terms::Shared(pressure + pressure / 4 + 1)
            }
            (Stage::Negotiating, _) => Terms::Shared(FIRST_PRESSURE),
            _ => Terms::Exclusive,
        };
        self.router.set_terms(self.terms);
        nets.reverse();
        (self.waiting, self.rounds) = (nets, self.rounds + 1);
    }

    /// Puts a net's wire on the board, in place of none, and notes the move.
    fn commit(&mut self, net: usize, wire: Rc<Wire>, action: Action) -> Result<()> {
        self.router.lay(&wire, 1);
        self.wires[net] = wire.clone();
        let (round, had_targets) = (self.wiring.rounds.len(), self.router.has_targets());
        memory::push(&mut self.wiring.moves, Move { net, wire, action, round, terms: self.terms, had_targets })
    }

    fn replace(&mut self, net: usize, wire: Rc<Wire>, action: Action) -> Result<()> {
        self.router.lay(&self.wires[net], -1);
        self.commit(net, wire, action)
    }

    /// Does about `budget` expansions or one round's bookkeeping, and says whether the wiring is finished.
    pub fn work(&mut self, budget: u32) -> Result<bool> {
        if let Some(net) = self.in_hand {
            if let Some(wire) = self.router.work(budget)? {
                (self.in_hand, self.routed) = (None, self.routed + 1);
                self.accept(net, Rc::new(wire))?;
            }
        } else if let Some(net) = self.waiting.pop() {
            let content =
                self.stage == Stage::Negotiating && self.rounds > 1 && self.router.overlaps(&self.wires[net]) == 0;
            if !content {
                self.router.lay(&self.wires[net], -1);
                self.router.begin(net)?;
                self.in_hand = Some(net);
            }
        } else if self.stage != Stage::Done {
            self.end_round()?;
        }
        Ok(self.stage == Stage::Done)
    }

    fn accept(&mut self, net: usize, wire: Rc<Wire>) -> Result<()> {
        let old = &self.wires[net..=net];
        match self.stage {
            Stage::Tidying if merit(std::slice::from_ref(&wire)) > merit(old) => self.commit(net, wire, Action::Tidy),
            Stage::Tidying => {
                self.router.lay(&old[0], 1);
                Ok(())
            }
            Stage::Negotiating if self.rounds > 1 => self.commit(net, wire, Action::Reroute),
            _ => self.commit(net, wire, Action::Route),
        }
    }

    fn end_round(&mut self) -> Result<()> {
        let all: Vec<usize> = (0..self.wires.len()).collect();
        let overlaps: Vec<Slot> =
            (0..).zip(&self.router.usage).filter(|&(_, &nets)| nets > 1).map(|(slot, _)| slot).collect();
        let (count, end) = (overlaps.len(), self.wiring.moves.len());
        let round = Round { end, overlaps, surcharge: 1 + (self.wiring.rounds.len() / 4) as u16 };
        round.add_to(&mut self.router.history);
        let moved = end > self.wiring.rounds.last().map_or(0, |round| round.end);
        if moved {
            self.wiring.rounds.push(round);
        }
        let rounds = &self.wiring.rounds;
        let fewest = (0..rounds.len()).min_by_key(|&round| rounds[round].overlaps.len()).unwrap_or(0);
        let hopeful = rounds.len() < fewest + PATIENCE.0 || end < rounds[fewest].end + PATIENCE.1;
        match self.stage {
            Stage::Negotiating if count == 0 => self.begin_round(Stage::Tidying, all),
            Stage::Negotiating if hopeful && rounds.len() < MOST_ROUNDS => self.begin_round(self.stage, all),
            Stage::Negotiating => self.rip_up_offenders()?,
            Stage::Settling => self.try_another_order(all)?,
            Stage::Tidying if moved && self.rounds < MOST_TIDYING_ROUNDS => self.begin_round(self.stage, all),
            _ => (self.stage, self.wiring.finished) = (Stage::Done, true),
        }
        Ok(())
    }

    /// Rips up the net that shares most until none shares any.
    fn rip_up_offenders(&mut self) -> Result<()> {
        let mut ripped = Vec::new();
        let mut suspects: Vec<usize> = (0..self.wires.len()).collect();
        loop {
            suspects.retain(|&net| self.router.overlaps(&self.wires[net]) > 0);
            let Some(&net) = suspects.iter().max_by_key(|&&net| self.router.overlaps(&self.wires[net])) else { break };
            self.replace(net, Rc::default(), Action::RipUp)?;
            ripped.insert(0, net);
        }
        self.begin_round(Stage::Settling, ripped);
        Ok(())
    }

    /// Lets one net that failed go before those that were in its way.
    fn try_another_order(&mut self, all: Vec<usize>) -> Result<()> {
        if merit(&self.wires) > merit(&self.best) || self.best.is_empty() {
            self.best.clone_from(&self.wires);
        }
        let failed: Vec<usize> = all.iter().copied().filter(|&net| !self.wires[net].refused.is_empty()).collect();
        if failed.is_empty() || self.routed > REORDERING_BUDGET || self.rounds > 3 * all.len() {
            for &net in &all {
                if self.wires[net] != self.best[net] {
                    self.replace(net, self.best[net].clone(), Action::Restore)?;
                }
            }
            self.begin_round(Stage::Tidying, all);
            return Ok(());
        }
        let first = failed[self.rounds % failed.len()];
        let mut order = super::in_the_way(&self.wires, first);
        let turn = self.rounds % order.len().max(1);
        order.rotate_left(turn);
        for &net in &order {
            self.replace(net, Rc::default(), Action::RipUp)?;
        }
        order.insert(0, first);
        order.extend(failed.into_iter().filter(|&net| net != first).take(8));
        self.begin_round(Stage::Settling, order);
        Ok(())
    }

    /// How far the round in hand has come.
    pub fn progress(&self) -> f32 {
        1.0 - self.waiting.len() as f32 / self.wires.len() as f32
    }
}
