//! What the player is told of each ability, and a position that shows it.

use pentacade_chess_board::Ability;

pub struct Lore {
    pub meaning: &'static str,
    /// As position text.
    pub example: &'static str,
    /// The move that is made in the example first, if any.
    pub opening: &'static str,
}

const fn lore(meaning: &'static str, example: &'static str, opening: &'static str) -> Lore {
    Lore { meaning, example, opening }
}

/// In the order of [`Ability::ALL`].
#[rustfmt::skip]
pub static LORE: [Lore; Ability::COUNT] = [
    lore("Also captures by jumping over exactly one piece, friend or foe, along its own lines.",
         "4k3/3q4/8/3p4/8/3R1P1n/8/4K3 w - - | d3=cannon", ""),
    lore("Also steps one square in any direction, like a king.",
         "4k3/7p/8/8/3N4/8/7P/4K3 w - - | d4=sneaker", ""),
    lore("Also leaps like a knight.",
         "4k3/7p/8/8/3B4/8/7P/4K3 w - - | d4=leaper", ""),
    lore("Also slides along diagonals, like a bishop.",
         "4k3/7p/8/8/3N4/8/7P/4K3 w - - | d4=shifty", ""),
    lore("Also slides along ranks and files, like a rook.",
         "4k3/7p/8/8/3B4/8/7P/4K3 w - - | d4=ruthless", ""),
    lore("Leaps like a knight, and may keep leaping the same way while it lands on empty squares.",
         "6k1/7p/8/8/8/8/1N5P/4K3 w - - | b2=rider", ""),
    lore("May shoot any piece that it could capture, and stay where it is.",
         "4k3/8/2p5/3r4/8/1B6/7P/4K3 w - - | b3=ranger", ""),
    lore("The enemy king can never capture it.",
         "8/7p/4k3/3N4/8/8/7P/4K3 b - - | d5=spooky", ""),
    lore("For a turn after it moves, the enemy king cannot capture it.",
         "8/7p/4k3/8/8/2N5/7P/4K3 w - - | c3=shock", "c3d5"),
    lore("For a turn after it moves, enemy pawns cannot capture it.",
         "4k3/8/2p1p3/8/8/2N5/7P/4K3 w - - | c3=chivalry", "c3d5"),
    lore("Captures an enemy that has just moved by going to the square it left. Kings are safe.",
         "4k3/8/8/3r4/8/1B6/6P1/4K3 b - - | b3=nostalgic", "d5h5"),
    lore("Poisons the square it leaves: for a turn, no enemy may land there.",
         "3rk3/8/8/8/3N4/8/7P/4K3 w - - | d4=poi-scent", "d4b3"),
    lore("For a turn after it moves, the enemy king cannot step where it attacked before.",
         "8/7p/4k3/8/8/8/8/3RK3 w - - | d1=shadow", "d1a1"),
    lore("Moves and captures straight ahead only.",
         "4k3/8/8/2ppp3/3P4/8/8/4K3 w - - | d4=charger", ""),
    lore("Moves diagonally forward and captures straight ahead: a pawn the wrong way round.",
         "4k3/8/8/3p4/3P4/8/8/4K3 w - - | d4=drunkard", ""),
    lore("Moves and captures ahead or sideways, but not diagonally.",
         "4k3/8/8/3p4/3Pp3/8/8/4K3 w - - | d4=soldier", ""),
    lore("Both moves and captures ahead or diagonally forward.",
         "4k3/8/8/3p4/3P4/8/8/4K3 w - - | d4=sergeant", ""),
    lore("Moves and captures ahead, diagonally forward or sideways.",
         "4k3/8/8/3p4/3Pp3/8/8/4K3 w - - | d4=berserker", ""),
    lore("May go two squares on any move, not just its first.",
         "4k3/7p/8/8/3P4/8/8/4K3 w - - | d4=coward", ""),
    lore("Its own side may capture it, to open a line or make room.",
         "4k3/7p/8/8/3P4/8/8/3RK3 w - - | d4=expendable", ""),
    lore("Promotes a rank early.",
         "7k/7p/3P4/8/8/8/8/4K3 w - - | d6=eagle", ""),
    lore("Neither captures enemy pawns nor is captured by them.",
         "4k3/8/8/2p1n3/3P4/8/8/4K3 w - - | d4=pacifist", ""),
    lore("May start the game one rank ahead, and still go two squares at first.",
         "4k3/7p/8/8/8/3P4/8/4K3 w - - | d3=explorer+unmoved", ""),
    lore("May start the game up to four ranks ahead, and still go two squares at first.",
         "4k3/7p/8/3P4/8/8/8/4K3 w - - | d5=pioneer+unmoved", ""),
    lore("Its back rank may start the game in any order.",
         "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/NRKBBQRN w KQkq - | c1=commander", ""),
    lore("Attacks the enemy king along an open file.",
         "8/p7/2k5/8/8/8/3K3P/8 b - - | d2=grimace", ""),
    lore("Attacks the enemy king along an open file or rank.",
         "8/p7/8/2k5/6K1/8/7P/8 b - - | g4=abomination", ""),
    lore("If it is mated, but its side could give check in return, the game is a draw.",
         "4r1k1/5ppp/8/8/R7/8/5PPP/6K1 b - - | g1=barterer", "e8e1"),
    lore("Its side may pass a turn, unless it is in check.",
         "8/8/8/3pK3/2kP4/8/8/8 w - - | e5=sluggard", ""),
    lore("When in check, its side gets two moves. Giving check ends the turn.",
         "4r1k1/8/8/8/8/8/7P/4K3 w - - | e1=panic", "e1d2"),
    lore("Its side gets two moves every turn. Giving check ends the turn.",
         "4k3/8/8/3q4/8/8/7P/1N2K3 w - - | e1=rapid", "b1c3"),
    lore("May castle out of check and through it, but not into it.",
         "4r1k1/8/8/8/8/8/8/4K2R w K - | e1=stubborn", ""),
    lore("Castles at any time, even in check, with any rook that it sees over two or more empty squares.",
         "6k1/7p/3R4/8/8/8/3K3R/8 w - - | d2=ghost", ""),
];
