//! Members with a store each, and a folder between them. All the files have one owner, as they do
//! under a sync tool.

use std::fs;
use std::path::Path;

use jiff::ToSpan;
use jiff::civil::date;
use tempfile::TempDir;

use super::*;
use crate::engine::{Action, Deal, Origin, Random};
use crate::store::{Request, Save, Stored, Summary, Vocabulary};
use crate::tetris::{self, Mode, Tetris};
use crate::twenty48::{self, Twenty48};

/// The day of the fixtures.
pub const TODAY: Date = date(2026, 12, 29);
/// Ways to play 2048 to its end, which on [`TODAY`] score from the most to the least.
const GOOD: &str = "L D R U";
const FAIR: &str = "L D R D L R U";

struct Colleague {
    membership: Membership,
    store: Store,
    _home: TempDir,
}

impl Colleague {
    fn new(name: &str, folder: &Path) -> Self {
        let home = TempDir::new().unwrap();
        let membership = Membership { folder: folder.into(), name: name.parse().unwrap() };
        Self { membership, store: Store::with_fixed_seed(home.path()), _home: home }
    }

    /// Repeats some actions until the game is over.
    fn play<G: Stored>(&self, request: &Request<G>, words: &str) -> Summary {
        let mut save = Save::begin(&self.store, request);
        finish(&mut save, words);
        save.summary()
    }

    fn play_daily(&self, day: Date, words: &str) -> Summary {
        self.play(&daily(day), words)
    }

    fn sync(&self) -> League {
        self.membership.sync(&self.store, TODAY)
    }
}

fn finish<G: Stored>(save: &mut Save<G>, words: &str) {
    let mut actions = words.split(' ').cycle().map(|word| Action::read::<G>(word).unwrap());
    while !save.game().is_over() {
        save.apply(actions.next().unwrap());
    }
}

fn daily(day: Date) -> Request<Twenty48> {
    Request { deal: Deal::Daily(day), ..Request::plain(twenty48::Setup::default()) }
}

fn office<const N: usize>(names: [&str; N]) -> (TempDir, [Colleague; N]) {
    let folder = TempDir::new().unwrap();
    let colleagues = names.map(|name| Colleague::new(name, folder.path()));
    (folder, colleagues)
}

pub fn copy_fixtures_to(folder: &Path) {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v3/league");
    for file in fs::read_dir(fixtures).unwrap().flatten() {
        fs::write(folder.join(file.file_name()), fs::read(file.path()).unwrap()).unwrap();
    }
}

fn texts_in(folder: &TempDir) -> Vec<String> {
    let files = fs::read_dir(folder.path()).unwrap().flatten();
    files.map(|file| fs::read_to_string(file.path()).unwrap()).collect()
}

fn records_in(folder: &TempDir) -> usize {
    texts_in(folder).iter().filter(|text| text.starts_with("blockgames record")).count()
}

/// A line for each table that has anyone in it.
fn tables(league: &League) -> Vec<String> {
    let line = |table: &Table| {
        let row = |row| {
            let LeagueWords { name, row, .. } = league.words(row, Vocabulary::Usual);
            format!("{} {name} {}", row.place, row.result)
        };
        let rows = Vec::from_iter(table.ranked.iter().map(row)).join(", ");
        format!("{} {}: {rows}", table.subject.game(), table.subject.period())
    };
    league.tables.iter().filter(|table| !table.ranked.is_empty()).map(line).collect()
}

const FIXTURE_TABLES: [&str; 4] = [
    "2048 today: 1 ann 1,420, 2 Bob Lee 632",
    "2048 30 days: 1 ann 2, 2 Bob Lee 1",
    "tetris bests: 1 Bob Lee 148",
    "tetris matches: 1 ann 1-0, 2 Bob Lee 0-1",
];
const ANNS_DAILY: &str = "27f1bcbfec.league";
const ANNS_WIN: &str = "61ad4ab0ff.league";
const BOBS_LOSS: &str = "8bdf371749.league";

/// The fixtures, and someone new to read them.
fn with_fixtures() -> (TempDir, Colleague) {
    let (folder, [reader]) = office(["cy"]);
    copy_fixtures_to(folder.path());
    (folder, reader)
}

