//! The new games that a row of the launcher can start.

use strum::VariantArray;

use crate::config::Settings;
use crate::engine::{Deal, GameName, Origin, Ranking, Setup};
use crate::games::dispatch;
use crate::store::{AnyRequest, Category, Request};
use crate::tetris::{self, Mode};
use crate::twenty48::{self, Size};
use crate::ui::screens::cursor::cycled;
use crate::ui::screens::{Destination, Start};

/// Some games, each with its name, which the arrows go round. There is at least one.
pub struct Picker {
    games: Vec<(String, AnyRequest)>,
    chosen: usize,
}

impl Picker {
    fn new(games: impl Iterator<Item = (String, AnyRequest)>, usual: &AnyRequest) -> Self {
        let games: Vec<_> = games.collect();
        let chosen = games.iter().position(|(_, game)| category(game) == category(usual));
        Self { games, chosen: chosen.unwrap_or(0) }
    }

    /// 2048 on every size of board.
    pub fn sizes(settings: &Settings) -> Self {
        let sizes = (Size::MIN..=Size::MAX).filter_map(Size::new);
        Self::new(sizes.map(|size| (format!("{size}x{size}"), board(size))), &board(settings.size))
    }

    /// One mode, with each of its levels, goals or opponents.
    pub fn variants(mode: Mode, settings: &Settings) -> Self {
        let (usual, delay) = (settings.tetris_setup(mode), settings.delay_in(mode));
        let variants = usual.variants().into_iter().map(|(name, setup)| {
            (name, well(tetris::Setup { delay: delay.unwrap_or(setup.delay), ..setup }))
        });
        Self::new(variants, &well(usual))
    }

    /// Every mode that has bests, beginning with the one that `blockgames tetris` plays.
    pub fn modes(settings: &Settings) -> Self {
        let is_offered = |mode: &&Mode| {
            !mode.is_training()
                && (**mode == settings.mode || mode.spec().ranking != Ranking::Unranked)
        };
        let modes = Mode::VARIANTS.iter().filter(is_offered);
        let games = modes.map(|&mode| (mode.to_string(), well(settings.tetris_setup(mode))));
        Self::new(games, &well(settings.tetris_setup(settings.mode)))
    }

    /// 2048, and then the modes of Tetris, for the bot to play.
    pub fn for_the_bot(settings: &Settings) -> Self {
        let mut games = vec![(GameName::Twenty48.title().into(), board(settings.size))];
        games.extend(Self::modes(settings).games);
        games.iter_mut().for_each(|(_, game)| dispatch!(game, |it| it.origin = Origin::Bot));
        Self { games, chosen: 0 }
    }

    pub fn set_deal(&mut self, deal: Deal) {
        self.games.iter_mut().for_each(|(_, game)| dispatch!(game, |it| it.deal = deal));
    }

    pub fn name(&self) -> &str {
        &self.games[self.chosen].0
    }

    pub fn request(&self) -> &AnyRequest {
        &self.games[self.chosen].1
    }

    pub fn category(&self) -> Category {
        category(self.request())
    }

    pub fn blurb(&self) -> String {
        dispatch!(self.request(), |request| request.setup.blurb())
    }

    /// A daily game is carried on. Any other leaves the saved ones alone.
    pub fn destination(&self) -> Destination {
        let start = if self.category().day.is_some() { Start::Resume } else { Start::Begin };
        Destination::play(self.request().clone(), start)
    }

    pub fn is_adjustable(&self) -> bool {
        self.games.len() > 1
    }

    pub fn adjust(&mut self, by: isize) {
        self.chosen = cycled(self.chosen, by, self.games.len());
    }

    /// Chooses the game that was played last, if any was, and says how many games ago that was.
    pub fn choose_latest(&mut self, age: impl Fn(&Category) -> Option<usize>) -> Option<usize> {
        let games = self.games.iter().enumerate();
        let (least, index) =
            games.filter_map(|(index, (_, game))| Some((age(&category(game))?, index))).min()?;
        self.chosen = index;
        Some(least)
    }
}

fn category(request: &AnyRequest) -> Category {
    dispatch!(request, |request| request.category())
}

fn board(size: Size) -> AnyRequest {
    AnyRequest::Twenty48(Request::plain(twenty48::Setup::fresh(size)))
}

fn well(setup: tetris::Setup) -> AnyRequest {
    AnyRequest::Tetris(Request::plain(setup))
}
