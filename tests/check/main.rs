//! The checker: real answers with known verdicts.

mod properties;
#[allow(dead_code)]
#[path = "../core/support.rs"]
mod support;

use leeway_router::check::{Verdict, check};
use leeway_router::export::text;
use leeway_router::read::{Choices, read};
use leeway_router::{Cell, Run, search};
use support::settings;

/// Its one shortest route is (1,2) (1,3) (2,3) (2,4) (2,5).
const BOARD: &str = ".a.#.\n.#..b\n....#";
const SHUT: &str = "a.#.\n..#b";

fn run(board: &str, pairs: &[(&str, &str)]) -> Run {
    search(read(&[board], &Choices::default()).unwrap().document.board, &settings(pairs)).unwrap()
}

fn verdict(run: &Run, answer: &str) -> Verdict {
    check(run, answer, 1).unwrap()
}

#[track_caller]
fn assert_codes(run: &Run, code: &str, answers: &[&str]) {
    for answer in answers {
        let verdict = verdict(run, answer);
        assert_eq!((verdict.message.code, verdict.correct), (code, code.starts_with("check-right")), "{answer}");
    }
}

#[test]
fn a_router_that_weighs_costs_asks_for_the_cheapest() {
    let cheapest = leeway_router::examples::open("cheapest").unwrap().board;
    let run = search(cheapest, &settings(&[("algorithm", "dijkstra"), ("bend", "1")])).unwrap();
    let own = text::route(&run, 1).unwrap();
    assert_codes(&run, "check-right-cost", &["16", &own, &format!("length 14\n{own}")]);
    assert_codes(&run, "check-cost", &["8", "14", "-1"]);
    assert_codes(&run, "check-dearer", &["RRRRRRRR"]);
}

#[test]
fn coded_labels_may_be_printed_coded_or_in_full() {
    let coded = run(BOARD, &[("labels", "mod3")]);
    assert_codes(&coded, "check-right", &["1 0 1 # .\n2 # 2 0 1\n0 1 0 1 #", "1 0 1 # .\n2 # 2 3 4\n3 4 3 4 #"]);
    assert_codes(&coded, "check-label", &["1 0 1 # .\n2 # 1 0 1\n0 1 0 1 #"]);
}

#[test]
fn lengths_are_found_among_words() {
    let right = [
        "4",
        "\u{feff}4\r\n",
        "4.0",
        "Shortest path length: 4",
        "The answer is 4.",
        "最短路径长度为 4",
        "最短路徑長度為：４。",
        "不含起点共4步",
        "Path from S to T: 4",
        "Case #1: 4",
        "Found in 4 steps, 9 cells seen",
        "Visited 9 cells, length 4\nTime: 0.003 s",
        "Shortest path from (1,2) to (2,5) is 4",
        "从(1,2)到(2,5)的最短距离是4",
        "起点：1 2\n终点：2 5\n4",
        "长度（不含起点）\nlen=4",
    ];
    assert_codes(&run(BOARD, &[]), "check-right", &right);
    assert_codes(&run(BOARD, &[]), "check-length", &["3", "length 6", "0"]);
    assert_codes(&run(BOARD, &[]), "check-several", &["4\n6"]);
    assert_codes(&run(BOARD, &[]), "check-unreadable", &["", " \n", "Press any key", "4.5"]);
}

#[test]
fn a_number_too_large_to_read_is_not_misquoted() {
    assert_codes(&run(BOARD, &[]), "check-huge", &["2147483647", "1061109567", "4294967295", "length -2147483648"]);
    let several = verdict(&run(BOARD, &[]), "999999999\n2147483647").message;
    assert_eq!(several, leeway_router::msg!("check-several", 999_999_999, "≥ 10⁹"));
}

#[test]
fn cells_count_only_where_the_first_label_is_one() {
    assert_codes(&run(BOARD, &[]), "check-cells", &["5", "5\n(1,2) (1,3) (2,3) (2,4) (2,5)"]);
    assert_codes(&run(BOARD, &[("first-label", "1")]), "check-right", &["4", "5"]);
}

