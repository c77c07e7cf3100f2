//! Forms that people type, and texts that must be refused. The cases are in `tests/fixtures/forms.txt`.

use super::{guesses, picture};
use leeway_router::Message;
use leeway_router::message::Arg;
use leeway_router::read::{Choices, read};

fn refusal(error: &Message) -> String {
    match error.args.first() {
        Some(Arg::Number(line)) => format!("{} {line}", error.code),
        _ => error.code.into(),
    }
}

#[test]
fn every_form_reads_as_noted_however_it_is_saved() {
    let savings: [fn(&str) -> String; 5] = [
        str::to_owned,
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")),
        |text| text.replace('\n', "\r"),
        |text| text.trim_end_matches('\n').into(),
        |text| format!("{text}\n\n"),
    ];
    let mut failures = Vec::new();
    for case in include_str!("../fixtures/forms.txt").split("\n>>> ").skip(1) {
        let (heading, text) = case.split_once('\n').unwrap();
        let (name, expected) = heading.split_once(" => ").unwrap();
        let text = text.replace('→', "\t").replace('␣', " ").replace('»', ">>>") + "\n";
        for (saving, save) in savings.iter().enumerate() {
            let outcome = match read(&[&save(&text)], &Choices::default()) {
                Ok(reading) => format!("{} ({})", picture(&reading.document.board), guesses(&reading)),
                Err(error) => refusal(&error),
            };
            if outcome != expected {
                failures.push(format!("{name} [{saving}]: {outcome}, not {expected}"));
                break;
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
