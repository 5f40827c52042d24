//! The scores, the settings and help.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde_json::{Value, json};

use super::*;

fn config_file(player: &Player) -> String {
    std::fs::read_to_string(player.home.path().join("config.toml")).unwrap()
}

/// A line of the score file, with `changes` to a finished game of 2048.
fn game(changes: Value) -> Value {
    let mut game = json!({
        "game": "2048", "setup": "4x4", "seed": "1", "state": "finished", "result": "lost",
        "score": 1000, "assisted": false, "unassisted_score": 1000, "ranking": "score", "tile": 128,
    });
    for (name, value) in changes.as_object().unwrap() {
        game[name] = value.clone();
    }
    game
}

fn sprint(millis: u64) -> Value {
    game(json!({
        "game": "tetris", "setup": "sprint", "mode": "sprint", "ranking": "time", "result": "won",
        "tile": null, "lines": 40, "pieces": 100, "time_ms": millis,
    }))
}

fn aborted_sprint() -> Value {
    let mut game = sprint(5000);
    (game["state"], game["result"], game["lines"]) =
        ("abandoned".into(), "playing".into(), 3.into());
    game
}

pub(super) fn daily(day: Date, score: u64) -> Value {
    game(json!({ "setup": format!("4x4, daily {day}"), "score": score, "unassisted_score": score }))
}

/// Twenty sprints that get faster, twelve aborted ones, a lost dig and a game of 2048 with a hint.
pub(super) fn a_month_of_play() -> Vec<Value> {
    let mut games = vec![
        game(json!({ "score": 2116, "assisted": true, "unassisted_score": 412 })),
        game(json!({
            "game": "tetris", "setup": "dig", "mode": "dig", "ranking": "time", "tile": null,
            "score": 2180, "lines": 12, "race": { "done": 4, "goal": 18 },
        })),
    ];
    games.extend((0..20).map(|run| sprint(80_000 - run * 1000)));
    games.extend(vec![aborted_sprint(); 12]);
    games
}

impl Desk {
    /// With these games in the history, the oldest first.
    pub(super) fn open_after(self, games: Vec<Value>, first: Destination) -> Player {
        let home = TempDir::new().unwrap();
        let mut lines = json!({ "format": "blockgames scores", "version": 1 }).to_string() + "\n";
        for (index, mut game) in games.into_iter().enumerate() {
            let time = format!("2024-03-01T12:{index:02}:00Z");
            game["id"] = format!("{index:010}").into();
            (game["started"], game["played"]) = (time.clone().into(), time.into());
            lines += &format!("{game}\n");
        }
        std::fs::write(home.path().join("scores.jsonl"), lines).unwrap();
        std::fs::write(home.path().join("config.toml"), self.config).unwrap();
        self.open_in(home, first)
    }
}