#[test]
fn no_route_has_many_spellings() {
    let denials = [
        "-1",
        "No Solution!",
        "NO",
        "无解",
        "沒有路徑",
        "找不到路径",
        "Impossible",
        "None",
        "[]",
        "length = -1",
        "Can't reach it",
        "Case 1: no path",
    ];
    assert_codes(&run(SHUT, &[]), "check-right-none", &denials);
    assert_codes(&run(BOARD, &[]), "check-exists", &denials);
    let drawn = ["No path from (1,1) to (2,4)", "= = # =\n= = # =", "0 1 # .\n1 2 # .\nNo Solution"];
    assert_codes(&run(SHUT, &[]), "check-right-none", &drawn);
    assert_codes(&run(SHUT, &[]), "check-none", &["0", "4"]);
    assert_codes(&run(SHUT, &[]), "check-unreached", &["0 1 # 3\n1 2 # 4"]);
    assert_codes(&run(BOARD, &[]), "check-exists", &["= = = # =\n= # = = =\n= = = = #"]);
}

#[test]
fn a_route_beside_a_plain_denial_is_wrong() {
    let route = "(1,2) (1,3) (2,3) (2,4) (2,5)";
    for denial in [
        "No path",
        "no solution!",
        "NO PATH FOUND.",
        "There is no path from a to b",
        "Result: not found",
        "NO",
        "-1",
        "没有找到路径",
        "布线失败",
        "无解",
        "沒有路徑。",
    ] {
        assert_codes(
            &run(BOARD, &[]),
            "check-exists",
            &[&format!("{route}\n{denial}"), &format!("{denial}\r\nlength 4")],
        );
    }
    for aside in
        ["No path is shorter than this one", "Unreachable: 7", "unreachable=false", "无法到达: -1", "没有更短的路径"]
    {
        assert_codes(&run(BOARD, &[]), "check-right", &[&format!("{aside}\nlength 4\n{route}")]);
    }
}

#[test]
fn a_matrix_may_leave_cells_blank() {
    let right = [
        "  1  0  1\n  2     2  3  4\n  3  4  3  4\n",
        "1  0  1        \n2     2  3  4  \n3  4  3  4     \n4",
        "4\n1\t0\t1\t#\t\n2\t#\t2\t3\t4\n3\t\t3\t\t#",
        "Labels:\n1,0,1,#,\n2,#,2,3,4\n3,,3,,#\n",
        " # # # # # # #\n # 1 0 1 #   #\n # 2 # 2 3 4 #\n # 3   3   # #\n # # # # # # #",
    ];
    assert_codes(&run(BOARD, &[]), "check-right", &right);
    assert_codes(&run(BOARD, &[]), "check-label", &["  1  0  1\n  2     2  3  4\n  3  4  5  4"]);
    assert_codes(&run(BOARD, &[]), "check-unlabelled", &["  1  0  1\n  2     2  3  4\n  3  4     4"]);
}

#[test]
fn a_matrix_may_start_with_an_empty_row() {
    assert_codes(&run("#####\n#a..#\n###.#\n#b..#", &[]), "check-right", &["     0  1  2\n           3\n     6  5  4"]);
    let run = run("######\n#a.#.#\n#...b#\n....##", &[]);
    assert_codes(
        &run,
        "check-right",
        &[
            "                  \n     0  1\n     1  2  3  4\n  3  2  3  4\n",
            "Labels\n     0  1\n     1  2  3  4\n  3  2  3  4",
        ],
    );
}

#[test]
fn what_stands_between_two_matrices_is_judged() {
    let (board, labels) = ("0 0 0 # 0\n0 # 0 0 0\n0 0 0 0 #", "1 0 1 # 0\n2 # 2 3 4\n3 4 3 4 #");
    for (claim, code) in
        [("length 4", "check-right"), ("length 6", "check-length"), ("(1,2) (1,3) (2,5)", "check-jump")]
    {
        assert_codes(&run(BOARD, &[]), code, &[&format!("Board:\n{board}\n{claim}\nLabels:\n{labels}")]);
    }
}

#[test]
fn a_word_for_no_label_is_not_the_letter_of_b() {
    for word in ["inf", "None", "X"] {
        let labels = "1 0 1 # _\n2 # 2 3 _\n3 _ 3 _ #".replace('_', word);
        assert_codes(&run(BOARD, &[]), "check-unlabelled", &[&labels]);
    }
}

