//! The placement to advise to a person. Hints and reviews both come from here.

use super::stack::Stack;
use crate::tetris::Sight;
use crate::tetris::bot::{Analysis, Choice, Plan, Variation};

pub fn hint(sight: &Sight) -> Plan {
    Plan::or_drop(sight, advised(&Analysis::of(sight), sight).map(|line| line.first))
}

/// The best line that makes no hole, unless only an untidy one stays alive. The bot would build
/// overhangs for T-spins, which a person could not tell from holes by a hint alone.
pub fn advised(analysis: &Analysis, sight: &Sight) -> Option<Variation> {
    let tidy = analysis.tidy_line(&tidiest(analysis, sight));
    tidy.filter(|line| line.survives).or_else(|| analysis.best_line(&analysis.choices()))
}

/// How much worse the bot finds a choice than the best tidy one, in holes. It is given the benefit
/// of the doubt where the bot plays for something else than hints go by, such as long combos.
pub fn cost(sight: &Sight, played: Choice) -> f32 {
    let cost_by = |analysis: Analysis| {
        let own = analysis.best_line(&[played]).filter(|own| own.survives)?;
        Some(analysis.cost(own, analysis.best_line(&tidiest(&analysis, sight))?))
    };
    let opinions = [Some(Analysis::of(sight)), Analysis::second_opinion(sight)];
    opinions.into_iter().flatten().filter_map(cost_by).fold(f32::INFINITY, f32::min)
}

/// The choices that leave no more holes than there are, or else the fewest more.
fn tidiest(analysis: &Analysis, sight: &Sight) -> Vec<Choice> {
    let mut choices = analysis.choices();
    let holes = |choice: &Choice| Stack::after(sight, *choice).holes();
    let fewest = choices.iter().map(holes).min().unwrap_or(0);
    let allowed = fewest.max(Stack::before(sight).holes());
    choices.retain(|choice| holes(choice) <= allowed);
    choices
}
