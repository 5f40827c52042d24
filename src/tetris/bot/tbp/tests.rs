//! The protocol, spoken as JSON by a front end that plays by the real rules.

use serde_json::{Value, json};
use strum::VariantArray;

use super::*;
use crate::engine::Random;
use crate::tetris::bot::reach::{Placement, Rotations};
use crate::tetris::bot::route;
use crate::tetris::bot::samples::messy_positions;
use crate::tetris::queue::Queue;
use crate::tetris::{Chain, Facing, Piece, Ruleset, Spin, WIDTH, Well};

fn send(conversation: &mut Conversation, message: Value) -> Result<Value, ProtocolError> {
    let reply = conversation.receive(serde_json::from_value(message).unwrap())?;
    Ok(serde_json::to_value(reply).unwrap())
}

fn suggestions(conversation: &mut Conversation) -> Vec<TbpMove> {
    let reply = send(conversation, json!({"type": "suggest"})).unwrap();
    serde_json::from_value(reply["moves"].clone()).unwrap()
}

fn start(well: &Well, hold: Option<Kind>, queue: &[Kind], chain: Chain) -> Value {
    let cell = |letter| (letter != '.').then_some(letter);
    let board: Vec<Vec<_>> =
        (0..HEIGHT).map(|y| well.row_text(y).chars().map(cell).collect()).collect();
    json!({
        "type": "start", "hold": hold, "queue": queue, "board": board,
        "combo": chain.clears, "back_to_back": chain.difficult > 0,
    })
}

fn started(rows: &str, queue: &[Kind]) -> Conversation {
    let mut conversation = Conversation::new(Strength::Fast);
    send(&mut conversation, start(&rows.parse().unwrap(), None, queue, Chain::default())).unwrap();
    conversation
}

fn play(kind: &str, x: i8, y: i8) -> Value {
    let location = json!({"type": kind, "orientation": "north", "x": x, "y": y});
    json!({"type": "play", "move": {"location": location, "spin": "none"}})
}

/// The cells of a location as the specification defines them: the north shape, rotated about its centre.
fn specified_cells(Location { kind, orientation, x, y }: Location) -> [(i8, i8); 4] {
    let mut cells = Ruleset::Modern.shape(kind, Facing::North).map(|(dx, dy)| match orientation {
        Facing::North => (x + dx, y + dy),
        Facing::East => (x + dy, y - dx),
        Facing::South => (x - dx, y - dy),
        Facing::West => (x - dy, y + dx),
    });
    cells.sort_unstable();
    cells
}

/// Whether keys can make a move, with no 180.
fn is_reachable(well: &Well, TbpMove { location, spin }: TbpMove) -> bool {
    let spawned = Piece::spawned(Ruleset::Modern, location.kind);
    let start = well.stepped(spawned, 0, -1).unwrap_or(spawned);
    let is_wanted =
        |end: Placement| end.spin == spin && end.piece.footprint() == specified_cells(location);
    route::shortest(well, start, Rotations::Quarter, is_wanted).is_some()
}

#[test]
fn every_location_covers_the_cells_that_the_specification_gives() {
    for &kind in Kind::VARIANTS {
        for &orientation in Facing::VARIANTS {
            let location = Location { kind, orientation, x: 4, y: 7 };
            let placement = Placement { piece: location.piece(), spin: Spin::None };
            assert_eq!(placement.piece.footprint(), specified_cells(location), "{location:?}");
            assert_eq!(TbpMove::of(placement).location, location);
        }
    }
}

