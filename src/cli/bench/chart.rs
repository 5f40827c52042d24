//! A rate drawn as a bar.

use crate::terminal::Glyphs;

const WIDTH: usize = 30;

/// The bar and the percentage. Both are full only for all, and empty only for none.
pub fn bar(rate: f64, glyphs: Glyphs) -> String {
    let (full, empty) = match glyphs {
        Glyphs::Ascii => ("#", "."),
        Glyphs::Unicode => ("█", "·"),
    };
    let filled = share(rate, WIDTH);
    let percent = share(rate, 1000) as f64 / 10.0;
    format!("{}{} {percent:5.1}%", full.repeat(filled), empty.repeat(WIDTH - filled))
}

fn share(rate: f64, whole: usize) -> usize {
    let nearest = (rate * whole as f64).round() as usize;
    nearest.clamp(usize::from(rate > 0.0), whole - usize::from(rate < 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_hides_neither_one_loss_nor_one_success() {
        assert_eq!(bar(1.0, Glyphs::Ascii), "############################## 100.0%");
        assert_eq!(bar(0.9999, Glyphs::Ascii), "#############################.  99.9%");
        assert_eq!(bar(0.0001, Glyphs::Ascii), "#.............................   0.1%");
        assert_eq!(bar(0.0, Glyphs::Ascii), "..............................   0.0%");
    }

    #[test]
    fn unicode_bars_are_solid() {
        assert_eq!(bar(0.5, Glyphs::Unicode), "███████████████···············  50.0%");
    }
}
