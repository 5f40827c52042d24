//! Old copies of files, which a sync tool or a backup brings back.

use std::collections::BTreeMap;

use super::*;
use crate::engine::{Random, Rules};

const TO_THE_END: &str = "L D R U";
const SHELVES: [&str; 3] = ["saves", "history", "training"];

/// A home with a finished game, that game, and a copy of its save from after three moves.
fn finished_since_a_copy() -> (Home, Summary, Vec<u8>) {
    let home = Home::new();
    let mut save = home.played(&seeded_2048(), OPENING);
    let copy = fs::read(file_of(&home, &save)).unwrap();
    finish(&mut save, TO_THE_END);
    drop(save);
    let game = home.listed().remove(0);
    (home, game, copy)
}

#[test]
fn an_old_save_never_takes_the_place_of_its_finished_game() {
    let uses: [(fn(&Home), _); 4] = [
        (|_| {}, SaveState::Saved),
        (|home| play(&mut home.resumed(&seeded_2048()).unwrap(), "U"), SaveState::Saved),
        (|home| home.resumed(&seeded_2048()).unwrap().abandon(), SaveState::Abandoned),
        (|home| finish(&mut home.resumed(&seeded_2048()).unwrap(), "U L D R"), SaveState::Finished),
    ];
    for (use_it, state) in uses {
        let (home, game, copy) = finished_since_a_copy();
        let record = fs::read(home.file_of(&game).unwrap()).unwrap();
        home.write(&format!("saves/{}.record", game.id), copy);
        use_it(&home);
        let (same, others): (Vec<_>, Vec<_>) =
            home.listed().into_iter().partition(|it| it.id == game.id);
        assert_eq!(fs::read(home.file_of(&game).unwrap()).unwrap(), record);
        assert_eq!((same, others.len(), others[0].state), (vec![game], 1, state));
    }
}

#[test]
fn a_game_in_play_gives_up_its_id_to_a_record_that_turns_up_in_the_history() {
    for rest in ["", "U L D R"] {
        let (elsewhere, game, _) = finished_since_a_copy();
        let record = fs::read(elsewhere.file_of(&game).unwrap()).unwrap();
        let home = Home::new();
        let mut save = home.played(&seeded_2048(), OPENING);
        let theirs = home.write(&format!("history/{}.record", save.id()), &record);
        if !rest.is_empty() {
            finish(&mut save, rest);
        }
        let mut scores = [game.score, save.game().player().score()];
        drop(save);
        let mut listed: Vec<_> = home.listed().iter().map(|it| it.score).collect();
        listed.sort_unstable();
        scores.sort_unstable();
        assert_eq!((listed, fs::read(theirs).unwrap()), (scores.into(), record));
    }
}

#[test]
fn an_exact_copy_of_a_finished_game_is_not_a_second_game() {
    let (home, game, _) = finished_since_a_copy();
    home.write(&format!("saves/{}.record", game.id), &home.files_in("history")[0]);
    assert_eq!((home.listed(), home.files_in("saves")), (vec![game], vec![]));
}

#[test]
fn a_game_is_in_the_history_from_its_last_move_until_that_is_undone() {
    let home = Home::new();
    let mut save = home.played(&seeded_2048(), "");
    let counts = || ["saves", "history"].map(|shelf| home.files_in(shelf).len());
    finish(&mut save, TO_THE_END);
    assert_eq!((counts(), home.states()), ([0, 1], vec![SaveState::Finished]));
    assert!(home.delete(save.id()).is_err(), "it is still this pane's");
    save.undo();
    assert_eq!((counts(), home.states()), ([1, 0], vec![SaveState::Saved]));
    save.redo();
    assert_eq!((counts(), home.states()), ([0, 1], vec![SaveState::Finished]));
}

#[test]
fn a_best_is_not_hidden_by_an_old_copy_of_the_score_file() {
    let home = Home::new();
    home.put_down(&seeded_2048(), OPENING);
    let old_scores = fs::read(home.path("scores.jsonl")).unwrap();
    let mut save = home.resumed(&seeded_2048()).unwrap();
    finish(&mut save, TO_THE_END);
    home.write("scores.jsonl", old_scores);
    assert_eq!(home.best(&seeded_2048()), Best::Score(save.game().player().score()));
}

#[test]
fn the_list_follows_a_record_with_another_end_but_not_an_old_copy() {
    let (home, game, copy) = finished_since_a_copy();
    let file = home.file_of(&game).unwrap();
    fs::write(&file, &copy).unwrap();
    assert_eq!(home.listed(), std::slice::from_ref(&game));

    let elsewhere = Home::new();
    let mut save = elsewhere.played(&seeded_2048(), OPENING);
    finish(&mut save, "U L D R");
    fs::copy(file_of(&elsewhere, &save), file).unwrap();
    assert_ne!(save.summary().score, game.score);
    assert_eq!(home.listed()[0].score, save.summary().score);
}