#[test]
fn of_a_matrix_printed_after_each_wave_the_last_counts() {
    let waves =
        ["1 0 1 # .\n. # . . .\n. . . . #", "1 0 1 # .\n2 # 2 . .\n. . . . #", "1 0 1 # .\n2 # 2 3 4\n3 4 3 4 #"];
    let headed = |waves: &[&str]| {
        (1..).zip(waves).map(|(wave, text)| format!("After wave {wave}\n{text}")).collect::<Vec<_>>().join("\n")
    };
    let run = run(BOARD, &[]);
    assert_codes(
        &run,
        "check-right",
        &[&waves.join("\n\n"), &headed(&waves), &format!("{}\nlength 4", headed(&waves))],
    );
    assert_codes(&run, "check-unlabelled", &[&headed(&waves[..2])]);
    assert_codes(&run, "check-right", &[&waves.join("\nqueue: (2,1) (2,3)\n"), &waves.join("\n队列：(2,1) (2,3)\n")]);
    assert_codes(&run, "check-label", &[&format!("{}\n\n{}", waves[2].replace('2', "7"), waves[2])]);
    assert_codes(&run, "check-length", &[&format!("{}\nlength 6", headed(&waves))]);
    assert_codes(&run, "check-label", &[&headed(&waves).replace("2 # 2", "2 # 3")]);
}

#[test]
fn routes_are_read_as_programs_print_them() {
    let right = [
        "(1,2)->(1,3)->(2,3)->(2,4)->(2,5)",
        "(2,5)<-(2,4)<-(2,3)<-(1,3)",
        "1,2-1,3-2,3-2,4-2,5",
        "4\n1 3\n2 3\n2 4\n2 5\n",
        "4 1 2 1 3 2 3 2 4 2 5",
        "[[1, 2], [1, 3], [2, 3], [2, 4], [2, 5]]",
        "[1][3] [2][3] [2][4] [2][5]",
        "路径：（１，２）→（１，３）→（２，３）→（２，４）→（２，５）",
        "Step 1: (1,3)\nStep 2: (2,3)\nStep 3: (2,4)\nStep 4: (2,5)",
        "第1步：1 3\n第2步：2 3\n第3步：2 4\n第4步：2 5",
        "第1行第3列\n第2行第3列\n第2行第4列\n第2行第5列",
        "x=1, y=3\nx=2, y=3\nx=2, y=4\nx=2, y=5",
        "Start: (1,2)\nEnd: (2,5)\nPath of length 4: (1,2) (1,3) (2,3) (2,4) (2,5)",
    ];
    assert_codes(&run(BOARD, &[]), "check-right", &right);
}

#[test]
fn a_wrong_route_is_marked_where_it_first_goes_wrong() {
    for (answer, code, (row, col)) in [
        ("(1,2) (2,2) (2,3) (2,4) (2,5)", "check-wall", (2, 2)),
        ("(1,2) (1,3) (2,4) (2,5)", "check-jump", (2, 4)),
        ("(2,3) (2,4) (2,5)", "check-start", (2, 3)),
        ("(1,2) (1,3) (2,3)", "check-end", (2, 3)),
        ("(1,2) (1,3) (0,3)", "check-off-board", (1, 3)),
        ("(1,3) (2,3) (3,3) (3,4) (2,4) (2,5)", "check-longer", (3, 3)),
        ("(2,1) (3,1) (3,2) (4,2) (5,2)", "check-swapped", (2, 1)),
        ("(0,1) (0,2) (1,2) (1,3) (1,4)", "check-base", (1, 2)),
        ("(1,0) (2,0) (2,1) (3,1) (4,1)", "check-both", (1, 2)),
        ("= $ $ # =\n= # = $ $\n= = = = #", "check-end", (1, 3)),
        ("= $ = # =\n= $ $ $ $\n= = = = #", "check-wall", (2, 2)),
        ("= $ $ # =\n= # $ $ $\n$ = = = #", "check-stray", (3, 1)),
        ("$ $ = # =\n$ # = $ $\n$ $ $ $ #", "check-longer", (1, 1)),
        ("1 0 1 # .\n. # 2 3 4\n. . 3 . #", "check-unlabelled", (2, 1)),
        ("1 0 1 # .\n2 # 2 3 .\n3 . 3 . #", "check-unlabelled", (2, 5)),
        ("1 0 1 2 .\n2 # 2 3 4\n3 . 3 . #", "check-wall", (1, 4)),
        ("2 1 2 # .\n3 # 3 4 5\n4 . 4 . #", "check-first-label", (1, 2)),
    ] {
        let verdict = verdict(&run(BOARD, &[]), answer);
        let found = (verdict.correct, verdict.message.code, verdict.marks[0].cell);
        assert_eq!(found, (false, code, Cell::new(row - 1, col - 1)), "{answer}");
    }
}