impl Player {
    /// The words of the first line that has some text.
    #[track_caller]
    pub(super) fn line_with(&mut self, text: &str) -> String {
        let screen = self.sees(text).text();
        let line = screen.lines().find(|line| line.contains(text)).unwrap();
        line.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn words(&mut self) -> BTreeSet<String> {
        let text = self.text().to_lowercase();
        text.split(|c: char| !c.is_ascii_alphabetic()).map(String::from).collect()
    }
}

/// Every row of the launcher and of the settings, every tab of the scores, and the dialogs.
fn tour(desk: Desk, mut look: impl FnMut(&mut Player)) {
    let mut player = desk.open_after(a_month_of_play(), Destination::Launcher);
    let launcher = "Home Down Left Left Enter Down Down Esc Down Down Down Down ? Esc End Up";
    let scores = "Enter x Esc End Left Left Left ? Esc Esc End";
    let settings = "Enter Down Down Down Down Down Down Down Down Down Down Down Down Home Down";
    let keys = "Enter Down Down Down Enter c Esc End Right Right Right Right Right Right Right";
    for key in [launcher, scores, settings, keys].join(" ").split(' ') {
        look(player.keys(key).wake());
    }
}

#[test]
fn the_scores_lead_to_replays() {
    let mut player = MONOCHROME.open(Destination::Scores);
    player.sees("No games yet").keys("Down Enter Right x Up Enter End PageDown Enter Esc");
    player.keys("Enter Left Down Right Down Left Down Right Up m");
    player.click("Scores").sees("2048 4x4").keys("Enter").sees("] mistake");
}

#[test]
fn a_mode_has_its_top_ten_and_averages_and_one_row_for_aborted_runs() {
    let mut player = MONOCHROME.open_after(a_month_of_play(), Destination::Scores);
    player.sees("[sprint]").sees(" 1 1:01.000").sees("10 1:10.000").misses("11 1:11.000");
    assert!(player.line_with("last 5").ends_with("Average of last 5 1:03.000"));
    assert!(player.line_with("all 20").ends_with("Average of all 20 1:10.500"));
    player
        .misses("3/40")
        .click("12 runs")
        .sees("unfold")
        .click("12 runs")
        .misses("12 runs")
        .sees("3/40");
}

#[test]
fn one_key_turns_the_chart_to_speed_finesse_or_large_tiles() {
    let run = |millis| {
        let mut line = sprint(millis);
        (line["pieces"], line["finesse_faults"]) = (90.into(), 9.into());
        line
    };
    let mut player =
        MONOCHROME.open_after([60_000, 90_000, 45_000].map(run).into(), Destination::Scores);
    player.misses("Best PPS").click("chart");
    assert!(player.line_with("Best PPS").ends_with("2.00"));
    player.keys("c").sees("Best finesse").sees("90.0%").resize(24, 12).sees("finesse 90.0%");
    player.click("90.0%").sees("avg 3");

    let mut player = MONOCHROME.open(sized("3"));
    for _ in 0..3 {
        (0..40).for_each(|_| _ = player.keys("Left Down Right Up"));
        player.keys("Enter");
    }
    let mut player = MONOCHROME.reopen(player, Destination::Scores);
    player.keys("c").sees("Made, in 3 games").sees("100%").resize(24, 12).sees(":100%");
}

#[test]
fn the_faster_of_two_races_has_the_taller_bar() {
    let games = [60_000, 90_000, 75_000].map(sprint).into();
    let screen = MONOCHROME.open_after(games, Destination::Scores).text();
    let bars: Vec<_> = screen.lines().filter(|line| line.contains('|')).collect();
    let first_bar = |line: &str| line.chars().position(|c| c == '|');
    let (top, bottom) = (bars[0], bars[bars.len() - 1]);
    assert!(top.contains("1:00.000 |") && bottom.contains("1:30.000 |"), "{screen}");
    assert_eq!([top, bottom].map(|line| line.matches('|').count()), [1, 3]);
    assert_eq!(first_bar(top), first_bar(bottom));
}

#[test]
fn only_the_score_before_help_ranks_and_a_lost_race_says_how_far_it_got() {
    let lesser = game(json!({ "score": 8, "unassisted_score": 8 }));
    let games = [a_month_of_play(), vec![lesser; 2]].concat();
    let mut player = MONOCHROME.open_after(games, Destination::Scores);
    player.sees("1      412  before help").sees("412 counts");
    assert!(player.line_with("Best").ends_with("Best 412"));
    player.keys("Left End").sees("2,116*").sees("4/18").misses("2,180");
    assert!(player.resize(120, 50).line_with(" 412").ends_with("2048 4x4 412"));
}

#[test]
fn a_game_is_deleted_only_after_a_yes() {
    let mut player = MONOCHROME.open_after(a_month_of_play(), Destination::Scores);
    let before = player.games().len();
    player.keys("x").sees("Delete it?").sees("1:01.000").keys("Esc x Down x Tab").wait(1000);
    player.keys("Tab").misses("Delete it?");
    assert_eq!(player.games().len(), before);
    player.click("delete").click("yes").sees(" 1 1:02.000").misses("1:01.000");
    assert_eq!(player.games().len(), before - 1);
}

#[test]
fn only_what_is_played_often_has_a_tab() {
    let mut player = MONOCHROME.open_after(a_month_of_play(), Destination::Scores);
    assert_eq!(player.line_with("[sprint]"), "all [sprint]");
    let mut player = MONOCHROME.open_after([1, 2, 3].map(sprint).into(), Destination::Scores);
    player.sees("[sprint]").keys("Delete Enter").misses("[sprint]").sees("LATEST");
}

#[test]
fn a_tab_lists_each_game_once_and_aborted_runs_in_their_turn() {
    let mut games = vec![sprint(99_000), aborted_sprint(), aborted_sprint(), sprint(98_000)];
    games.extend((0..10).map(|run| sprint(60_000 + run * 1000)));
    let text = MONOCHROME.open_after(games, Destination::Scores).resize(60, 60).text();
    let table = text.split_once("TOP TEN").unwrap().1;
    assert_eq!(table.matches("1:09.000").count(), 1);
    let places = ["OTHERS", "1:38.000", "2 runs", "1:39.000"].map(|it| table.find(it).unwrap());
    assert!(places.is_sorted(), "{text}");
}

#[test]
fn a_changed_setting_is_saved_beside_the_comments() {
    let mut player = COLOUR.with("# mine\nghost = true # for now\n").open(Destination::Settings);
    player.click("Ghost").keys("Down Left t").sees("Theme: light");
    assert_eq!(
        config_file(&player),
        "# mine\nghost = false # for now\npreviews = 4\ntheme = \"light\"\n"
    );
}

#[test]
fn a_quantity_has_its_unit_steps_from_any_value_and_stops_at_its_ends() {
    let mut player = MONOCHROME.with("das = 75").open(Destination::Settings);
    player.resize(40, 50).click("75 ms").sees("‹ 83 ms ›").misses("Boss file");
    player.keys("Left Left Left Left").sees("‹ 50 ms ›");
    assert_eq!(config_file(&player), "das = 50\n");
}

#[test]
fn soft_drop_is_instant_at_its_fast_end() {
    let mut player = MONOCHROME.open(Destination::Settings);
    player
        .keys("End Left Left Left")
        .sees("‹ 5x ›")
        .keys(&["Right"; 6].join(" "))
        .sees("‹ instant ›");
    assert_eq!(config_file(&player), "soft_drop_speed = 0\n");
    player.keys("Left").sees("‹ 80x ›");
}

#[test]
fn the_settings_of_held_keys_say_so_where_they_do_nothing() {
    let mut player = MONOCHROME.open(Destination::Settings);
    assert!(player.keys("End").sees("No effect here").app.modes().key_releases);
    player.stroke("End", KeyState::Release);
    player.misses("No effect");
}

/// The page of the keys of Tetris, waiting for the new key of hard drop.
fn rebinding_hard_drop() -> Player {
    let mut player = MONOCHROME.open(Destination::Settings);
    player.resize(40, 50).click("Keys").click("hard drop").sees("Press a key").misses("quit");
    player
}

#[test]
fn a_click_on_a_row_that_has_gone_since_the_last_frame_takes_the_last_row() {
    let mut player = MONOCHROME.open(Destination::Settings);
    let at = player.resize(40, 50).click("Keys").place_of("hard drop");
    player.keys("Right");
    player.app.handle(TerminalEvent::MouseDown(at.into()));
    player.app.handle(TerminalEvent::MouseUp(at.into()));
    player.sees("Press a key").sees("for \"slide down\"");
}

#[test]
fn a_rebound_key_works_and_shows_in_footer_and_help() {
    let mut player = rebinding_hard_drop();
    player.keys("n");
    let mut player = MONOCHROME.reopen(player, mode(Mode::Marathon));
    assert!(player.sees("n drop").keys("Space").games().is_empty());
    assert_eq!(player.keys("n").games().len(), 1);
    player.keys("?").misses("Space");
}

#[test]
fn a_key_in_use_offers_a_swap() {
    let mut player = rebinding_hard_drop();
    player.keys("c").sees("c is in use").sees("\"hold\" would get Space").keys("Enter");
    assert_eq!(
        [player.line_with("hard drop"), player.line_with("hold")],
        ["▌ hard drop c", "hold Space"]
    );
    assert_eq!(config_file(&player), "[keys.tetris]\nhard_drop = \"c\"\nhold = \"Space\"\n");
}

#[test]
fn no_key_is_taken_in_silence_and_no_command_is_left_without_one() {
    let mut player = rebinding_hard_drop();
    player.keys("Esc").sees("KEYS");
    player.keys("Enter q").sees("q is in use").sees("Ctrl-C").keys("Esc");
    player.keys("Enter r").sees("Give \"new game\" another key").keys("Enter");
    assert_eq!(player.keys("Enter").stroke("Ctrl-C", KeyState::Press), Flow::Quit);
    assert_eq!(config_file(&player), "");
}

#[test]
fn enter_pressed_too_often_does_not_give_enter_away() {
    let mut player = rebinding_hard_drop();
    player.keys("Enter Enter").sees("Enter again");
    assert_eq!(config_file(&player), "");
}

#[test]
fn a_preset_changes_the_keys_at_once() {
    let mut player = MONOCHROME.open(Destination::Settings);
    player.resize(40, 50).keys("Down Right").sees("‹ guideline ›").keys("Enter");
    assert_eq!(player.line_with("rotate 180"), "rotate 180 a");
}

#[test]
fn help_gives_the_goal_and_only_the_keys_that_work_here() {
    let mut sprint = MONOCHROME.open(mode(Mode::Sprint));
    sprint.keys("?").sees("40 lines against the clock").sees("sonic drop").misses("undo");
    MONOCHROME.open(sized("3")).keys("?").sees("merge up to 256").sees("undo");
    MONOCHROME.open(Destination::Launcher).keys("?").sees("boss").misses("undo").misses("bot ");
}

#[test]
fn help_scrolls_and_is_paged_to_either_end() {
    let mut player = COLOUR.open(sized("4"));
    player.resize(20, 5).keys("?").sees("slide left");
    (0..99).for_each(|_| _ = player.keys("Down"));
    player.sees("too.").keys("Up Up").misses("too.").keys("Home").sees("merge");
    player.keys("PageDown").misses("merge").sees("slide up").keys("End").sees("too.");
    player.keys("Esc").misses("slide");
}

#[test]
fn a_long_menu_is_paged_without_going_round() {
    let mut player = MONOCHROME.open(Destination::Settings);
    player.resize(40, 12).keys("PageUp").sees("Theme").misses("DAS");
    player.keys("PageDown PageDown").sees("DAS").misses("Theme");
    player.keys("End PageDown").sees("▌ Soft drop").keys("Home").sees("Theme");
}

#[test]
fn a_click_on_the_scrollbar_pages() {
    let mut player = MONOCHROME.open(Destination::Settings);
    player.resize(24, 12).misses("SDF").drag((23, 6), (23, 6)).drag((23, 6), (23, 6));
    player.sees("SDF").drag((23, 0), (23, 0)).drag((23, 0), (23, 0)).sees("Theme");
}

#[test]
fn a_remark_on_a_setting_is_never_cut_short() {
    let mut player = COLOUR.open(Destination::Settings);
    player.keys("Down Down Down").resize(40, 12).sees("Off leaves").sees("selecting text.");
    player.resize(15, 12).misses("Off leaves").misses("selecting text.");
}

#[test]
fn no_word_of_a_menu_is_cut_in_a_small_pane() {
    // Every word is whole where there is room, but for these, which only small panes have.
    let mut whole = BTreeSet::from(["avg", "scroll"].map(String::from));
    tour(MONOCHROME, |player| whole.extend(player.resize(90, 60).words()));
    tour(MONOCHROME, |player| {
        for (width, height) in [(15, 4), (20, 9), (24, 12), (31, 12), (40, 12), (59, 16)] {
            let words = player.resize(width, height).words();
            let cut: Vec<_> = words.difference(&whole).collect();
            assert!(cut.is_empty(), "{cut:?} at {width}x{height}\n{}", player.text());
        }
    });
}

#[test]
fn the_menus_of_the_stealth_theme_name_no_game() {
    tour(COLOUR.with("theme = 'stealth'"), |player| {
        let text = player.text().to_lowercase();
        for word in ["2048", "tetris", "game", "score", "play", "boss", "bot ", "best", "pps"] {
            assert!(!text.contains(word), "{word} in\n{text}");
        }
    });
}
