//! A session, driven as the element drives it.

use crate::support::{boards, cells, orders, seeded, settings};
use leeway_router::practice::{Exercise, Kind, Move, variant};
use leeway_router::scene::Shape;
use leeway_router::session::Session;
use leeway_router::{Board, Cell, Run, Setting, Settings, examples, link, search, wiring};
use proptest::prelude::*;
use std::rc::Rc;

fn open(text: &str) -> Session {
    let document = link::read(text).unwrap();
    let mut session = Session::new(document.board.into(), &document.settings);
    while session.work().unwrap() {}
    session
}

fn point(session: &Session, row: u32, col: u32) -> [f32; 2] {
    session.viewport.panes(session.board(), 1)[0].middle(Cell::new(row, col))
}

fn run(id: &str, algorithm: &str) -> Run {
    search(examples::open(id).unwrap().board, &settings(&[("algorithm", algorithm)])).unwrap()
}

fn labelled(run: &Run) -> u32 {
    run.counts(run.cursor(u32::MAX)).labelled
}

#[test]
fn each_example_shows_what_it_says() {
    assert_eq!(run("dfs-fooled", "lee").length(), Some(2));
    assert!(run("dfs-fooled", "dfs").length() > Some(20));
    assert!(labelled(&run("astar-no-gain", "astar")) >= labelled(&run("astar-no-gain", "lee")));
    assert!(run("soukup-longer", "soukup").length() > run("soukup-longer", "lee").length());
    let (cheapest, shortest) = (run("cheapest", "dijkstra"), run("cheapest", "lee"));
    assert!(cheapest.length() > shortest.length() && cheapest.price().unwrap().cost < shortest.price().unwrap().cost);
    let maze = run("maze", "lee");
    assert!(labelled(&maze) as usize > maze.problem().board.free_cells() * 3 / 4);

    let wired = |id| {
        let document = examples::open(id).unwrap();
        wiring::wire(document.board, &document.settings).unwrap()
    };
    for (id, joins_all, least_rounds) in
        [("order-matters", false, 1), ("via", true, 1), ("tree", true, 1), ("channel", true, 4), ("circuit", true, 4)]
    {
        let wiring = wired(id);
        let joined =
            wiring.wires(u32::MAX).iter().enumerate().all(|(net, wire)| wiring::is_complete(&wiring.board, net, wire));
        assert_eq!((joined, wiring.rounds.len() >= least_rounds), (joins_all, true), "{id}");
    }
}

#[test]
fn reordering_nets_changes_the_outcome() {
    let mut session = open("example=order-matters&step=end");
    assert_eq!(session.view().phase, search::Phase::NoRoute);
    session.choose_net(2);
    session.reorder(-1).unwrap();
    while session.work().unwrap() {}
    assert_eq!(session.view().phase, search::Phase::Done);
}

#[test]
fn a_nets_search_opens_from_its_link() {
    let mut session = open("example=channel&step=end");
    session.choose_net(3);
    session.inspect(Some(0)).unwrap();
    while session.work().unwrap() {}
    session.seek(17);
    let reopened = open(&session.link(&[]).unwrap());
    assert_eq!((reopened.step(), reopened.steps()), (17, session.steps()));
    assert_eq!(reopened.runs()[0].problem().source(), session.board().nets()[2].pins[0]);
}

#[test]
fn a_stroke_has_no_gaps_spares_the_endpoints_and_is_one_undo() {
    let mut session = open("example=many-routes&step=end");
    let before = session.board().clone();
    session.press(point(&session, 0, 0), false).unwrap();
    session.drag(point(&session, 6, 6)).unwrap();
    session.release().unwrap();
    assert_eq!(session.board().walls(), 13 - 2);
    while session.work().unwrap() {}
    assert_eq!(session.step(), session.steps());
    session.travel(false).unwrap();
    assert!(*session.board() == before);
}

#[test]
fn playing_suits_a_class_and_finishes_a_large_board_in_half_a_minute() {
    let seconds = |mut session: Session| (1..5000).find(|_| !session.advance(0.1)).unwrap() / 10;
    assert!((40..55).contains(&seconds(open("example=textbook"))));
    for size in [40, 600] {
        let text = link::write(&Board::new(size, size, 1).unwrap(), &Settings::default()).unwrap();
        assert!((15..30).contains(&seconds(open(&text))));
    }
}

