//! Allocation that fails with a message. One abort would break every element on a page.

use crate::{Result, msg};

pub fn reserve<T>(list: &mut Vec<T>, more: usize) -> Result<()> {
    list.try_reserve(more).map_err(|_| msg!("out-of-memory"))
}

pub fn reserve_exact<T>(list: &mut Vec<T>, more: usize) -> Result<()> {
    list.try_reserve_exact(more).map_err(|_| msg!("out-of-memory"))
}

pub fn filled<T: Copy>(value: T, len: usize) -> Result<Vec<T>> {
    let mut list = Vec::new();
    reserve_exact(&mut list, len)?;
    pad(&mut list, value, len);
    Ok(list)
}

pub fn copied<T: Copy>(items: &[T]) -> Result<Vec<T>> {
    let mut list = Vec::new();
    reserve_exact(&mut list, items.len())?;
    list.extend_from_slice(items);
    Ok(list)
}

/// Appends `more` default items.
pub fn extend<T: Copy + Default>(list: &mut Vec<T>, more: usize) -> Result<()> {
    reserve(list, more)?;
    pad(list, T::default(), more);
    Ok(())
}

/// Doubles in bulk copies; `resize` would write one item at a time in a build optimised for size.
fn pad<T: Copy>(list: &mut Vec<T>, value: T, more: usize) {
    let start = list.len();
    list.extend_from_slice(&[value; 32][..more.min(32)]);
    while list.len() < start + more {
        let done = list.len() - start;
        list.extend_from_within(start..start + done.min(more - done));
    }
}

#[inline(always)]
pub fn push<T>(list: &mut Vec<T>, item: T) -> Result<()> {
    if list.len() == list.capacity() {
        reserve(list, 1)?;
    }
    list.push(item);
    Ok(())
}

pub const MAX_TEXT_BYTES: usize = 1 << 26;

/// Refuses a text that is past the limit.
pub fn check_text(bytes: usize) -> Result<()> {
    if bytes > MAX_TEXT_BYTES { Err(msg!("text-too-large", MAX_TEXT_BYTES >> 20)) } else { Ok(()) }
}
