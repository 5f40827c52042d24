//! Shapes and kicks: SRS as tetris.wiki gives it, TETR.IO's half turn, and the NES's shapes.

use strum::VariantArray;

use super::*;
use crate::tetris::{Facing, Rotation, Ruleset};

type Cell = (i8, i8);

/// States 0, R, 2 and L side by side, each from (-1,1) at its top left.
const MODERN_SHAPES: &str = "
    .... ..I. .... .I..
    IIII ..I. .... .I..
    .... ..I. IIII .I..
    .... ..I. .... .I..

    .OO. .OO. .OO. .OO.
    .OO. .OO. .OO. .OO.

    .T.. .T.. .... .T..
    TTT. .TT. TTT. TT..
    .... .T.. .T.. .T..

    .SS. .S.. .... S...
    SS.. .SS. .SS. SS..
    .... ..S. SS.. .S..

    ZZ.. ..Z. .... .Z..
    .ZZ. .ZZ. ZZ.. ZZ..
    .... .Z.. .ZZ. Z...

    J... .JJ. .... .J..
    JJJ. .J.. JJJ. .J..
    .... .J.. ..J. JJ..

    ..L. .L.. .... LL..
    LLL. .L.. LLL. .L..
    .... .LL. L... .L..";

/// As spawned and after each clockwise turn, each from (-2,2) at its top left.
const CLASSIC_SHAPES: &str = "
    .... ..I. .... ..I.
    .... ..I. .... ..I.
    IIII ..I. IIII ..I.
    .... ..I. .... ..I.

    .... .... .... ....
    .... .... .... ....
    .OO. .OO. .OO. .OO.
    .OO. .OO. .OO. .OO.

    .... .... .... ....
    .... ..T. ..T. ..T.
    .TTT .TT. .TTT ..TT
    ..T. ..T. .... ..T.

    .... .... .... ....
    .... ..S. .... ..S.
    ..SS ..SS ..SS ..SS
    .SS. ...S .SS. ...S

    .... .... .... ....
    .... ...Z .... ...Z
    .ZZ. ..ZZ .ZZ. ..ZZ
    ..ZZ ..Z. ..ZZ ..Z.

    .... .... .... ....
    .... ..J. .J.. ..JJ
    .JJJ ..J. .JJJ ..J.
    ...J .JJ. .... ..J.

    .... .... .... ....
    .... .LL. ...L ..L.
    .LLL ..L. .LLL ..L.
    .L.. ..L. .... ..LL";

/// A turn, the kicks of J, L, S, T and Z, and those of I.
const KICKS: [(&str, &str, &str); 12] = [
    ("0>R", "(0,0) (-1,0) (-1,1) (0,-2) (-1,-2)", "(0,0) (-2,0) (1,0) (-2,-1) (1,2)"),
    ("R>0", "(0,0) (1,0) (1,-1) (0,2) (1,2)", "(0,0) (2,0) (-1,0) (2,1) (-1,-2)"),
    ("R>2", "(0,0) (1,0) (1,-1) (0,2) (1,2)", "(0,0) (-1,0) (2,0) (-1,2) (2,-1)"),
    ("2>R", "(0,0) (-1,0) (-1,1) (0,-2) (-1,-2)", "(0,0) (1,0) (-2,0) (1,-2) (-2,1)"),
    ("2>L", "(0,0) (1,0) (1,1) (0,-2) (1,-2)", "(0,0) (2,0) (-1,0) (2,1) (-1,-2)"),
    ("L>2", "(0,0) (-1,0) (-1,-1) (0,2) (-1,2)", "(0,0) (-2,0) (1,0) (-2,-1) (1,2)"),
    ("L>0", "(0,0) (-1,0) (-1,-1) (0,2) (-1,2)", "(0,0) (1,0) (-2,0) (1,-2) (-2,1)"),
    ("0>L", "(0,0) (1,0) (1,1) (0,-2) (1,-2)", "(0,0) (-1,0) (2,0) (-1,2) (2,-1)"),
    ("0>2", "(0,0) (0,1) (1,1) (-1,1) (1,0) (-1,0)", "(0,0) (0,1)"),
    ("2>0", "(0,0) (0,-1) (-1,-1) (1,-1) (-1,0) (1,0)", "(0,0) (0,-1)"),
    ("R>L", "(0,0) (1,0) (1,2) (1,1) (0,2) (0,1)", "(0,0) (1,0)"),
    ("L>R", "(0,0) (-1,0) (-1,2) (-1,1) (0,2) (0,1)", "(0,0) (-1,0)"),
];

/// Turns each piece round both ways in open air, comparing it with its drawings.
fn assert_shapes(mode: Mode, drawings: &str, (left, top): Cell) {
    assert_eq!(drawings.split("\n\n").count(), Kind::VARIANTS.len());
    for (kind, drawing) in Kind::VARIANTS.iter().zip(drawings.split("\n\n")) {
        let game = after(&start(&format!("mode={mode} queue={}", kind.letter())), "D*5");
        let (x, y) = origin(&game);
        for turns in 0..4 {
            let mut drawn = Vec::new();
            for (row, line) in (0..).zip(words(drawing).skip(turns).step_by(4)) {
                let columns = line.match_indices(kind.letter()).map(|(column, _)| column as i8);
                drawn.extend(columns.map(|column| (x + left + column, y + top - row)));
            }
            drawn.sort();
            for script in [format!("C*{turns}"), format!("A*{}", 4 - turns)] {
                let mut cells = piece(&after(&game, &script)).cells();
                cells.sort();
                assert_eq!(cells[..], drawn, "{kind:?} after {script}");
            }
        }
    }
}

