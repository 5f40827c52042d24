//! Top games, averages, the daily game, and results to share.

use jiff::civil::date;
use jiff::{SignedDuration, Timestamp};

use super::*;
use crate::engine::Status;
use crate::store::{Daily, Progress, ScoreRow, Standing, Vocabulary};

fn finished<G: Stored>(request: &Request<G>, score: u64) -> Summary {
    let start = Save::begin(&Store::new(None), request).summary();
    Summary {
        state: SaveState::Finished,
        result: Status::Lost,
        score,
        unassisted_score: score,
        ..start
    }
}

fn aborted(game: Summary) -> Summary {
    Summary { state: SaveState::Abandoned, result: Status::Playing, ..game }
}

fn sprint(millis: u64) -> Summary {
    Summary {
        result: Status::Won,
        time_ms: Some(millis),
        ..finished(&seeded_tetris(Mode::Sprint), 1)
    }
}

fn daily(day: i8) -> Request<Twenty48> {
    Request { deal: Deal::Daily(date(2027, 1, day)), ..plain_2048(4) }
}

/// Games that were played in this order, as the store lists them.
fn listed(games: impl IntoIterator<Item = Summary>) -> Vec<Summary> {
    let mut games: Vec<_> = games.into_iter().collect();
    for (minute, game) in (0..).zip(&mut games) {
        game.started = Timestamp::UNIX_EPOCH + SignedDuration::from_mins(minute);
        game.played = game.started;
    }
    games.reverse();
    games
}

fn figures(standing: &Standing) -> Vec<u64> {
    let figure = |row: &ScoreRow| match *row {
        ScoreRow::Top { figure, .. } => figure,
        _ => panic!("{row:?} has no place"),
    };
    standing.top.iter().map(figure).collect()
}

#[test]
fn races_are_ranked_by_time_and_aborted_ones_only_counted() {
    let games = listed([sprint(900), aborted(sprint(10)), sprint(700), sprint(1100)]);
    let standing = &Standing::all(&games)[0];
    assert_eq!((figures(standing), standing.aborted.len()), (vec![700, 900, 1100], 1));
    assert_eq!(standing.results().figures, [900, 700, 1100]);
}

#[test]
fn averages_are_of_the_last_few_results_and_of_them_all() {
    let averages = |count: u64| {
        let games = listed((1..=count).map(|score| finished(&plain_2048(4), score * 10)));
        let averages = Standing::all(&games)[0].results().averages().into_iter();
        averages.map(|average| average.label + ": " + &average.mean).collect::<Vec<_>>().join("; ")
    };
    assert_eq!([1, 5, 6].map(averages), ["", "all 5: 30", "last 5: 40; all 6: 35"]);
}

#[test]
fn better_is_up_for_scores_and_for_times() {
    let bars = |games: [Summary; 3]| {
        let chart = Standing::all(&listed(games))[0].results().chart(3).unwrap();
        chart.eighths(2).zip(chart.bars.iter().map(|bar| bar.was_best)).collect::<Vec<_>>()
    };
    let game = |score| finished(&plain_2048(4), score);
    assert_eq!(bars([25, 10, 40].map(game)), [(9, true), (2, false), (16, true)]);
    assert_eq!(bars([25, 10, 40].map(sprint)), [(9, true), (16, true), (2, false)]);
    assert_eq!(bars([u64::MAX; 3].map(game)), [(16, true), (16, false), (16, false)]);
}

#[test]
fn only_aborted_runs_that_follow_each_other_fold_among_all_games() {
    let run = || aborted(sprint(10));
    let games = listed([run(), sprint(900), run(), run(), aborted(finished(&plain_2048(4), 8))]);
    let rows = ScoreRow::of_all(&games);
    let folded = ScoreRow::Aborted(vec![1, 2]);
    assert_eq!(rows, [ScoreRow::Game(0), folded, ScoreRow::Game(3), ScoreRow::Game(4)]);
    let [single, folded] = [0, 1].map(|row| rows[row].words(&games, Vocabulary::Usual));
    assert_eq!((single.result.as_str(), single.remark), ("8", Some("abandoned")));
    assert_eq!([folded.result, folded.reached], ["aborted", "2 runs"]);
}

