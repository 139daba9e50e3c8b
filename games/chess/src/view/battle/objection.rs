//! Why a piece may not go where its way of moving would take it.

use pentacade_chess_board::{Ability, Kind, Position, Square, attacks};

/// For a move that is not legal. There is none if the piece just does not move like that.
pub fn objection(position: &Position, from: Square, to: Square) -> Option<&'static str> {
    let (piece, trail) = (position.piece_on(from)?, position.trail());
    let target = position.piece_on(to);
    let is_open = (attacks::between(from, to) & position.occupied()).is_empty();
    let reaches = match (piece.kind, target) {
        (_, Some(target)) => target.side != piece.side && position.attacks_from(from).has(to),
        (Kind::Pawn, None) => {
            let mut ahead = (1..=1 + i8::from(piece.unmoved))
                .map(|ranks| from.offset(0, ranks * piece.side.forward()));
            is_open
                && !piece.abilities.has(Ability::Drunkard)
                && ahead.any(|square| square == Some(to))
        }
        (_, None) => is_open && position.attacks_from(from).has(to),
    };
    let [by_pawn, by_king] = [Kind::Pawn, Kind::King].map(|kind| piece.kind == kind);
    let is_peace = target.is_some_and(|target| target.kind == Kind::Pawn)
        && (position.carriers(Ability::Pacifist) & (from.bit() | to.bit())).any();
    let objections = [
        (trail.scent.has(to), "Nothing may land in the fume"),
        (
            by_king && position.carriers(Ability::Spooky).has(to),
            "A king cannot take a spooky piece",
        ),
        (by_king && trail.shock.has(to), "Shock keeps the king off this turn"),
        (by_king && trail.shadow.has(to), "The king cannot step into shadow"),
        (by_pawn && trail.chivalry.has(to), "Chivalry keeps pawns off this turn"),
        (by_pawn && is_peace, "A pacifist and a pawn do not fight"),
        (by_king, "The king would be in check there"),
        (position.in_check(), "The king would still be in check"),
        (true, "That would expose the king"),
    ];
    objections.into_iter().find(|(applies, _)| reaches && *applies).map(|(_, text)| text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_names_the_cause() {
        for (text, tried, cause) in [
            ("3rk3/8/8/8/8/1N6/7P/4K3 b - - | b3=poi-scent scent=d4", "d8d4", Some("fume")),
            ("8/7p/4k3/3N4/8/8/7P/4K3 b - - | d5=spooky", "e6d5", Some("spooky")),
            ("4k3/8/8/2p5/3P4/8/8/4K3 w - - | c5=pacifist", "d4c5", Some("pacifist")),
            ("4k3/4r3/8/8/8/8/4B3/4K3 w - -", "e2d3", Some("expose")),
            ("4k3/4r3/8/8/8/8/P7/4K3 w - -", "a2a4", Some("still")),
            ("4k3/4r3/8/8/8/8/P7/4K3 w - -", "a2a5", None),
            ("4k3/8/8/8/8/8/P7/R3K3 w - - | a1=cannon", "a1a4", None),
        ] {
            let (position, [from, to]) = (
                text.parse().unwrap(),
                [&tried[..2], &tried[2..]].map(|it| Square::named(it).unwrap()),
            );
            let said = objection(&position, from, to);
            assert_eq!(said.is_some(), cause.is_some(), "{tried}");
            assert!(said.unwrap_or("").contains(cause.unwrap_or("")), "{tried}: {said:?}");
        }
    }
}