fn edited(folder: &TempDir, name: &str, edits: &[(&str, &str)]) -> String {
    let text = fs::read_to_string(folder.path().join(name)).unwrap();
    edits.iter().fold(text, |text, (old, new)| {
        assert!(text.contains(old), "no {old} in {text}");
        text.replace(old, new)
    })
}

#[test]
fn the_files_of_format_1_give_their_tables() {
    let (_folder, reader) = with_fixtures();
    let league = reader.sync();
    assert_eq!(tables(&league), FIXTURE_TABLES);
    assert_eq!((league.members.len(), league.warnings()), (4, Vec::new()));
}

#[test]
fn days_add_up_to_a_standing_in_which_equals_share_a_place_and_old_days_drop_out() {
    let (folder, [ann, bob, eve]) = office(["ann", "bob", "eve"]);
    let own = [(&ann, GOOD), (&bob, FAIR), (&eve, GOOD)].map(|(it, way)| it.play_daily(TODAY, way));
    bob.play_daily(TODAY - 29.days(), GOOD);
    bob.play_daily(TODAY - 30.days(), GOOD);
    // Tomorrow has come already in another time zone.
    eve.play_daily(TODAY + 1.day(), GOOD);
    let league = [&ann, &eve, &bob].map(Colleague::sync).into_iter().last().unwrap();
    let expected = [
        "2048 today: 1 ann 1,420, 1 eve 1,420, 3 bob 632",
        "2048 30 days: 1 ann 2, 1 bob 2, 1 eve 2",
    ];
    assert_eq!((tables(&league), records_in(&folder)), (expected.map(String::from).into(), 5));
    assert_eq!(league.news_of(&own[1]).as_deref(), Some("3rd of 3 today"));

    bob.membership.sync(&bob.store, TODAY + 1.day());
    assert_eq!(records_in(&folder), 4);
}

#[test]
fn only_a_first_attempt_is_published_and_a_second_gains_nothing() {
    let (folder, [ann, bob, anns_laptop]) = office(["ann", "bob", "ann"]);
    ann.play_daily(TODAY, FAIR);
    let second = ann.play_daily(TODAY, GOOD);
    let mut given_up = Save::begin(&bob.store, &daily(TODAY));
    ["L", "R", "U"].into_iter().for_each(|word| _ = given_up.apply(word.parse().unwrap()));
    given_up.abandon();
    drop(given_up);
    bob.play_daily(TODAY, GOOD);
    anns_laptop.play_daily(TODAY, GOOD);
    assert_eq!(ann.sync().news_of(&second), None);
    bob.sync();
    assert_eq!(tables(&anns_laptop.sync())[0], "2048 today: 1 ann 632");
    assert_eq!(records_in(&folder), 1);
}

#[test]
fn nothing_is_published_of_a_game_that_is_unfinished_assisted_or_not_standard() {
    let (folder, [ann]) = office(["ann"]);
    let plain = Request::<Twenty48>::plain(twenty48::Setup::default());
    ann.play(&Request { deal: Deal::Chosen(1), ..plain.clone() }, GOOD);
    ann.play(&Request { origin: Origin::Bot, ..plain.clone() }, GOOD);
    ann.play(&Request::<Twenty48>::plain(twenty48::Setup::fresh("3".parse().unwrap())), GOOD);
    let marathon = tetris::Setup::standard(Mode::Marathon);
    ann.play(&Request::<Tetris>::plain(marathon.at_level(2).unwrap()), "X");
    ann.play(&Request::<Tetris>::plain(tetris::Setup::standard(Mode::Sprint)), "X");
    for is_finished in [false, true] {
        let mut save = Save::begin(&ann.store, &plain);
        ["L", "R", "L", "R"].into_iter().for_each(|word| _ = save.apply(word.parse().unwrap()));
        if is_finished {
            save.undo();
            finish(&mut save, GOOD);
        }
    }
    assert_eq!((tables(&ann.sync()), records_in(&folder)), (Vec::new(), 0));
}