#[test]
fn labels_and_pictures_come_in_many_styles() {
    let right = [
        "1 0 1 -1 0\n2 -1 2 3 4\n3 0 3 0 -1",
        " 1 0 1-2 5\n 2-2 2 3 4\n 3 4 3 4-2",
        "[[1, 0, 1, None, None], [2, None, 2, 3, 4], [3, None, 3, None, None]]",
        "[[ 1.  0.  1. inf inf]\n [ 2. inf  2.  3.  4.]\n [ 3.  4.  3. inf inf]]",
        "1\tS\t1\t##\t999\n2\t##\t2\t3\tE\n3\t999\t3\t2147483647\t##",
        "1 * * # .\n2 # * * *\n3 . 3 . #",
        "101#.\n2#234\n3.3.#",
        "Maze:\n0 0 0 1 0\n0 1 0 0 0\n0 0 0 0 1\nPath:\n0 1 1 0 0\n0 0 1 1 1\n0 0 0 0 0\nLength: 4",
        "0 2 2 1 0\n0 1 2 2 2\n0 0 0 0 1",
        "0 -1 -1 1 0\n0 1 -1 -1 -1\n0 0 0 0 1",
        "0 2 3 1 0\n0 1 3 3 4\n0 0 0 0 1",
        "1 * * 0 1\n1 0 * * *\n1 1 1 1 0",
        ".S*#.\n.#**E\n....#",
        "x S * # .\nx # * * E\nx . x . #",
        "□a→■□\n□■→→b\n□□□□■",
        "#######\n# A*# #\n# #**B#\n#    ##\n#######",
    ];
    assert_codes(&run(BOARD, &[]), "check-right", &right);
    let ringed = "1 1 1 1 1 1 1\n1 3 2 3 1 0 1\n1 4 1 4 5 6 1\n1 5 0 5 0 1 1\n1 1 1 1 1 1 1";
    assert_codes(&run(BOARD, &[("first-label", "2")]), "check-right", &[ringed]);
    assert_codes(&run(BOARD, &[]), "check-length", &["length 7\n.S*#.\n.#**E\n....#"]);
    assert_codes(&run(BOARD, &[]), "check-size", &["1 0 1 # .\n2 # 2 3 4", ".S*#\n.#**\n...."]);
}

#[test]
fn the_console_and_the_input_are_no_part_of_the_answer() {
    let transcripts = [
        "@\n--------\nProcess exited after 0.03 seconds with return value 0",
        "/usr/bin/python3 /home/li/hw3/lee.py\n@\n\nProcess finished with exit code 0",
        "@\nC:\\hw3\\x64\\lee.exe (进程 1234)已退出，代码为 0。",
        "请输入行列数和障碍数：3 5 3\n请输入障碍：\n1 4\n2 2\n3 5\n请输入起点和终点：1 2 2 5\n@",
        "Enter size: Enter start: Enter end: @",
        "3 5\n0 0 0 1 0\n0 1 0 0 0\n0 0 0 0 1\n1 2 2 5\n@",
        "搜索顺序：右 下 左 上\n@",
        "$ g++ -O2 lee.cpp -o lee\n$ ./lee < in1.txt\n@\n$",
        "li@MacBook lab3 % python3 lee.py\n@",
        "python3 lee.py\n@",
        "Visiting (1, 2)\nVisiting (1, 3) dist=1\nVisiting (1, 1) dist=1\n@",
        "扩展结点(1,2)\n(1,3)入队\n(1,1)入队\n@",
        "Obstacles: [(1, 4), (2, 2), (3, 5)]\n@",
        "障碍物：\n(1,4)\n(2,2)\n(3,5)\n\n@",
        "Queue length: 3\n@",
        "Walls: 3\n@",
        "队列式分支限界法求解结果：\n@",
        "绕过障碍的走法：\n@",
        "a = (1,2)\nb = (2,5)\n@",
        "队列式分支限界法求得的最短路径：@",
        "Shortest path (BFS with queue): @",
        "Path: @, queue size: 3",
        "@ visited 11",
        "Found target at (2, 5)\n@",
        "Start: (1,2)\n@\n终点：(2,5)",
    ];
    for transcript in transcripts {
        for (answer, code) in [
            ("4", "check-right"),
            ("6", "check-length"),
            ("(1,2) (1,3) (2,3) (2,4) (2,5)", "check-right"),
            ("(1,2) (2,2) (2,3) (2,4) (2,5)", "check-wall"),
        ] {
            assert_codes(&run(BOARD, &[]), code, &[&transcript.replace('@', answer)]);
        }
    }
    assert_codes(&run(BOARD, &[]), "check-unreadable", &["File \"lee.py\", line 4, in <module>\nIndexError"]);
    assert_codes(&run(BOARD, &[]), "check-jump", &["4\n(1,2) (2,5)"]);
}

