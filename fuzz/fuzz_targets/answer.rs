//! No output of a program may panic or hang the checker.
#![no_main]

use leeway_router::{check::check, examples, search};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let answer = String::from_utf8_lossy(bytes);
    for (id, base) in [("textbook", 1), ("no-route", 0)] {
        let example = examples::open(id).unwrap();
        check(&search(example.board, &example.settings).unwrap(), &answer, base).unwrap();
    }
});