#[test]
fn a_better_game_takes_the_place_of_a_best_and_leaving_takes_only_ones_own_files() {
    let (folder, [ann, bob]) = office(["ann", "bob"]);
    let marathon = Request::<Tetris>::plain(tetris::Setup::standard(Mode::Marathon));
    let mut best = 0;
    for way in ["X", "[ X ] X X", "X"] {
        best = best.max(ann.play(&marathon, way).score);
        assert_eq!(tables(&ann.sync()), [format!("tetris bests: 1 ann {best}")]);
        assert_eq!(records_in(&folder), 1);
    }
    bob.play(&marathon, "X");
    bob.sync();
    fs::write(folder.path().join("notes.txt"), "kept").unwrap();
    assert_eq!(ann.membership.leave(&ann.store).unwrap(), 2);
    assert!(texts_in(&folder).iter().all(|text| text.contains("bob") || text == "kept"));
    assert_eq!(texts_in(&folder).len(), 3);
}

#[test]
fn a_file_gives_its_day_and_never_its_hour() {
    let (folder, [ann]) = office(["ann"]);
    let id = ann.play_daily(TODAY, GOOD).id;
    ann.sync();
    let path = ann.membership.file_of(&id);
    assert!(fs::read_to_string(&path).unwrap().contains("started: 2026-12-29T00:00:00Z\n"));
    for file in fs::read_dir(folder.path()).unwrap().flatten() {
        assert_eq!(crate::files::modified(&file.path()), Some(contents::midnight(TODAY)));
    }
}

#[test]
fn what_a_missing_folder_could_not_take_is_sent_later_and_meanwhile_the_tables_stand() {
    let (folder, reader) = with_fixtures();
    reader.sync();
    let elsewhere = TempDir::new().unwrap();
    fs::rename(folder.path(), elsewhere.path().join("away")).unwrap();
    reader.play_daily(TODAY, GOOD);
    let league = reader.sync();
    assert_eq!(tables(&league), FIXTURE_TABLES);
    assert!(league.trouble.unwrap().starts_with("the folder is gone"));
    assert!(!folder.path().exists());
    fs::rename(elsewhere.path().join("away"), folder.path()).unwrap();
    assert!(tables(&reader.sync())[0].contains("1 cy 1,420"));
}

#[test]
fn a_record_is_played_once_and_again_only_if_its_file_changes() {
    let (folder, reader) = with_fixtures();
    reader.sync();
    // A score that only the index has shows whether the record was played again.
    let index = reader.store.root().unwrap().join("league.json");
    fs::write(&index, fs::read_to_string(&index).unwrap().replace(":1420,", ":1421,")).unwrap();
    assert!(tables(&reader.sync())[0].contains("ann 1,421"));
    let text = edited(&folder, ANNS_DAILY, &[]) + "\n";
    fs::write(folder.path().join(ANNS_DAILY), text).unwrap();
    assert_eq!(tables(&reader.sync()), FIXTURE_TABLES);
    fs::write(&index, "{").unwrap();
    assert_eq!(tables(&reader.sync()), FIXTURE_TABLES);
}

#[test]
fn a_record_that_claims_more_than_it_plays_is_left_out() {
    let cases: [(&[_], _); 10] = [
        (&[("daily 2026-12-29", "daily 2026-12-28")], "not a finished"),
        (&[("deal: daily 2026-12-29", "deal: chosen")], "not a finished"),
        (&[("origin: player", "origin: bot")], "not a finished"),
        (&[("actions:", "actions:\nhelp(0)")], "not a finished"),
        (&[("size: 4", "size: 4\ngoal: 8")], "not a finished"),
        (&[("size: 4", "size: 4\nscore: 99999")], "damaged"),
        (&[("size: 4", "size: 5")], "not a finished"),
        (&[("actions:", "actions:\nundo(1)")], "damaged"),
        (&[("player: mal", "player: m\x1b[2Jal")], "damaged"),
        (&[("rules: 3", "rules: 4")], "newer"),
    ];
    for (edits, reason) in cases {
        let (folder, reader) = with_fixtures();
        let edits = [&[("player: ann", "player: mal")], edits].concat();
        fs::write(folder.path().join("0123456789.league"), edited(&folder, ANNS_DAILY, &edits))
            .unwrap();
        let league = reader.sync();
        assert_eq!(tables(&league), FIXTURE_TABLES, "{edits:?}");
        assert!(league.warnings()[0].contains(reason), "{edits:?}: {:?}", league.warnings());
    }
}

