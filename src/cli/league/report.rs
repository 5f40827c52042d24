//! The league's tables, for people and for programs.

use jiff::civil::Date;
use serde::Serialize;

use crate::cli::table::Column::{Left, Right};
use crate::cli::table::table;
use crate::engine::{GameName, Name};
use crate::league::{League, LeagueWords, Subject, Table};
use crate::store::{RowWords, ScoreRow, Vocabulary};

const LATEST_GAMES: usize = 5;

#[derive(Serialize)]
struct TableJson<'a> {
    game: GameName,
    setup: String,
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    day: Option<Date>,
    rows: Vec<RowJson<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    games: Vec<RowJson<'a>>,
}

#[derive(Default, Serialize)]
struct RowJson<'a> {
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    score: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    time_ms: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    day: Option<Date>,
    #[serde(skip_serializing_if = "Option::is_none")]
    played: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    opponent: Option<Name>,
}

/// Today's tables come last, so that they are what stays on the screen.
pub fn of(league: &League) -> String {
    let (todays, others): (Vec<_>, Vec<_>) =
        league.tables.iter().partition(|table| matches!(table.subject, Subject::Today(_)));
    let parts: Vec<_> =
        others.into_iter().chain(todays).map(|table| text_of(table, league)).collect();
    parts.join("\n")
        + "\n'blockgames replay ID' plays a game, and 'blockgames review ID' reviews it."
}

fn text_of(Table { subject, ranked, latest }: &Table, league: &League) -> String {
    let name = subject.category().map_or(subject.game().title().into(), |it| it.title());
    let title = format!("{name}, {}", subject.period());
    if ranked.is_empty() {
        // The config may have another size or mode than the league's.
        let flags = match subject.game() {
            GameName::Twenty48 => "2048 --size 4",
            GameName::Tetris => "tetris --mode marathon",
        };
        return format!("{title}\nNobody yet: 'blockgames {flags} --daily' plays it.\n");
    }
    // The daily games behind a standing would bury it.
    let latest = latest.iter().take(if subject.category().is_none() { LATEST_GAMES } else { 0 });
    let row = |row: ScoreRow| {
        let LeagueWords { name, day, row: words } = league.words(&row, Vocabulary::Usual);
        let RowWords { game, place, result, reached, .. } = words;
        [format!("{place:>2}"), name, result, reached, day.to_string(), game.id.clone()]
    };
    let latest: Vec<_> = latest.copied().map(ScoreRow::Game).map(row).collect();
    let heading = (!latest.is_empty()).then(|| ["", "", "latest", "", "", ""].map(String::from));
    let rows = ranked.iter().cloned().map(row).chain(heading).chain(latest);
    let columns =
        [Right(""), Left("name"), Right(subject.heading()), Left(""), Left("played"), Left("id")];
    format!("{title}\n{}", table(columns, rows))
}

pub fn json(league: &League) -> serde_json::Result<String> {
    let table = |Table { subject, ranked, latest }: &Table| {
        let setup = subject.category().map(|category| category.describe());
        let (kind, day) = match subject {
            Subject::Today(category) => ("daily", category.day),
            Subject::Month(_) => ("standing", None),
            Subject::Best(_) => ("best", None),
            Subject::Matches(_) => ("matches", None),
        };
        let setup = match (subject, setup) {
            (Subject::Month(_), Some(setup)) => format!("{setup}, {}", subject.period()),
            (_, setup) => setup.unwrap_or_else(|| subject.period()),
        };
        TableJson {
            game: subject.game(),
            setup,
            kind,
            day,
            rows: ranked.iter().map(|row| row_json(row, league)).collect(),
            games: latest.iter().map(|&game| row_json(&ScoreRow::Game(game), league)).collect(),
        }
    };
    serde_json::to_string(&Vec::from_iter(league.tables.iter().map(table)))
}

fn row_json<'a>(row: &ScoreRow, league: &'a League) -> RowJson<'a> {
    let LeagueWords { name, day, row: RowWords { game, .. } } =
        league.words(row, Vocabulary::Usual);
    let total = RowJson { name, place: row.place(), ..RowJson::default() };
    match *row {
        ScoreRow::Points { points: score, days: played, .. }
        | ScoreRow::Wins { won: score, played, .. } => {
            RowJson { score, played: Some(played), ..total }
        }
        _ => RowJson {
            id: Some(&game.id),
            score: game.score,
            time_ms: game.time_ms,
            day: Some(day),
            opponent: game.remote,
            ..total
        },
    }
}
