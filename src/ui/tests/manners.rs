//! What every screen with a game on it does alike, and the keys that lead between those screens.

use strum::VariantArray;

use super::replay::reopen_last;
use super::training::puzzle;
use super::two_players::side_by_side;
use super::*;

pub(super) const STEALTH: Desk = Desk { config: "theme = 'stealth'\ncountdown = 0", ..COLOUR };
const LOST_IN_ONE: &str = "0 8 16 32/64 64 128 256/16 32 8 16/128 8 16 32";
const WON_IN_ONE: &str = "1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0";

/// Every game that can be played at one terminal.
fn games() -> Vec<Destination> {
    let modes = Mode::VARIANTS.iter().filter(|&&it| it != Mode::Puzzle).map(|&it| mode(it));
    modes.chain([puzzle("roof"), side_by_side(), sized("4")]).collect()
}

impl Player {
    #[track_caller]
    pub(super) fn gives_nothing_away(&mut self) -> &mut Self {
        let text = self.text().to_lowercase();
        let words = "2048 best block bot clear drop game hold level next piece play rotate score slide spin target tetris win you";
        for word in words.split(' ') {
            assert!(!text.contains(word), "{word} in\n{text}");
        }
        self
    }

    fn play_a_turn(&mut self) -> &mut Self {
        self.keys("Left Down Space").wait(200)
    }
}

#[test]
fn no_game_gives_itself_away_in_stealth() {
    for first in games() {
        let mut player = STEALTH.open(first);
        player
            .gives_nothing_away()
            .keys("i")
            .gives_nothing_away()
            .keys("i")
            .wait(10)
            .gives_nothing_away();
        player
            .play_a_turn()
            .gives_nothing_away()
            .keys("+")
            .gives_nothing_away()
            .keys("Tab")
            .wait(1000)
            .keys("Tab")
            .gives_nothing_away();
    }
}

#[test]
fn no_result_replay_solution_or_second_try_gives_itself_away_in_stealth() {
    let mut player = STEALTH.open(board(LOST_IN_ONE));
    player.keys("Up").sees("Done").gives_nothing_away().keys("o").gives_nothing_away();
    player.keys("g").wait(10).keys("r").gives_nothing_away();
    let mut player = STEALTH.open(puzzle("first-spin"));
    player.keys("Space").sees("Done").gives_nothing_away().keys("b");
    (0..12).for_each(|_| _ = player.wait(450).gives_nothing_away());
}

#[test]
fn every_game_says_so_when_it_is_not_saved() {
    for first in games() {
        let mut player = MONOCHROME.with("countdown = 0").open(first);
        for folder in ["saves", "training"] {
            std::fs::write(player.home.path().join(folder), "a file in its way").unwrap();
        }
        player.misses("not saved").play_a_turn().sees("Not saved: ").wait(2000).sees("not saved");
    }
}

#[test]
fn the_review_is_one_key_from_the_scores_a_replay_and_a_win_and_leads_back() {
    let mut player = MONOCHROME.open(board(LOST_IN_ONE));
    player.keys("Up o g").wait(10).sees("ACCURACY").keys("Esc").sees("] mistake");
    player.keys("Esc").sees("Game over");
    let mut player = MONOCHROME.reopen(player, Destination::Scores);
    player.click("review").wait(10).sees("ACCURACY").keys("Esc").sees("SCORES");

    let mut player = MONOCHROME.open(board(WON_IN_ONE));
    player.keys("Left").sees("You win!").keys("g").wait(10).sees("ACCURACY");
    player.keys("Esc").sees("You win!").keys("Enter").sees("MOVES");
}

#[test]
fn a_review_of_a_win_is_help_with_the_rest_of_the_game() {
    let goal = crate::twenty48::parse_goal("8").unwrap();
    let setup = crate::twenty48::Setup { goal, ..Default::default() };
    let mut player = MONOCHROME.open(seeded::<Twenty48>(setup).into());
    player.keys("Left Down Right Down Left Down Right Down").sees("You win!");
    assert!(!player.games()[0].assisted);
    let games = player.keys("g g").sees("now counts as assisted").games();
    assert_eq!((games[0].assisted, games[0].unassisted_score), (true, games[0].score));
}

#[test]
fn the_key_for_a_review_gives_way_to_the_players_own() {
    let desk = MONOCHROME.with("[keys.menu]\nlast = ['End', 'g']\n[keys.replay]\nstart = 'g'");
    let mut player = desk.open(board(LOST_IN_ONE));
    player.keys("Up o").wait(1000).sees("1/1").keys("g").sees("0/1");
    desk.reopen(player, Destination::Scores).misses("review").keys("g").sees("SCORES");
}

#[test]
fn in_a_replay_one_of_the_keys_for_a_pause_pauses_and_the_other_goes_back() {
    let mut player = MONOCHROME.open(sized("4"));
    player.keys("Left Down Right");
    let mut player = reopen_last(MONOCHROME, player, Destination::Replay);
    player.keys("?").sees("Esc").misses("Esc p").keys("Esc");
    player.keys("Space p").sees("paused").keys("Esc").sees("Settings");
}

#[test]
fn a_stack_that_tops_out_leaves_the_name_over_its_well() {
    for desk in [MONOCHROME, COLOUR] {
        let mut player = desk.open(mode(Mode::Versus));
        while !player.sees("YOU").sees("NORMAL BOT").text().contains("You lose") {
            player.keys("Up Space").wait(120);
        }
        player.keys("Esc").sees("YOU");
    }
}

#[test]
fn help_lists_a_key_only_where_it_works() {
    let help = |first| MONOCHROME.open(first).resize(80, 40).keys("?").text();
    assert!(help(mode(Mode::Zen)).contains("undo") && !help(mode(Mode::Sprint)).contains("undo"));
    assert!(!help(mode(Mode::Zen)).contains("faster"));
    MONOCHROME.open(mode(Mode::Zen)).resize(80, 40).keys("b ?").sees("faster").sees("stop bot");
}
