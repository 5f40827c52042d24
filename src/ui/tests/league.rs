//! What a member sees of the league, whose folder holds the fixtures.

use std::fs;

use super::manners::STEALTH;
use super::pictures::at_sizes;
use super::sizes::{DESKS, sizes};
use super::*;
use crate::league::tests::{TODAY, copy_fixtures_to};

const MEMBER: &str = "league = 'games'\nleague_name = 'cy'\n";

impl Desk {
    fn open_as_member(self, first: Destination) -> Player {
        let home = self.home();
        fs::write(home.path().join("config.toml"), [MEMBER, self.config].concat()).unwrap();
        fs::create_dir(home.path().join("games")).unwrap();
        copy_fixtures_to(&home.path().join("games"));
        self.open_with(home, first, |env| env.today = || TODAY)
    }
}

impl Player {
    fn plays_to_the_end(&mut self) -> &mut Self {
        (0..100).for_each(|_| _ = self.keys("Left Down Right Up"));
        self.wait(1000)
    }

    fn files_in_the_league(&self) -> usize {
        fs::read_dir(self.home.path().join("games")).unwrap().count()
    }
}

fn daily() -> Destination {
    let plain = Request::<Twenty48>::plain(crate::twenty48::Setup::default());
    Request { deal: Deal::Daily(TODAY), ..plain }.into()
}

#[test]
fn a_result_and_the_launcher_give_the_place_of_the_day() {
    let mut player = MONOCHROME.open_as_member(Destination::Launcher);
    player.sees("2 played").keys("Down Down").sees("ann leads today with 1,420").keys("Enter");
    player.plays_to_the_end().sees("1st of 3 today");
    player.keys("m").sees("1st of 3").sees("You lead today");
}

#[test]
fn a_colleagues_daily_game_opens_only_after_ones_own() {
    let mut player = MONOCHROME.open_as_member(Destination::Scores);
    player.sees("[2048 today]").click("Bob Lee").click("Bob Lee").sees("once you have played");
    player.keys("x").misses("Delete it?");
    player.keys("m Home Down Down Enter").plays_to_the_end().keys("m End Up Enter");
    player.click("Bob Lee").click("Bob Lee").sees("Bob Lee").sees("Space pause");
    player.keys("Esc g").wait(30_000).sees("ACCURACY");
}

#[test]
fn a_match_is_replayed_with_both_names() {
    let mut player = MONOCHROME.open_as_member(Destination::Scores);
    player.keys("Right Right Right Right").sees("[Tetris matches]").sees("vs bob");
    player.resize(24, 12).sees("ann vs bob").resize(80, 24);
    player.keys("End Enter").sees("ANN").sees("BOB").keys("?").misses("take over").keys("Esc");
    let is_ann_left = |player: &mut Player| player.text().find("ANN") < player.text().find("BOB");
    assert!(is_ann_left(&mut player) && !is_ann_left(player.keys("x")));
}

#[test]
fn a_pane_that_is_open_publishes_nothing_once_the_player_has_left_in_another() {
    let mut player = MONOCHROME.open_as_member(daily());
    let files = player.files_in_the_league();
    fs::write(player.home.path().join("config.toml"), "").unwrap();
    player.plays_to_the_end().sees("Game over").misses("today");
    assert_eq!(player.files_in_the_league(), files);
}

#[test]
fn pictures() {
    let mut player = COLOUR.open_as_member(Destination::Scores);
    let mut pictures = at_sizes(&mut player, &[(80, 24), (24, 12)]);
    for keys in ["Right Right", "Right Right"] {
        pictures += &at_sizes(player.keys(keys), &[(24, 12), (60, 12)]);
    }
    insta::assert_snapshot!(pictures);
}

#[test]
fn every_table_has_its_names_in_any_pane_and_gives_nothing_away_in_stealth() {
    for desk in DESKS {
        let mut player = desk.open_as_member(Destination::Scores);
        for name in ["ann", "", "ann", "Bob Lee", "ann"] {
            for (width, height) in sizes((24, 12)).into_iter().step_by(3) {
                let text = player.resize(width, height).text();
                assert!(width < 24 || height < 12 || text.contains(name), "{text}");
                assert!(desk.glyphs == Glyphs::Unicode || text.is_ascii(), "{text}");
            }
            player.resize(80, 24).keys("Right");
        }
    }
    let mut player = STEALTH.open_as_member(Destination::Scores);
    (0..5).for_each(|_| _ = player.misses("2048").misses("Tetris").misses("best").keys("Right"));
}