#[test]
fn the_tree_shows_a_route_that_leaves_its_edges() {
    let twigs = open("example=many-routes&step=end").outline();
    assert_eq!(twigs.iter().filter(|twig| twig.on_route).count(), 9);
    assert!(twigs.iter().any(|twig| twig.route_to.is_some_and(|next| twig.parent != Some(next))));
}

#[test]
fn the_nodes_of_the_tree_keep_their_distance() {
    for link in ["step=100", "algorithm=bidirectional&step=70", "algorithm=dfs&step=end", "example=maze&step=9000"] {
        let twigs = open(link).outline();
        for (index, twig) in twigs.iter().enumerate() {
            assert!(twigs[..index].iter().all(|before| before.y != twig.y || before.x + 1.0 <= twig.x), "{link}");
        }
    }
}

#[test]
fn a_search_is_left_for_the_step_from_which_it_was_opened() {
    let mut session = open("example=circuit&step=end");
    session.choose_net(3);
    for (search, link) in [(Some(0), "inspect="), (None, "example=circuit&step=end")] {
        session.inspect(search).unwrap();
        while session.work().unwrap() {}
        assert!(session.link(&[]).unwrap().contains(link));
    }
}

#[test]
fn an_exercise_that_cannot_be_set_leaves_the_routers_that_were_asked_for() {
    let mut session = open("example=no-route&compare=astar");
    session.set(Setting::Practice, Some("trace")).unwrap();
    assert_eq!((0..9).find_map(|_| session.work().err()).unwrap().code, "practice-no-route");
    while session.work().unwrap() {}
    assert_eq!(session.runs().len(), 2);
}

#[test]
fn closing_the_table_leaves_the_search_going() {
    let mut session = open("example=textbook");
    session.restart();
    session.tabulate(true);
    session.tabulate(false);
    while session.work().unwrap() {}
    assert_eq!(session.steps(), 120);
}

#[test]
fn a_link_packed_in_slices_follows_edits_and_other_boards() {
    let mut session = open("example=textbook");
    session.resize(700, 900, 1).unwrap();
    let changes: [fn(&mut Session); 4] = [
        |session| session.press(point(session, 100, 100), false).and_then(|()| session.release()).unwrap(),
        |session| session.resize(900, 700, 1).unwrap(),
        |session| session.travel(false).unwrap(),
        |session| session.travel(false).unwrap(),
    ];
    for change in changes {
        assert!(session.prepare_link() > 0.0);
        change(&mut session);
        while session.prepare_link() < 1.0 {}
        assert_eq!(session.link(&[]), link::write(session.board(), session.settings()));
        // A packing that is left half done must not outlive its board.
        session.press(point(&session, 300, 300), false).and_then(|()| session.abandon()).unwrap();
    }
}

#[test]
fn an_exercise_draws_nothing_that_gives_the_answer_away() {
    let session = open("example=textbook&practice=queue&overlay=1&compare=astar&step=end");
    let palette = &session.look.palette;
    let gives_away = |shape: &Shape| match shape {
        Shape::Rect { ink, .. } => ink.fill == palette.live || ink.stroke == palette.ink || ink.stroke == palette.route,
        other => matches!(other, Shape::Lines { .. }),
    };
    assert!(!session.scene(1.0).shapes.iter().any(gives_away));
    assert_eq!((session.step(), session.view().length), (0, None));
}

#[test]
fn a_mistake_gets_its_reason_then_a_hint_then_the_answer() {
    let mut exercise = Exercise::new(Rc::new(run("textbook", "lee")), Kind::Queue, false).unwrap();
    let mut say = |row, col| {
        exercise.play(Move::Pick(Cell::new(row, col)));
        exercise.said().iter().map(|message| message.code).collect::<Vec<_>>()
    };
    assert_eq!(say(0, 2), ["wrong-wall"]);
    assert_eq!(say(2, 1), ["wrong-labelled", "hint-beside"]);
    assert_eq!(say(3, 1), ["wrong-order", "hint-answer"]);
    assert_eq!(say(2, 2), ["ask-queue"]);
    assert_eq!(say(2, 3), ["wrong-behind"]);
}

