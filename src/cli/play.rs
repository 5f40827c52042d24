//! `blockgames 2048` and `blockgames tetris`.

use super::common::CommonFlags;
use super::failure::{UsageError, warn};
use super::together::HostFlags;
use super::values::{OutOfRange, names, whole_number};
use crate::config::Settings;
use crate::engine::text::capitalised;
use crate::engine::{Deal, Difficulty, Opponent, Origin, Setup, Strength};
use crate::store::{AnyRequest, Request, Stored};
use crate::terminal::platform::today;
use crate::tetris::puzzles::Puzzle;
use crate::tetris::{self, Delay, Goal, Kind, Mode, Opening, PracticePosition, PuzzleName};
use crate::twenty48::{self, Board, Size, Tile, parse_goal};
use crate::ui::{Destination, Start};

#[derive(clap::Args)]
pub struct Twenty48Flags {
    /// Cells along a side, 3 to 8 [default: 4]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    size: Option<Size>,
    /// A practice position, top row first, such as '2 2 4 0/0 0 0 0/0 0 0 0/0 0 0 8'
    #[arg(long, value_name = "ROWS", allow_hyphen_values = true, hide_short_help = true)]
    board: Option<Board>,
    /// The tile that wins [default: 2048, or 256 on 3x3; in a race 512, or 128]
    #[arg(long, value_name = "TILE", allow_negative_numbers = true, value_parser = parse_goal)]
    #[arg(hide_short_help = true)]
    goal: Option<Tile>,
    #[command(flatten)]
    game: GameFlags,
}

#[derive(clap::Args)]
pub struct TetrisFlags {
    /// Seconds that a piece takes to fall a row, such as 0.3
    ///
    /// It is that of the starting level, from 0.001 to 60, and may be given as 300ms.
    #[arg(long, value_name = "SECONDS", allow_hyphen_values = true)]
    delay: Option<Delay>,
    /// What to play [default: marathon]
    #[arg(long, value_parser = names::<Mode>())]
    mode: Option<Mode>,
    /// Lines in sprint, rows in dig, seconds in ultra, or targets in finesse
    #[arg(long, value_name = "N", allow_negative_numbers = true, hide_short_help = true)]
    goal: Option<String>,
    /// The starting level, 1 to 19, or from 0 in classic
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = level)]
    #[arg(hide_short_help = true)]
    level: Option<u32>,
    /// Play versus against this bot
    #[arg(long, value_name = "NAME", value_parser = names::<Difficulty>(), conflicts_with_all = ["company", "first_to", "listen", "code", "name"])]
    opponent: Option<Difficulty>,
    /// Open this puzzle, such as first-spin or endless-12, and not the list
    #[arg(long, value_name = "NAME", hide_short_help = true)]
    puzzle: Option<PuzzleName>,
    /// A practice position: a fumen string, with #4 after it for page 4, or rows from the top such as 'XXX...XXXX/XXXX.XXXXX'
    #[arg(long, value_name = "ROWS|FUMEN", allow_hyphen_values = true, hide_short_help = true)]
    board: Option<PracticePosition>,
    /// The first pieces, such as TI
    #[arg(long, value_name = "LETTERS", hide_short_help = true)]
    queue: Option<Opening>,
    /// The piece that starts in the hold
    #[arg(long, value_name = "LETTER", hide_short_help = true)]
    hold: Option<Kind>,
    /// Play versus against someone at this keyboard
    #[arg(long, group = "company", conflicts_with_all = ["first_to", "listen", "code"])]
    #[arg(hide_short_help = true)]
    two_players: bool,
    #[command(flatten)]
    game: GameFlags,
}

#[derive(clap::Args)]
struct GameFlags {
    /// Start anew, and file the saved game as abandoned
    #[arg(long)]
    new: bool,
    /// Deal the game that belongs to this number
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = seed)]
    #[arg(hide_short_help = true)]
    seed: Option<u64>,
    /// Deal the game that everyone gets on today's date
    #[arg(long, conflicts_with = "seed")]
    daily: bool,
    /// Watch the bot play a game of its own
    #[arg(long)]
    bot: bool,
    /// How hard the bot thinks
    #[arg(long, value_name = "S", default_value_t, value_parser = names::<Strength>())]
    #[arg(hide_short_help = true)]
    strength: Strength,
    #[command(flatten)]
    together: HostFlags,
}

impl Twenty48Flags {
    pub fn run(self, common: &CommonFlags) -> anyhow::Result<()> {
        let config = common.config()?;
        let is_plain = self.size.is_none() && self.board.is_none() && self.goal.is_none();
        let setup = self.setup(&config.settings)?;
        let first = self.game.destination(setup, is_plain, AnyRequest::Twenty48)?;
        common.show(config, self.game.strength, first)
    }

    fn setup(&self, settings: &Settings) -> Result<twenty48::Setup, UsageError> {
        let remote = self.game.together.remote();
        let setup = match (self.board, self.size) {
            (Some(board), Some(size)) if board.size() != size => {
                return Err(UsageError(format!(
                    "--size is {size}, but --board has {} rows; leave --size out",
                    board.size()
                )));
            }
            (Some(board), _) => twenty48::Setup::practice(board),
            (None, size) => {
                let size = size.unwrap_or(settings.size);
                remote
                    .map_or(twenty48::Setup::fresh(size), |name| twenty48::Setup::race(size, name))
            }
        };
        Ok(twenty48::Setup { goal: self.goal.unwrap_or(setup.goal), remote, ..setup })
    }
}

