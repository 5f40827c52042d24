//! Every screen in every look, across sizes, and under random use.

use strum::VariantArray;

use super::*;
use crate::engine::Random;
use crate::tetris::Goal;

pub(super) const DESKS: [Desk; 5] = [
    COLOUR,
    MONOCHROME,
    Desk { colours: Colours::Sixteen, ..COLOUR },
    Desk { glyphs: Glyphs::Ascii, ..COLOUR },
    Desk { config: "theme = 'stealth'", ..COLOUR },
];

/// Every size near the smallest that works, and a seeded scatter of the rest.
pub(super) fn sizes(smallest: (u16, u16)) -> Vec<(u16, u16)> {
    let near = |side: u16| side - 1..side + 4;
    let mut sizes: Vec<_> = near(smallest.0)
        .flat_map(|width| near(smallest.1).map(move |height| (width, height)))
        .collect();
    let mut random = Random::new(smallest.0.into());
    sizes.extend((0..120).map(|_| (random.below(130) as u16, random.below(52) as u16)));
    sizes.extend([(0, 0), (1, 1), (500, 1), (1, 200), (200, 55), (500, 200)]);
    sizes
}

fn check_whole_game(mut player: Player, smallest: (u16, u16), words: &[&str]) {
    for (width, height) in sizes(smallest) {
        let text = player.resize(width, height).text().to_lowercase();
        if width >= smallest.0 && height >= smallest.1 {
            assert!(words.iter().all(|word| text.contains(word)), "{width}x{height}\n{text}");
        } else if width >= 11 && height >= 1 {
            assert!(
                text.contains(&format!("needs {}x{}", smallest.0, smallest.1)),
                "{width}x{height}\n{text}"
            );
        }
    }
}

#[test]
fn twenty48_is_whole_down_to_its_smallest_pane() {
    for desk in DESKS {
        for (side, smallest) in [("3", (15, 4)), ("4", (20, 5)), ("8", (40, 9))] {
            let label = if desk.config.is_empty() { "score" } else { "total" };
            check_whole_game(desk.open(sized(side)), smallest, &[label]);
        }
    }
}

#[test]
fn every_mode_shows_its_goal_down_to_its_smallest_pane() {
    for &chosen in Mode::VARIANTS {
        let (first, goal): (fn(Mode) -> Destination, _) = match chosen.spec().goal {
            Goal::Endless | Goal::Seconds(_) => (mode, "score".into()),
            Goal::Lines(count) | Goal::Garbage(count) | Goal::Targets(count) => {
                (mode, format!("/{count}"))
            }
            Goal::Versus(_) => (mode, "sent".into()),
            Goal::Puzzle(_) => (|_| super::training::puzzle("dt-cannon"), "pieces".into()),
        };
        for (desk, smallest) in [(COLOUR, (24, 12)), (MONOCHROME, (24, 23))] {
            for (width, height) in sizes(smallest)
                .into_iter()
                .filter(|size| size.0 >= smallest.0 && size.1 >= smallest.1)
                .step_by(5)
            {
                let text = desk.open(first(chosen)).resize(width, height).text().to_lowercase();
                // Beside a coach, the smallest well has room for one of the two.
                let [has_goal, has_next] = [&goal, "next"].map(|word| text.contains(word));
                assert!(
                    if chosen.is_training() { has_goal || has_next } else { has_goal && has_next },
                    "{chosen} {width}x{height}\n{text}"
                );
            }
        }
    }
}

#[test]
fn tetris_says_what_it_needs_and_its_dialog_fits_wherever_it_does() {
    for (desk, height) in DESKS.into_iter().zip([12, 23, 12, 23, 12]) {
        let mut player = desk.open(mode(Mode::Versus));
        player.keys("p");
        check_whole_game(player, (24, height), &["paused", "p resume"]);
    }
}

#[test]
fn ascii_is_only_ascii_and_sixteen_colours_have_no_bright_background() {
    use ratatui::style::Color::{Indexed, Reset};
    let desk = Desk { glyphs: Glyphs::Ascii, colours: Colours::Sixteen, config: "" };
    for desk in [desk, Desk { glyphs: Glyphs::Unicode, ..desk }] {
        roam(desk, 3, |player| {
            assert!(
                desk.glyphs == Glyphs::Unicode || player.text().is_ascii(),
                "{}",
                player.text()
            );
            for cell in player.frame().content {
                assert!(
                    matches!((cell.fg, cell.bg), (Reset | Indexed(0..16), Reset | Indexed(0..8))),
                    "{cell:?}"
                );
            }
        });
    }
}

#[test]
fn the_linux_console_is_sent_only_what_its_fonts_have() {
    for (seed, colours) in [(4, Colours::Sixteen), (5, Colours::Palette)] {
        roam(Desk { glyphs: Glyphs::Console, colours, config: "" }, seed, |player| {
            assert!(Glyphs::Console.can_draw(&player.text()), "{}", player.text())
        });
    }
}

#[test]
fn nothing_that_a_player_does_panics_or_shows_a_control_code() {
    for (seed, desk) in DESKS.into_iter().cycle().take(10).enumerate() {
        roam(desk, seed as u64, |player| {
            assert!(!player.text().replace('\n', "").contains(char::is_control))
        });
    }
}

/// Wanders through the whole app by keys, clicks, waits and resizes, checking after each.
fn roam(desk: Desk, seed: u64, check: impl Fn(&mut Player)) {
    let keys: Vec<_> = "Left Left Right Up Down Down Down Enter Enter Enter Space Space c z f Home End p r u Ctrl-R i b + - ? m t".split(' ').collect();
    let (mut player, mut random) = (desk.open(Destination::Launcher), Random::new(seed));
    for _ in 0..1500 {
        let mut place = |width: u16, height: u16| {
            (
                random.below(usize::from(width) + 1) as u16,
                random.below(usize::from(height) + 1) as u16,
            )
        };
        let (size, [from, to]) =
            (place(110, 40), [(); 2].map(|()| place(player.size.width, player.size.height)));
        match random.below(20) {
            0 => player.resize(size.0, size.1),
            1 => player.drag(from, to),
            2 | 3 => player.drag(from, from),
            4..8 => player.wait(random.below(1500) as Millis),
            _ => player.keys(keys[random.below(keys.len())]),
        };
        check(&mut player);
    }
}
