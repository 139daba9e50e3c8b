//! What a position's hash does and does not depend on.

use crate::setup::{Expect, board};
use pentacade_chess_board::Position;
use std::collections::HashSet;

const PIECES: &str = "r3k3/8/8/3pP3/2n5/8/P7/4K2R";
const ABILITIES: &str = "e1=rapid+nostalgic h1=shock+chivalry+poi-scent+shadow \
                         e8=nostalgic c4=shock+chivalry+poi-scent+shadow";

fn hash(fields: &str, entries: &str) -> u64 {
    let text = format!("{PIECES} {fields} | {ABILITIES} {entries}");
    text.parse::<Position>().unwrap_or_else(|flaw| panic!("{text}: {flaw}")).hash()
}

#[test]
fn rights_unmoved_pawns_abilities_and_pending_effects_all_count() {
    let fields = ["b - -", "w K -", "w q -", "w Kq -", "w - d6"].map(|fields| hash(fields, ""));
    let mut hashes = HashSet::from(fields);
    assert_eq!(hashes.len(), fields.len());
    let pieces = ["", "a2=moved", "e5=unmoved", "d5=unmoved", "a2=eagle", "e5=eagle", "a2=coward"];
    for entries in pieces.into_iter().chain(["move=2"]) {
        assert!(hashes.insert(hash("w - -", entries)), "{entries}");
    }
    let elsewhere = ["scent=a3", "shadow=a3", "last=a3c4"];
    let effects = ["shock=c4", "chivalry=c4", "scent=b6", "shadow=b6", "last=b6c4"];
    for theirs in effects.into_iter().chain(elsewhere) {
        assert!(hashes.insert(hash("w - -", theirs)), "{theirs}");
    }
    for own in ["shock=h1", "chivalry=h1", "scent=b6", "shadow=b6", "last=h2h1"] {
        assert!(hashes.insert(hash("w - -", &format!("move=2 own-{own}"))), "{own}");
    }
}

#[test]
fn counters_and_the_order_of_moves_do_not() {
    assert_eq!(hash("w - - 0 1", ""), hash("w - - 31 70", ""));
    let start = board("Ke1 Nb1=rider Pe2=soldier ke8 ng8");
    assert_eq!(start.play("b1c3 g8f6 e2e4").hash(), start.play("e2e4 g8f6 b1c3").hash());
}