impl TetrisFlags {
    pub fn run(self, common: &CommonFlags) -> anyhow::Result<()> {
        let config = common.config()?;
        let setup = self.setup(&config.settings)?;
        let is_plain = self.level.is_none() && self.delay.is_none() && !setup.is_practice();
        let mut first = self.game.destination(setup, is_plain, AnyRequest::Tetris)?;
        let notices = self.board.iter().flat_map(|position| &position.notices);
        let notices: Vec<_> = notices.map(ToString::to_string).collect();
        if !notices.is_empty() {
            // The toast soon goes, and the warning is seen only once the game has.
            warn(&format!("--board: {}", notices.join("; ")));
            first = Destination::Saying(capitalised(notices.join("; ")), Box::new(first));
        }
        common.show(config, self.game.strength, first)
    }

    /// With the flag that asks for it.
    fn opponent_and_flag(&self) -> Option<(Opponent, &'static str)> {
        match (self.opponent, self.game.together.remote()) {
            (Some(difficulty), _) => Some((Opponent::Bot(difficulty), "--opponent")),
            (None, Some(name)) => Some((Opponent::Remote(name), "--host")),
            (None, None) if self.two_players => {
                Some((Opponent::beside(self.game.together.name), "--two-players"))
            }
            (None, None) => None,
        }
    }

    fn setup(&self, settings: &Settings) -> Result<tetris::Setup, UsageError> {
        let opponent = self.opponent_and_flag();
        let implied = opponent.map(|_| Mode::Versus).or(self.puzzle.as_ref().map(|_| Mode::Puzzle));
        let mode = self.mode.or(implied).unwrap_or(settings.mode);
        if let Some((_, flag)) = opponent.filter(|_| mode != Mode::Versus) {
            return Err(UsageError(format!(
                "{mode} has no opponent; use --mode versus, or leave {flag} out"
            )));
        }
        if let Some(flag) = self.flag_out_of_place(mode) {
            return Err(UsageError(format!("{flag} does not go with --mode {mode}")));
        }
        if let Some(name) = &self.puzzle {
            let puzzle = Puzzle::named(name).map_err(|cause| UsageError(cause.to_string()))?;
            return Ok(puzzle.setup());
        }
        let mut setup = tetris::Setup::standard(mode);
        if let Some(level) = self.level {
            setup = setup
                .at_level(level)
                .map_err(|cause| UsageError(format!("--level {level}: {cause}")))?;
        }
        if let Some(goal) = &self.goal {
            setup =
                setup.with_goal(goal).map_err(|cause| UsageError(format!("--goal: {cause}")))?;
        }
        if let Some(PracticePosition { board, hold, queue, .. }) = self.board.clone() {
            setup = tetris::Setup { board: Some(board), hold, queue, ..setup };
        }
        let hold = self.hold.or(setup.hold);
        if hold.is_some() && !mode.spec().has_hold {
            return Err(UsageError(format!("{mode} has no hold for a piece to start in")));
        }
        Ok(tetris::Setup {
            delay: self.delay.or(settings.delay_in(mode)).unwrap_or(setup.delay),
            goal: opponent.map_or(setup.goal, |(opponent, _)| Goal::Versus(opponent)),
            queue: self.queue.clone().or(setup.queue.take()),
            hold,
            ..setup
        })
    }

    /// A flag that was given and means nothing in this mode.
    fn flag_out_of_place(&self, mode: Mode) -> Option<&'static str> {
        let (is_training, is_puzzle) = (mode.is_training(), mode == Mode::Puzzle);
        let flags = [
            ("--puzzle", self.puzzle.is_some() && !is_puzzle),
            ("--board", self.board.is_some() && is_training),
            ("--hold", self.hold.is_some() && is_training),
            ("--level", self.level.is_some() && is_training),
            ("--delay", self.delay.is_some() && is_training),
            ("--bot", self.game.bot && is_training),
            ("--queue", self.queue.is_some() && is_puzzle),
            ("--goal", self.goal.is_some() && is_puzzle),
        ];
        flags.into_iter().find_map(|(flag, is_out_of_place)| is_out_of_place.then_some(flag))
    }
}

impl GameFlags {
    /// `is_plain` if no flag has changed the setup.
    fn destination<G: Stored>(
        &self,
        setup: G::Setup,
        is_plain: bool,
        any: fn(Request<G>) -> AnyRequest,
    ) -> anyhow::Result<Destination> {
        let deal = if self.daily {
            Deal::Daily(today())
        } else {
            self.seed.map_or(Deal::Random, Deal::Chosen)
        };
        let origin = if self.bot { Origin::Bot } else { Origin::Player };
        let start = if self.new { Start::Replace } else { Start::Resume };
        let request = Request { setup, deal, origin };
        if self.together.host {
            self.together.listen(&request, start, is_plain)
        } else {
            Ok(Destination::play(any(request), start))
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the level is a whole number from 1 to 19, or from 0 in classic")]
struct NotALevel;

/// The range depends on the mode, so it is checked later.
fn level(text: &str) -> Result<u32, NotALevel> {
    text.trim().parse().map_err(|_| NotALevel)
}

fn seed(text: &str) -> Result<u64, OutOfRange> {
    whole_number(text, 0..=u64::MAX)
}
