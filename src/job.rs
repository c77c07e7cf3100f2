//! Long work as a future that pauses now and then, so that a page can draw, show progress and cancel.
//!
//! A function that can pause is named for what it is doing, as `reading` is, beside a `read` that runs it through.

use std::cell::Cell;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Units of work between pauses: a few milliseconds. A unit is about one cell, or one byte of text.
pub const SLICE: usize = 1 << 18;

thread_local! {
    /// Units spent since the last pause.
    static SPENT: Cell<usize> = const { Cell::new(0) };
}

pub struct Pause;

impl Future for Pause {
    type Output = ();

    fn poll(self: Pin<&mut Self>, _: &mut Context) -> Poll<()> {
        if SPENT.get() < SLICE { Poll::Ready(()) } else { Poll::Pending }
    }
}

/// Counts work that was done. Awaiting it pauses if the slice is used up.
pub fn spend(units: usize) -> Pause {
    SPENT.set(SPENT.get().saturating_add(units));
    Pause
}

/// Runs work through, without a pause.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
        SPENT.set(0);
    }
}

/// Work that is done a slice at a time. Dropping it cancels it.
pub enum Job<T> {
    Working { work: Pin<Box<dyn Future<Output = T>>>, spent: usize, expected: usize },
    Done(T),
}

impl<T> Job<T> {
    /// `expected` is about how many units it will spend.
    pub fn new(expected: usize, work: impl Future<Output = T> + 'static) -> Self {
        Self::Working { work: Box::pin(work), spent: 0, expected }
    }

    /// Does a slice, and returns the progress.
    pub fn work(&mut self) -> f32 {
        if let Self::Working { work, spent, .. } = self {
            SPENT.set(0);
            match work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                Poll::Ready(result) => *self = Self::Done(result),
                Poll::Pending => *spent = spent.saturating_add(SPENT.get()),
            }
        }
        self.progress()
    }

    /// 1 only once it is done. The bar slows down rather than ends if there is more to do than was expected.
    pub fn progress(&self) -> f32 {
        match *self {
            Self::Working { spent, expected, .. } => {
                (spent as f32 / (spent as f32 + expected as f32 / 3.0 + 1.0)).min(0.99)
            }
            Self::Done(_) => 1.0,
        }
    }

    /// Does whatever is left.
    pub fn finish(mut self) -> T {
        loop {
            match self {
                Self::Done(result) => return result,
                Self::Working { .. } => self.work(),
            };
        }
    }
}