#[test]
fn a_sentence_may_name_b() {
    for sentence in [
        "dist[2][5] = @",
        "Distance to (2, 5): @",
        "Reached (2,5) in @ steps, visited 11 cells",
        "到达终点(2,5)，共@步，访问了11个结点",
        "从起点(1,2)出发，共@步",
        "避开障碍最少需要@步",
        "到(2,5)的最短距离为@",
        "(1,3) (2,3) (2,4) (2,5)\n到达终点(2,5)，共@步",
    ] {
        assert_codes(&run(BOARD, &[]), "check-right", &[&sentence.replace('@', "4")]);
        assert_codes(&run(BOARD, &[]), "check-length", &[&sentence.replace('@', "7")]);
    }
    assert_codes(
        &run(BOARD, &[]),
        "check-right",
        &["End: (2,5)\n(2,4)\n(2,3)\n(1,3)", "(1,3) (2,3) (2,4)\nMove to (2,5)"],
    );
    assert_codes(&run(BOARD, &[]), "check-start", &["Length: 4\nPath: (2,5)", "length 4, path: [(2, 5)]"]);
}

#[test]
fn visits_that_follow_one_another_are_the_route() {
    let visits = |cells: &str| cells.split(' ').fold("4".to_owned(), |text, cell| text + "\nvisit " + cell);
    assert_codes(&run(BOARD, &[]), "check-right", &[&visits("(1,3) (2,3) (2,4) (2,5)"), &visits("(1,2) (1,3) (1,1)")]);
    assert_codes(&run(BOARD, &[]), "check-longer", &[&visits("(1,3) (2,3) (3,3) (3,4) (2,4) (2,5)")]);
}

#[test]
fn output_may_run_into_the_next_prompt() {
    assert_codes(&run(BOARD, &[]), "check-right", &["li@pc2:~$ g++ -O2 a.cpp\n4li@pc2:~$ ls"]);
    assert_codes(&run(BOARD, &[]), "check-length", &["6li@pc:~$ ls"]);
}

#[test]
fn a_right_length_does_not_excuse_a_failed_trace_back() {
    assert_codes(
        &run(BOARD, &[]),
        "check-exists",
        &[
            "Length: 4\nPath: []",
            "4\npath = None",
            "4\n最短路径：[]",
            "4\n路径：\n",
            "Length: 4, Path: []",
            "4\nThe path is:\n-----\nProcess exited after 1 s",
        ],
    );
    assert_codes(
        &run(BOARD, &[]),
        "check-crash",
        &[
            "4\nTraceback (most recent call last):\nIndexError",
            "Segmentation fault",
            "4\nzsh: segmentation fault",
            "4\nProcess exited with return value 3221225477",
        ],
    );
}