#[test]
fn a_match_counts_only_if_both_records_agree_and_name_each_other() {
    let cases = [
        (ANNS_WIN, ("player: ann", "player: mal")),
        (ANNS_WIN, ("remote: bob", "remote: eve")),
        (ANNS_WIN, ("actions:\n", "actions:\nX\n")),
        (BOBS_LOSS, ("wins: 0-1", "wins: 1-1")),
        (BOBS_LOSS, ("actions:", "")),
    ];
    for (name, edit) in cases {
        let (folder, reader) = with_fixtures();
        fs::write(folder.path().join(name), edited(&folder, name, &[edit])).unwrap();
        assert_eq!(tables(&reader.sync()), FIXTURE_TABLES[..3], "{edit:?}");
    }
}

#[test]
fn a_match_is_published_only_once_its_opponent_has_joined() {
    let (folder, [ann, bob]) = office(["ann", "bob"]);
    let (fixtures, _) = with_fixtures();
    let history = ann.store.root().unwrap().join("history");
    fs::create_dir_all(&history).unwrap();
    fs::write(history.join("round.record"), edited(&fixtures, ANNS_WIN, &[])).unwrap();
    let today = crate::terminal::platform::today();
    for (member, records) in [(&ann, 0), (&bob, 0), (&ann, 1), (&ann, 1)] {
        member.membership.sync(&member.store, today);
        assert_eq!(records_in(&folder), records);
    }
}

#[test]
fn a_daily_game_is_a_spoiler_until_ones_own_is_over_or_its_day_has_gone() {
    let (_folder, [ann, bob]) = office(["ann", "bob"]);
    let anns = ann.play_daily(TODAY, GOOD);
    let is_spoiler = |today| League::is_spoiler(&anns, &bob.store.games(&mut Vec::new()), today);
    let tomorrow = TODAY + 1.day();
    assert_eq!([TODAY, tomorrow].map(is_spoiler), [true, false]);
    let mut save = Save::begin(&bob.store, &daily(TODAY));
    ["L", "R", "U"].into_iter().for_each(|word| _ = save.apply(word.parse().unwrap()));
    assert_eq!([TODAY, tomorrow].map(is_spoiler), [true, true]);
    finish(&mut save, GOOD);
    assert_eq!([TODAY, tomorrow].map(is_spoiler), [false, false]);
}

#[test]
fn a_name_that_someone_with_another_login_has_is_refused() {
    let (folder, _) = with_fixtures();
    let check = |name| {
        let newcomer = Colleague::new(name, folder.path());
        newcomer.membership.check(&newcomer.store)
    };
    assert!(matches!(check("Bob Lee"), Err(JoinError::NameTaken(_))));
    assert!(check("Bob").is_ok());
}

#[test]
fn a_pile_of_large_files_is_read_a_share_at_a_time_and_after_the_small_ones() {
    let (folder, reader) = with_fixtures();
    for number in 0..70 {
        let file = fs::File::create(folder.path().join(format!("{number:010}.league"))).unwrap();
        file.set_len(folder::MAX_FILE_BYTES as u64).unwrap();
    }
    let league = reader.sync();
    assert_eq!((tables(&league), league.unread), (FIXTURE_TABLES.map(String::from).into(), 6));
    assert_eq!(reader.sync().unread, 0);
}

#[test]
fn no_damage_to_the_files_panics_or_reaches_the_terminal() {
    const TOKENS: [&str; 10] = [
        "\n",
        "\x1b[2J",
        "\u{202e}",
        "4294967295",
        "-",
        "9999",
        "-009999-01-01",
        "@",
        "undo(1)\n",
        "é",
    ];
    let (folder, reader) = with_fixtures();
    let files: Vec<_> =
        fs::read_dir(folder.path()).unwrap().flatten().map(|it| it.path()).collect();
    let mut files: Vec<_> =
        files.into_iter().map(|path| (fs::read(&path).unwrap(), path)).collect();
    files.sort();
    for seed in 0..200 {
        let mut random = Random::new(seed);
        for (bytes, path) in &files {
            let (mut bytes, token) = (bytes.clone(), TOKENS[random.below(TOKENS.len())]);
            let at = random.below(bytes.len().min(250));
            bytes.splice(at..bytes.len().min(at + random.below(11)), token.bytes());
            fs::write(path, bytes).unwrap();
        }
        let league = reader.sync();
        let text = [tables(&league), league.warnings()].concat().concat();
        assert!(crate::engine::text::is_printable(&text), "seed {seed}: {text:?}");
    }
}
