//! Finds a crash, or a line that says nothing but that there is no route. Elsewhere, a "no" may be about anything.

use crate::read::plain::{holds, part};

/// Longer words come before those that they start with.
const DENIALS: &str = "not no can't cannot impossible unreachable failed 无 無 没 沒 未 不 失败 失敗";
const FILLERS: &str = "there the is solution way found find exists exist from to result answer sorry reached reach \
    be possible target end goal destination start a b 有 找 到 路 径 徑 解 法 达 達 终点 終點 布 佈 线 線 此题 此題 存在 可 通 能 结果 結果 \
    : = ! . , ： ！ 。 ，";
const ROUTES: &str = "shortest path route 最短 路径 路徑 路线 路線";
/// After one of the [`ROUTES`] these say that it is empty. On its own, `None` is only what a function returned.
const NOTHINGS: &str = "none null []";
/// Windows gives a crash a code from 0xC0000000 on, which consoles print in three ways.
const CRASHES: &str =
    "Traceback (most|egmentation fault|段错误|Exception in thread|terminate called|value 32212|-10737|0xC0000";
const LONGEST_CRASH: usize = 1 << 14;
const LONGEST_LINE: usize = 60;

fn after<'a>(text: &'a [u8], words: &str) -> Option<&'a [u8]> {
    let mut words = words.as_bytes().split(|&byte| byte == b' ');
    words
        .find(|word| part(text, 0, word.len()).eq_ignore_ascii_case(word))
        .map(|word| part(text, word.len(), text.len()))
}

fn is_denial(line: &[u8]) -> bool {
    let (mut rest, mut denies) = (line.trim_ascii(), false);
    // A colon at the end heads a list.
    if rest.len() > LONGEST_LINE || rest.ends_with(b":") || rest.ends_with("：".as_bytes()) {
        return false;
    }
    let names_route = after(rest, ROUTES).is_some();
    while !rest.is_empty() {
        let past_denial = after(rest, NOTHINGS).filter(|_| names_route).or_else(|| after(rest, DENIALS));
        let Some(later) = past_denial.or_else(|| after(rest, ROUTES)).or_else(|| after(rest, FILLERS)) else {
            return false;
        };
        (rest, denies) = (later.trim_ascii_start(), denies || past_denial.is_some());
    }
    denies
}

/// A crash is the last thing that a program prints.
pub fn has_crash(answer: &str) -> bool {
    let end = part(answer.as_bytes(), answer.len().saturating_sub(LONGEST_CRASH), answer.len());
    CRASHES.split('|').any(|crash| holds(end, crash.as_bytes()))
}

/// On a board of one column, a line of -1 may be a row.
pub fn is_in(answer: &str, cols: u32) -> bool {
    let mut lines = answer.as_bytes().split(|&byte| byte == b'\n');
    lines.any(|line| is_denial(line) || (cols > 1 && matches!(line, b"-1" | b"-1\r")))
}
