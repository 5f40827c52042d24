//! The new games that a row of the launcher can start.

use strum::VariantArray;

use crate::config::Settings;
use crate::engine::text::{clock, counted};
use crate::engine::{Deal, Origin};
use crate::store::{Category, GameName, Ranking, Request, Stored};
use crate::tetris::{self, Goal, Mode, Opponent, Tetris};
use crate::twenty48::{self, Size, Twenty48};
use crate::ui::screens::cursor::cycled;
use crate::ui::screens::games::OnScreen;
use crate::ui::screens::preview::Preview;
use crate::ui::screens::{Destination, Start};

const SPRINT_LINES: [u32; 3] = [20, 40, 100];
const ULTRA_SECONDS: [u32; 4] = [60, 120, 180, 300];
const DIG_ROWS: [u32; 3] = [10, 18, 100];
const FINESSE_TARGETS: [u32; 3] = [20, 40, 100];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnySetup {
    Twenty48(twenty48::Setup),
    Tetris(Box<tetris::Setup>),
}

/// Some setups, each with its name, which the arrows go round. There is at least one.
pub struct Offer {
    choices: Vec<(String, AnySetup)>,
    chosen: usize,
}

impl AnySetup {
    fn of_tetris(setup: tetris::Setup) -> Self {
        Self::Tetris(Box::new(setup))
    }

    pub fn category(&self, deal: Deal) -> Category {
        match self {
            Self::Twenty48(setup) => Category::of::<Twenty48>(setup, deal),
            Self::Tetris(setup) => Category::of::<Tetris>(setup, deal),
        }
    }

    pub fn blurb(&self) -> String {
        match self {
            Self::Twenty48(setup) => Twenty48::blurb(setup),
            Self::Tetris(setup) => Tetris::blurb(setup),
        }
    }

    pub fn preview(&self) -> Preview {
        match self {
            Self::Twenty48(setup) => Preview::of_twenty48(*setup),
            Self::Tetris(setup) => Preview::of_tetris(*setup.clone()),
        }
    }

    pub fn destination(&self, deal: Deal, origin: Origin) -> Destination {
        /// A daily game is carried on. Any other leaves the saved ones alone.
        fn start<G: Stored>(setup: G::Setup, deal: Deal, origin: Origin) -> Start<G> {
            let request = Request { deal, origin, ..Request::plain(setup) };
            if deal == Deal::Random { Start::Begin(request) } else { Start::Resume(request) }
        }
        match self.clone() {
            Self::Twenty48(setup) => start::<Twenty48>(setup, deal, origin).into(),
            Self::Tetris(setup) => start::<Tetris>(*setup, deal, origin).into(),
        }
    }
}

impl Offer {
    fn new(choices: impl IntoIterator<Item = (String, AnySetup)>, usual: &AnySetup) -> Self {
        let choices: Vec<_> = choices.into_iter().collect();
        let chosen = choices.iter().position(|(_, setup)| setup == usual).unwrap_or(0);
        Self { choices, chosen }
    }

    /// 2048 on every size of board.
    pub fn sizes(settings: &Settings) -> Self {
        let sizes = (Size::MIN..=Size::MAX).filter_map(Size::new);
        Self::new(sizes.map(|size| (format!("{size}x{size}"), board(size))), &board(settings.size))
    }

    /// One mode, with each of its levels, goals or opponents.
    pub fn variants(mode: Mode, settings: &Settings) -> Self {
        let usual = settings.tetris_setup(mode);
        let with_goal =
            |name, goal| (name, AnySetup::of_tetris(tetris::Setup { goal, ..usual.clone() }));
        let at_level = |level| {
            let setup = usual.clone().at_level(level).ok()?;
            let setup = tetris::Setup { delay: settings.delay.unwrap_or(setup.delay), ..setup };
            Some((format!("level {level}"), AnySetup::of_tetris(setup)))
        };
        let choices: Vec<_> = match mode {
            Mode::Marathon | Mode::Classic => mode.starting_levels().filter_map(at_level).collect(),
            Mode::Sprint => SPRINT_LINES
                .map(|lines| with_goal(counted(lines.into(), "line"), Goal::Sprint { lines }))
                .into(),
            Mode::Ultra => ULTRA_SECONDS
                .map(|seconds| {
                    with_goal(clock(u64::from(seconds) * 1000, 0), Goal::Ultra { seconds })
                })
                .into(),
            Mode::Dig => DIG_ROWS
                .map(|rows| with_goal(counted(rows.into(), "row"), Goal::Dig { rows }))
                .into(),
            Mode::Finesse => FINESSE_TARGETS
                .map(|targets| {
                    with_goal(counted(targets.into(), "piece"), Goal::Finesse { targets })
                })
                .into(),
            Mode::Versus => Opponent::VARIANTS
                .iter()
                .map(|&opponent| with_goal(opponent.to_string(), Goal::Versus(opponent.into())))
                .collect(),
            _ => vec![with_goal(String::new(), usual.goal)],
        };
        Self::new(choices, &AnySetup::of_tetris(usual))
    }

    /// Every mode that has bests, beginning with the one that `blockgames tetris` plays.
    pub fn modes(settings: &Settings) -> Self {
        let setups = Mode::VARIANTS.iter().map(|&mode| settings.tetris_setup(mode));
        let choices = setups
            .filter(|setup| !setup.mode().is_training())
            .filter(|setup| {
                setup.mode() == settings.mode || Tetris::ranking(setup) != Ranking::Unranked
            })
            .map(|setup| (setup.mode().to_string(), AnySetup::of_tetris(setup)));
        Self::new(choices, &AnySetup::of_tetris(settings.tetris_setup(settings.mode)))
    }

    /// 2048, and then the modes of Tetris.
    pub fn both_games(settings: &Settings) -> Self {
        let mut choices = vec![(GameName::Twenty48.title().into(), board(settings.size))];
        choices.extend(Self::modes(settings).choices);
        Self { choices, chosen: 0 }
    }

    pub fn name(&self) -> &str {
        &self.choices[self.chosen].0
    }

    pub fn setup(&self) -> &AnySetup {
        &self.choices[self.chosen].1
    }

    pub fn is_adjustable(&self) -> bool {
        self.choices.len() > 1
    }

    pub fn adjust(&mut self, by: isize) {
        self.chosen = cycled(self.chosen, by, self.choices.len());
    }

    /// Chooses the setup that was played last, if any was, and says how many games ago that was.
    pub fn choose_latest(&mut self, age: impl Fn(&AnySetup) -> Option<usize>) -> Option<usize> {
        let choices = self.choices.iter().enumerate();
        let (least, index) =
            choices.filter_map(|(index, (_, setup))| Some((age(setup)?, index))).min()?;
        self.chosen = index;
        Some(least)
    }
}

fn board(size: Size) -> AnySetup {
    AnySetup::Twenty48(twenty48::Setup::fresh(size))
}