#[test]
fn routes_may_be_directions_moves_or_several() {
    let right = [
        "RDRR",
        "right 1, down 1, right 2",
        "R1 D1 R2",
        "Move right 1 step\nMove down 1 step\nMove right 2 steps\nTotal 4 steps",
        "东南东东",
        "Length 4\nright 1 steps\ndown 1 steps\nright 2 steps",
        "向右走1步\n向下走1步\n向右走2步",
        "1. right 2. down 3. right 4. right",
        "right 1\ndown 2\nright 3\nright 4",
        "1s:(1,2)->(1,3)\n2s:(1,3)->(2,3)\n3s:(2,3)->(2,4)\n4s:(2,4)->(2,5)",
        "[(np.int64(1), np.int64(3)), (np.int64(2), np.int64(3)), (2, 4), (2, np.int32(5))]",
        "YES\n4\nESEE",
        "→↓→→",
        "路径如下：右→下→右→右",
        "第1步：向右\n第2步：向下\n第3步：向右\n第4步：向右",
        "Path from S to E: right, down, right, right",
        "(1,2)->(1,3)\n(1,3)->(2,3)\n(2,3)->(2,4)\n(2,4)->(2,5)",
        "(1,3) dist=1\n(2,3) dist=2\n(2,4) dist=3\n(2,5) dist=4",
        "col=3 row=1\ncol=3 row=2\ncol=4 row=2\ncol=5 row=2",
        ". 0 1 # .\n. # 2 3 4\n. . . . #",
    ];
    assert_codes(&run(BOARD, &[]), "check-right", &right);
    assert_codes(&run(BOARD, &[]), "check-wall", &["4\nDRRR"]);
    assert_codes(&run(BOARD, &[]), "check-end", &["length 4: r d r", "right 1, down 2, right 1"]);
    assert_codes(&run(BOARD, &[]), "check-longer", &["RDDRUR"]);
    assert_codes(&run("a.#\n#..\n##b", &[]), "check-right", &["R 1 D 2 R 3 D 4", "1.R 2.D 3.R 4.D 4 steps"]);
    assert_codes(&run("a.\n.b", &[]), "check-right", &["Route 1: (1,1) (1,2) (2,2)\nRoute 2: (1,1) (2,1) (2,2)"]);
    assert_codes(&run("a.\n.b", &[]), "check-jump", &["Route 1: (1,1) (1,2) (2,2)\nRoute 2: (1,1) (2,2)"]);
}

#[test]
fn rows_and_columns_may_be_numbered() {
    for table in [
        "  1 2 3 4 5\n1 1 0 1 # .\n2 2 # @ 3 4\n3 3 . 3 . #",
        "\\ 0 1 2 3 4\n-----------\n0 1 0 1 # .\n1 2 # @ 3 4\n2 3 . 3 . #",
        "1 2 3 4 5\n1 0 1 -1 -1\n2 -1 @ 3 4\n3 4 3 4 -1\nLength: 4",
        "1 | 1 0 1 # .\n2 | 2 # @ 3 4\n3 | 3 . 3 . #",
        "row 1: 1 0 1 # .\nrow 2: 2 # @ 3 4\nrow 3: 3 . 3 . #",
    ] {
        assert_codes(&run(BOARD, &[]), "check-right", &[&table.replace('@', "2")]);
        assert_codes(&run(BOARD, &[]), "check-label", &[&table.replace('@', "5")]);
    }
    // These count up as column numbers do.
    assert_codes(&run("a...\n....\n...b", &[]), "check-right", &[&"0 1 2 3\n1 2 3 4\n2 3 4 5\n".repeat(2)]);
}

#[test]
fn wrong_labels_are_all_marked_and_the_earliest_is_named() {
    let verdict = verdict(&run(BOARD, &[]), "1 0 1 # 7\n2 # 4 5 6\n3 . 3 . #");
    let marks: Vec<_> = verdict.marks.iter().map(|mark| (mark.cell, mark.number)).collect();
    assert_eq!(verdict.message, leeway_router::msg!("check-label", Cell::new(1, 2), 2, 4));
    assert_eq!((marks[0], marks.len()), ((Cell::new(1, 2), Some(4)), 4));
}

#[test]
fn the_classic_programs_pictures_pass() {
    for line in include_str!("../fixtures/classic.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let end = |name: &str| Some(Cell::new(case[name][0].as_u64()? as u32, case[name][1].as_u64()? as u32));
        let choices = Choices { source: end("source"), target: end("target"), ..Choices::default() };
        let board = read(&[case["input"].as_str().unwrap()], &choices).unwrap().document.board;
        let run = search(board, &settings(&[])).unwrap();
        assert!(verdict(&run, case["picture"].as_str().unwrap_or("-1")).correct, "{line}");
    }
}