#[test]
fn a_whole_game_is_played_with_holds_spins_and_garbage() {
    let (mut dealer, mut random) = (Queue::new(Ruleset::Modern, None, 1), Random::new(1));
    let mut queue: Vec<_> = (0..6).map(|_| dealer.pop()).collect();
    let (mut well, mut hold, mut chain) = (Well::default(), None, Chain::default());
    let (mut holds, mut spins, mut attack) = (0, 0, 0);

    let mut conversation = Conversation::new(Strength::Fast);
    let rules = json!({"type": "rules", "randomizer": "seven_bag"});
    assert_eq!(send(&mut conversation, rules), Ok(json!({"type": "ready"})));
    send(&mut conversation, start(&well, hold, &queue, chain)).unwrap();

    for turn in 1..=300 {
        let best = suggestions(&mut conversation)[0];
        assert!(is_reachable(&well, best), "{best:?} in {well}");
        let mut kind = queue.remove(0);
        if kind != best.location.kind {
            kind = hold.replace(kind).unwrap_or_else(|| queue.remove(0));
            holds += 1;
        }
        assert_eq!(kind, best.location.kind);
        let lines = well.lock(best.location.piece()).count_ones();
        attack += chain.extend(lines, best.spin, false).attack();
        spins += u32::from(best.spin == Spin::Full && lines > 0);

        send(&mut conversation, json!({"type": "play", "move": best})).unwrap();
        while queue.len() < 6 {
            queue.push(dealer.pop());
            send(&mut conversation, json!({"type": "new_piece", "piece": queue.last()})).unwrap();
        }
        if turn % 10 == 0 {
            let hole = random.below(WIDTH);
            assert!((0..3).all(|_| well.raise(hole)));
            send(&mut conversation, start(&well, hold, &queue, chain)).unwrap();
        }
    }
    assert!(holds > 50 && spins > 10 && attack > 150, "{holds}, {spins}, {attack}");

    send(&mut conversation, json!({"type": "stop"})).unwrap();
    assert_eq!(suggestions(&mut conversation), []);
}

#[test]
fn no_suggestion_needs_a_180_on_a_stack_of_any_height() {
    let mut suggested = 0;
    for (well, piece) in messy_positions(150) {
        let mut conversation = Conversation::new(Strength::Fast);
        send(&mut conversation, start(&well, None, &[piece.kind], Chain::default())).unwrap();
        for suggestion in suggestions(&mut conversation) {
            assert!(is_reachable(&well, suggestion), "{suggestion:?} in {well}");
            suggested += 1;
        }
    }
    assert!(suggested > 1000, "only {suggested} moves were suggested");
}

#[test]
fn what_is_unknown_is_ignored() {
    let mut conversation = started("..........", &[Kind::O]);
    assert_eq!(send(&mut conversation, json!({"type": "chat", "text": "hi"})), Ok(Value::Null));
    let reply = send(&mut conversation, json!({"type": "suggest", "within_ms": 5})).unwrap();
    assert_eq!(reply["moves"].as_array().unwrap().len(), 9);
}

#[test]
fn a_refused_message_names_its_fault_and_changes_nothing() {
    let mut conversation = started("XX........", &[Kind::O, Kind::I, Kind::T]);
    let before = suggestions(&mut conversation);
    let start_with = |queue: &[Kind]| start(&Well::default(), None, queue, Chain::default());
    let mut no_rows = start_with(&[]);
    no_rows["board"] = json!([]);
    for (message, error) in [
        (play("T", 4, 0), ProtocolError::NotInHand(Kind::T)),
        (play("O", 1, 0), ProtocolError::DoesNotFit),
        (play("O", 9, 0), ProtocolError::DoesNotFit),
        (play("O", 4, 39), ProtocolError::DoesNotFit),
        (play("I", i8::MAX, i8::MIN), ProtocolError::DoesNotFit),
        (no_rows, ProtocolError::BoardHeight(0)),
        (start_with(&[Kind::S; LONGEST_QUEUE + 1]), ProtocolError::LongQueue),
    ] {
        assert_eq!(send(&mut conversation, message), Err(error));
        assert_eq!(suggestions(&mut conversation), before);
    }
}

#[test]
fn a_queue_cannot_grow_without_end_or_outside_a_game() {
    let new_piece = || json!({"type": "new_piece", "piece": "T"});
    let mut full = started("..........", &[Kind::S; LONGEST_QUEUE]);
    assert_eq!(send(&mut full, new_piece()), Err(ProtocolError::LongQueue));
    assert_eq!(
        send(&mut Conversation::new(Strength::Fast), new_piece()),
        Err(ProtocolError::NoGame)
    );
}

#[test]
fn full_rows_and_the_longest_combo_are_played_on() {
    let mut message = start(&Well::default(), None, &[Kind::T; 6], Chain::default());
    message["board"].as_array_mut().unwrap()[..15].fill(json!(vec!["G"; WIDTH]));
    message["combo"] = json!(u16::MAX);
    let mut conversation = Conversation::new(Strength::Fast);
    send(&mut conversation, message).unwrap();
    assert!(!suggestions(&mut conversation).is_empty());
}
