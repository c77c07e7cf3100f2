//! "Another like this".

use crate::board::generate::{Pattern, Recipe};
use crate::random::Random;
use crate::search::{Problem, Rules, Search};
use crate::{Board, Cell, Result, Settings, job, msg};
use std::rc::Rc;

const DENSITY: u32 = 28;
/// The first tries also ask for endpoints well apart, which the smallest boards cannot give.
const CHOOSY_TRIES: u32 = 200;
const MOST_TRIES: u32 = 3000;

/// The first board of this size, from `seed` on, that has a route and needs a detour. Its recipe has the seed that gave it.
pub fn variant(rows: u32, cols: u32, seed: u32) -> Result<Rc<Board>> {
    job::finish(varying(rows, cols, seed))
}

pub async fn varying(rows: u32, cols: u32, seed: u32) -> Result<Rc<Board>> {
    for tries in (0..MOST_TRIES).take_while(|_| rows.min(cols) > 1 && rows.max(cols) > 2) {
        let seed = seed.wrapping_add(tries);
        let mut board = Recipe { pattern: Pattern::Random, seed, density: DENSITY }.generating(rows, cols).await?;
        let mut random = Random::new(!seed);
        let [source, target] = [(); 2].map(|()| Cell::new(random.below(rows), random.below(cols)));
        let apart = source.distance(target);
        if (tries < CHOOSY_TRIES && apart * 3 < rows + cols) || board.set_endpoints(source, target).is_err() {
            continue;
        }
        let board = Rc::new(board);
        let mut search = Search::new(Problem::new(board.clone(), Rules::new(&board, &Settings::default())))?;
        while !search.work(job::SLICE as u32)? {
            job::spend(job::SLICE).await;
        }
        if search.finish()?.length().is_some_and(|length| length > apart) {
            return Ok(board);
        }
    }
    Err(msg!("practice-no-variant"))
}