#[test]
fn variants_have_a_route_that_needs_a_detour() {
    for (rows, cols) in [(2, 3), (3, 3), (7, 7), (9, 20)] {
        for seed in [0, 77, u32::MAX] {
            let board = variant(rows, cols, seed).unwrap();
            assert!(
                search(board.clone(), &Settings::default()).unwrap().length()
                    > Some(board.source().distance(board.target()))
            );
        }
    }
    assert_eq!(variant(1, 9, 0).unwrap_err().code, "practice-no-variant");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn only_first_tries_score(board in boards(6, 6, 2, 1), order in orders(), kind in 0..3_usize, strict: bool, picks in prop::collection::vec(0..80_usize, 0..40)) {
        let run = Rc::new(search(board.clone(), &settings(&[("order", &order)])).unwrap());
        let Ok(mut exercise) = Exercise::new(run, Kind::ALL[kind], strict) else { return Ok(()) };
        let mut missed = std::collections::HashSet::new();
        let mut passed = 0;
        for pick in picks {
            let made = cells(&board).get(pick).map_or([Move::Hint, Move::Again][pick % 2], |&cell| Move::Pick(cell));
            let question = exercise.done;
            if exercise.play(made) && (made == Move::Hint || exercise.mistake.is_some()) && question >= passed {
                missed.insert(question);
            }
            passed = passed.max(exercise.done);
            prop_assert!(!exercise.said().is_empty());
        }
        exercise.play(Move::Again);
        for _ in 0..exercise.total() {
            exercise.play(Move::Pick(exercise.answer()));
            prop_assert!(exercise.mistake.is_none());
        }
        prop_assert!(exercise.is_finished());
        prop_assert_eq!(exercise.score(), exercise.total() - missed.len() as u32);
    }

    /// Whatever is done to a session, it shows something, and its link opens as the same thing.
    #[test]
    fn a_monkey_cannot_break_a_session(example in 0..17_usize, deeds in prop::collection::vec((0..24_u32, 0..900_u32, 0..700_u32), 0..60)) {
        let mut session = open(&format!("example={}", examples::ids().nth(example).unwrap()));
        for (deed, x, y) in deeds {
            monkey(&mut session, deed, x, y);
            while session.work().unwrap_or(true) {}
            prop_assert!(!session.scene(0.5).shapes.is_empty() && session.outline().len() < 4000);
            let (view, text) = (session.view(), session.link(&[]).unwrap());
            let reopened = open(&text);
            prop_assert!(reopened.board() == session.board(), "{}", text);
            let again = reopened.view();
            prop_assert_eq!((again.step, again.steps, again.phase, again.length), (view.step, view.steps, view.phase, view.length), "{}", text);
        }
    }
}

fn monkey(session: &mut Session, deed: u32, x: u32, y: u32) {
    use leeway_router::session::Tool;
    let at = [x as f32 * 0.8 - 40.0, y as f32 * 0.8 - 40.0];
    let among = |words: &'static str| words.split(' ').nth(y as usize % words.split(' ').count());
    // Refusals are fine. What matters is the state that they leave.
    let _ = match deed {
        0..=2 => session.press(at, false),
        3 | 4 => session.drag(at),
        5 => session.release(),
        6 => session.travel(x.is_multiple_of(3)),
        7 => session.resize(x % 9, y % 9, x / 9 % 3 + 1),
        8 => session.set(Setting::Algorithm, among(leeway_router::settings::ALGORITHMS)),
        9 => session.set(Setting::Compare, among("astar dfs bidirectional ")),
        10 => session.set(Setting::Practice, among("queue wave trace   ")),
        11 => session.set(Setting::Answer, among("9 -1 (1,1)(1,2)   ")),
        12 => session
            .set([Setting::Bend, Setting::Via, Setting::FirstLabel, Setting::Overlay][x as usize % 4], among("0 1 2")),
        13 => session.set(
            [Setting::Layers, Setting::Unit, Setting::Range, Setting::Strategy][x as usize % 4],
            among("side-by-side wave 3,40 in-order "),
        ),
        14 => session.inspect((x % 3).checked_sub(1)),
        15 => session.reorder(x as i32 % 3 - 1),
        16 => session.activate().and_then(|()| session.abandon().map(drop)),
        17 => variant(session.board().rows(), session.board().cols(), session.next_seed())
            .and_then(|board| session.remake(board)),
        _ => {
            match deed {
                18 => {
                    session.choose_tool([Tool::Wall, Tool::Erase, Tool::Pan, Tool::Cost(4), Tool::Net][x as usize % 5]);
                }
                19 => session.transform(y as f32 / 200.0, at, [3.0, -9.0]),
                20 => session.move_pointer(x as i32 % 5 - 2, y as i32 % 5 - 2),
                21 => session.skip(x as i32 % 7 - 3),
                22 => session.choose_layer(x % 4),
                _ => session.seek_slider(f64::from(x) / 800.0),
            }
            Ok(())
        }
    };
}