#[test]
fn every_modern_piece_turns_through_its_four_shapes() {
    assert_shapes(Mode::Marathon, MODERN_SHAPES, (-1, 1));
}

#[test]
fn every_classic_piece_turns_through_its_shapes() {
    assert_shapes(Mode::Classic, CLASSIC_SHAPES, (-2, 2));
}

fn offsets(kicks: &str) -> Vec<Cell> {
    let pairs = words(kicks).map(|pair| pair.trim_matches(['(', ')']).split_once(',').unwrap());
    pairs.map(|(x, y)| (x.parse().unwrap(), y.parse().unwrap())).collect()
}

/// Solid rock but for these cells, and a left column that keeps the rows from being full.
fn cave(open: &[Cell]) -> Well {
    let block = |x, y| if x == 0 || open.contains(&(x, y)) { '.' } else { 'X' };
    let row = |y| (0..10).map(|x| block(x, y)).collect::<String>();
    well(&(0..10).rev().map(row).collect::<Vec<_>>().join(" "))
}

/// Turns a piece in a cave with room for each subset of its kicks, the empty one included.
/// Returns the kicks that were never the first to fit.
fn try_kicks(kind: Kind, name: &str, kicks: &[Cell]) -> Vec<usize> {
    let facing = |state| Facing::VARIANTS["0R2L".find(state).unwrap()];
    let (from, to) = name.split_once('>').map(|(from, to)| (facing(from), facing(to))).unwrap();
    let turn = *Rotation::VARIANTS.iter().find(|&&turn| from.rotated(turn) == to).unwrap();
    let piece = Piece { rules: Ruleset::Modern, kind, facing: from, x: 5, y: 5 };
    let kicked = |kick: usize| Piece { facing: to, ..piece }.moved(kicks[kick].0, kicks[kick].1);

    let mut unused: Vec<_> = (0..kicks.len()).collect();
    for subset in 0..1 << kicks.len() {
        let chosen = (0..kicks.len()).filter(|kick| subset >> kick & 1 == 1);
        let open: Vec<_> = chosen.map(kicked).chain([piece]).flat_map(Piece::cells).collect();
        let fits = |&kick: &usize| kicked(kick).cells().iter().all(|cell| open.contains(cell));
        let first = (0..kicks.len()).find(fits);
        let cave = cave(&open);
        let expected = first.map(|kick| (kicked(kick), kick));
        assert_eq!(cave.rotated(piece, turn), expected, "{kind:?} {name} in {cave}");
        unused.retain(|&kick| Some(kick) != first);
    }
    unused
}

/// The indices of the kicks that no well calls for: wherever they fit, an earlier one does too.
fn shadowed(kind: Kind, name: &str) -> &'static [usize] {
    match (kind, name) {
        (Kind::T, "0>R" | "0>L") => &[3],
        (Kind::T, "2>R" | "2>L") => &[2],
        (Kind::J, "0>2" | "2>0") => &[2],
        (Kind::J, "L>R") => &[3],
        (Kind::L, "0>2" | "2>0" | "R>L") => &[3],
        // The second kick puts these pieces back on the cells that they came from.
        (Kind::S | Kind::Z, "0>2" | "2>0" | "R>L" | "L>R") => &[2, 3, 4, 5],
        _ => &[],
    }
}

#[test]
fn every_turn_of_every_piece_takes_the_first_kick_that_fits() {
    for kind in [Kind::I, Kind::T, Kind::S, Kind::Z, Kind::J, Kind::L] {
        for (name, others, of_i) in KICKS {
            let kicks = offsets(if kind == Kind::I { of_i } else { others });
            assert_eq!(try_kicks(kind, name, &kicks), shadowed(kind, name), "{kind:?} {name}");
        }
    }
}

#[test]
fn a_half_turn_in_open_air_is_two_quarter_turns() {
    for kind in Kind::VARIANTS {
        for turns in 0..4 {
            let game = after(&start(&format!("queue={}", kind.letter())), &format!("C*{turns}"));
            assert_eq!(piece(&after(&game, "V")), piece(&after(&game, "C C")));
        }
    }
}

#[test]
fn an_o_turns_without_moving_however_tight_its_place() {
    let mut game = after(&start_on("queue=O", "XXXX..XXXX*3"), "F");
    let cells = piece(&game).cells();
    for turn in ["C", "V", "A"] {
        assert_eq!(play(&mut game, turn), Outcome::Changed);
        assert_eq!(piece(&game).cells(), cells);
    }
}

#[test]
fn walls_and_the_floor_kick_a_piece_away() {
    assert_well(&after(&start("queue=T"), "C [ A X"), ".T........ TTT.......");
    assert_well(&after(&start("queue=I"), "C ] C X"), "......IIII");
    assert_well(&after(&start("queue=I"), "F C X"), "......I...*4");
}

#[test]
fn a_turn_with_no_kick_that_fits_is_ignored() {
    assert_ignored(&after(&start_on("queue=I", "XXXXX.XXXX*8"), "C F"), "C A");
}
