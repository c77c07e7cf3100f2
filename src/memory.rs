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
    // Doubling copies in bulk; `resize` would write one item at a time in a build optimised for size.
    list.extend((len > 0).then_some(value));
    while list.len() < len {
        list.extend_from_within(..list.len().min(len - list.len()));
    }
    Ok(list)
}

#[inline]
pub fn push<T>(list: &mut Vec<T>, item: T) -> Result<()> {
    if list.len() == list.capacity() {
        reserve(list, 1)?;
    }
    list.push(item);
    Ok(())
}