#[test]
fn a_shared_match_begins_with_its_outcome() {
    for (result, word) in [(Status::Won, "Won"), (Status::Lost, "Lost"), (Status::Drawn, "Drawn")] {
        let game = Summary { result, ..finished(&seeded_tetris(Mode::Versus), 0) };
        let text = game.to_share(Vec::new(), &[]);
        assert!(text.contains(&format!("\n{word}, 0:00")), "{text}");
    }
}

#[test]
fn an_aborted_run_is_among_the_top_only_where_it_beats_a_finished_game() {
    let game = |score| finished(&plain_2048(4), score);
    let games = listed([game(100), aborted(game(500)), aborted(game(8)), aborted(game(4))]);
    assert_eq!(figures(&Standing::all(&games)[0]), [500, 100]);
}

#[test]
fn a_helped_game_stands_with_the_score_from_before_the_help() {
    let games =
        [Summary { assisted: true, unassisted_score: 412, ..finished(&plain_2048(4), 2116) }];
    let standing = &Standing::all(&games)[0];
    assert_eq!((figures(standing), &standing.best), (vec![412], &Best::Score(412)));
}

#[test]
fn all_daily_games_are_one_standing_in_which_only_first_attempts_count() {
    let games =
        listed([(1, 100), (1, 900), (2, 300)].map(|(day, score)| finished(&daily(day), score)));
    let [standing] = &Standing::all(&games)[..] else { panic!("not one standing") };
    assert_eq!(
        (standing.category().title().as_str(), figures(standing)),
        ("2048 4x4, daily", vec![300, 100])
    );
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let watched = finished(&Request { origin: Origin::Bot, ..daily(2) }, 1);
    let games = listed([1, 3, 4].map(|day| finished(&daily(day), 1)).into_iter().chain([watched]));
    let streak = |day| Daily::of(&finished(&daily(day), 0).category, &games).unwrap().streak;
    assert_eq!([4, 5, 6].map(streak), [2, 2, 0]);
}

#[test]
fn a_daily_result_says_which_attempt_it_was() {
    let games =
        listed([(1, 4), (2, 1200), (2, 8)].map(|(day, score)| finished(&daily(day), score)));
    let lines = |index: usize| {
        games[index].to_share(Vec::new(), &games).lines().map(String::from).collect::<Vec<_>>()
    };
    assert_eq!(lines(1)[0], "blockgames 2048 4x4, daily 2027-01-02");
    assert!(lines(1)[1].starts_with("1,200 points, tile "));
    assert_eq!(lines(1)[2], "First attempt, streak 2 days");
    assert!(lines(0)[2].starts_with("Attempt 2 "));
}

#[test]
fn speed_and_finesse_are_measured_where_a_game_has_them_and_had_no_help() {
    let run =
        |millis, faults| Summary { pieces: Some(100), finesse_faults: faults, ..sprint(millis) };
    let helped = Summary { assisted: true, ..run(10_000, Some(0)) };
    let games = listed([run(80_000, None), run(50_000, Some(17)), helped]);
    let shown =
        |it: &Progress| Vec::from_iter(it.figures.iter().map(|&figure| it.measure.show(figure)));
    let shown = Vec::from_iter(Standing::all(&games)[0].progress[1..].iter().map(shown));
    assert_eq!(shown, [vec!["1.25", "2.00"], vec!["83.0%"]]);
}

#[test]
fn a_game_that_made_a_tile_made_the_smaller_ones_too() {
    let made = |tile| Summary { tile: Some(tile), ..finished(&plain_2048(4), 1) };
    let games = listed([512, 2048, 512, 1024].map(made));
    let rates = &Standing::all(&games)[0].tile_rates;
    let rates = Vec::from_iter(rates.iter().map(|rate| (rate.tile, rate.percent())));
    assert_eq!(rates, [(2048, 25), (1024, 50), (512, 100)]);
}

#[test]
fn a_game_has_one_speed_in_its_row_and_on_the_chart() {
    let games = listed([Summary { pieces: Some(100), ..sprint(60_000) }]);
    let speed = &Standing::all(&games)[0].progress[1];
    let row = ScoreRow::Game(0).words(&games, Vocabulary::Usual);
    assert_eq!([row.reached, speed.measure.show(speed.figures[0])], ["1.67 PPS", "1.67"]);
}
