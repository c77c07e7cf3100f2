use crate::support::{boards, orders, seeded, settings};
use leeway_router::board::Net;
use leeway_router::board::generate::{Pattern, Recipe};
use leeway_router::{Cell, Setting, Settings, examples, link};
use proptest::prelude::*;

fn generated(pattern: Pattern, size: u32) -> leeway_router::Board {
    Recipe { pattern, seed: 2027, density: 25 }.generate(size, size + 3).unwrap()
}

#[test]
fn examples_go_by_name() {
    for id in examples::ids() {
        let document = examples::open(id).unwrap();
        assert_eq!(link::write(&document.board, &document.settings).unwrap(), format!("example={id}"));
    }
    let board = examples::open("textbook").unwrap().board;
    assert_eq!(link::write(&board, &settings(&[("step", "12")])).unwrap(), "example=textbook&step=12");
}

#[test]
fn links_survive_what_chat_apps_do() {
    for text in [
        "https://host.example/a?b/index.html#example=textbook-9x7&step=12",
        "https://host.example/?example=textbook-9x7&step=12&from=groupmessage",
        "https://host.example/?from=timeline#example=textbook-9x7&amp;step=12%E3%80%82",
        "#example=Textbook-9x7&step=12。",
    ] {
        let document = link::read(text).unwrap();
        assert_eq!((document.board.rows(), document.settings.get(Setting::Step)), (9, "12"), "{text}");
    }
}

#[test]
fn bad_links_say_what_is_wrong() {
    for (text, code) in [
        ("example=nope", "unknown-example"),
        ("order=rrrr", "bad-setting"),
        ("g=2abc", "link-newer"),
        ("g=", "link-damaged"),
    ] {
        assert_eq!(link::read(text).unwrap_err().code, code);
    }
}

#[test]
fn generated_boards_stay_short_when_edited() {
    for pattern in Pattern::ALL {
        let mut board = generated(pattern, 1000);
        board.set_cost(Cell::new(500, 501), 7);
        let text = link::write(&board, &Settings::default()).unwrap();
        assert!(text.len() < 70, "{text}");
        assert!(link::read(&text).unwrap().board == board);
    }
}

/// Links that people hold. Add to the file; never change a line of it.
#[test]
fn frozen_links_open_as_they_always_did() {
    let frozen = include_str!("../fixtures/frozen-links.txt");
    assert!(frozen.lines().count() >= 27);
    for (text, picture) in frozen.lines().map(|line| line.split_once(' ').unwrap()) {
        let board = link::read(text).unwrap().board;
        let rows = crate::support::cells(&board)
            .chunks(board.cols() as usize)
            .map(|row| row.iter().map(|&cell| board.cost(cell).to_string()).collect::<String>())
            .collect::<Vec<_>>();
        let pins = board
            .nets()
            .iter()
            .flat_map(|net| net.pins.iter().map(|pin| format!("{}:{},{},{}", net.id, pin.row, pin.col, pin.layer)));
        assert_eq!(
            format!("{} {} bend={} via={}", rows.join("/"), pins.collect::<Vec<_>>().join(" "), board.bend, board.via),
            picture,
            "{text}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn boards_and_settings_come_back(mut board in boards(12, 20, 4, 255), order in orders(), answer in ".+", id: u32, via in 0..1000_u32) {
        let (a, b) = (board.source(), board.target());
        board.set_nets(vec![Net { id, pins: vec![a, b, a] }, Net { id: 2, pins: vec![b, a] }]).unwrap();
        board.via = via;
        let given = settings(&[("order", &order), ("answer", &answer), ("step", "end"), ("via", "0"), ("autoplay", "")]);
        let opened = link::read(&link::write(&board, &given).unwrap()).unwrap();
        prop_assert!(opened.board == board);
        prop_assert!(Setting::all().all(|setting| opened.settings.get(setting) == given.get(setting)));
    }

    #[test]
    fn a_small_link_is_short_and_never_opens_as_another_board(board in boards(7, 7, 1, 1), swap in "[A-Za-z0-9_-]") {
        let packed = link::pack(&board).unwrap();
        prop_assert!(packed.len() <= 30 && packed.ends_with(|last: char| last.is_ascii_alphabetic()));
        for at in 0..packed.len() {
            let altered = [&packed[..at], &swap, &packed[at + 1..]].concat();
            prop_assert!(link::unpack(&packed[..at]).is_err());
            prop_assert_eq!(link::unpack(&altered).is_ok(), altered == packed);
        }
    }
}