#[test]
fn a_game_that_turns_up_among_the_tries_is_not_forgotten_with_them() {
    let (home, _, copy) = finished_since_a_copy();
    (0..=100).for_each(|number| _ = home.write(&format!("training/{number}.record"), &copy));
    home.forget_old_training();
    assert_eq!(home.files_in("training").len(), 101);
}

/// A player, and a sync tool that keeps copies of files and brings them back at any moment.
struct Story {
    home: Home,
    random: Random,
    in_play: Option<Save<Twenty48>>,
    /// The folder that each was in, its name, and what it held.
    copies: Vec<(&'static str, String, Vec<u8>)>,
    /// The score and the record of each game that was finished and not deleted, by its id.
    finished: BTreeMap<String, (u64, Vec<u8>)>,
}

impl Story {
    fn go_on(&mut self) {
        let request = plain_2048(3);
        match (self.random.below(14), &mut self.in_play) {
            (0..3, Some(save)) => {
                play(save, ["L D", "R U", "D R", "U L"][self.random.below(4)]);
            }
            (3 | 4, Some(save)) => finish(save, TO_THE_END),
            (5, Some(save)) => _ = save.undo(),
            (6, Some(save)) => {
                save.abandon();
                self.put_down();
            }
            (7, Some(_)) => self.put_down(),
            (0..5, None) => self.in_play = self.home.resume(&request, &mut Notices::new()),
            (5..8, None) => self.in_play = Some(self.home.played(&request, "L D R")),
            (8, _) => self.delete_one(),
            (9 | 10, _) => self.copy_files(),
            (11 | 12, _) => self.bring_one_back(),
            _ => self.take_one_away(),
        }
    }

    fn put_down(&mut self) {
        let Some(mut save) = self.in_play.take() else { return };
        save.file();
        if save.game().is_over() {
            let record = fs::read(file_of(&self.home, &save)).unwrap();
            self.finished.insert(save.id().into(), (save.game().player().score(), record));
        }
    }

    fn delete_one(&mut self) {
        let games = self.home.games(&mut Notices::new());
        if let Some(game) = games.get(self.random.below(games.len() + 1))
            && self.home.delete(&game.id).is_ok()
        {
            self.finished.remove(&game.id);
        }
    }

    fn copy_files(&mut self) {
        for folder in ["", "saves", "history"] {
            let entries = fs::read_dir(self.home.path(folder)).into_iter().flatten().flatten();
            let mut paths: Vec<_> = entries.map(|it| it.path()).filter(|it| it.is_file()).collect();
            // Ids are random, so the order must not depend on them.
            paths.sort_by_cached_key(|path| path.metadata().unwrap().len());
            let Some(path) = paths.get(self.random.below(paths.len().max(1))) else { continue };
            let name = path.file_name().unwrap().to_str().unwrap();
            self.copies.push((folder, name.into(), fs::read(path).unwrap()));
        }
    }

    /// It may go to any shelf, and over any file but one in the history, which has no other copy.
    fn bring_one_back(&mut self) {
        let Some((folder, name, bytes)) = self.copies.get(self.random.below(self.copies.len() + 1))
        else {
            return;
        };
        let is_misplaced = !folder.is_empty() && self.random.below(3) == 0;
        let folder = if is_misplaced { SHELVES[self.random.below(3)] } else { folder };
        let path = Path::new(folder).join(name);
        if folder != "history" || !self.home.path("").join(&path).exists() {
            self.home.write(path.to_str().unwrap(), bytes);
        }
    }

    fn take_one_away(&mut self) {
        let copy = self.copies.get(self.random.below(self.copies.len() + 1));
        if let Some((folder @ ("" | "saves"), name, _)) = copy {
            _ = fs::remove_file(self.home.path(folder).join(name));
        }
    }

    fn assert_none_is_lost(&self, seed: u64) {
        let games = self.home.games(&mut Notices::new());
        for (id, (score, record)) in &self.finished {
            let game = games.iter().find(|game| game.id == *id);
            let listed = game.map(|game| (game.state, game.score));
            assert_eq!(listed, Some((SaveState::Finished, *score)), "seed {seed}");
            assert_eq!(&fs::read(self.home.find(id).unwrap()).unwrap(), record, "seed {seed}");
        }
    }
}

#[test]
fn no_finished_game_is_lost_while_old_copies_come_and_go() {
    let mut games_kept = 0;
    for seed in 0..60 {
        let (copies, finished) = Default::default();
        let mut story =
            Story { home: Home::new(), random: Random::new(seed), in_play: None, copies, finished };
        for step in 1..=150 {
            story.go_on();
            // Listing mends things, so most steps meet the folder as the sync tool left it.
            if step % 25 == 0 {
                story.assert_none_is_lost(seed);
            }
        }
        games_kept += story.finished.len();
    }
    assert!(games_kept > 100, "only {games_kept} games were finished and kept");
}
