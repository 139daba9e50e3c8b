//! What the evaluation counts. Ranks are counted from 0, at the side's own end.

macro_rules! terms {
    ($($(#[$meaning:meta])* $term:ident,)*) => {
        /// A table of weights.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Term { $($(#[$meaning])* $term),* }

        impl Term {
            /// Every term, in order.
            pub const ALL: &[Self] = &[$(Self::$term),*];
        }
    };
}

terms! {
    /// A piece, by kind.
    Material,
    /// A piece, by kind, rank, and file from the edge.
    Placement,
    /// An ability, and the kind of its carrier.
    Ability,
    /// Having the move.
    Tempo,
    /// A knight, by the squares it reaches that no enemy pawn attacks.
    KnightMobility,
    /// The same of a bishop.
    BishopMobility,
    /// The same of a rook.
    RookMobility,
    /// The same of a queen.
    QueenMobility,
    /// For a piece, each pawn of its side, by kind.
    WithPawns,
    /// For a piece, each step from its king, by kind.
    FromOwnKing,
    /// The same from the enemy king.
    FromEnemyKing,
    /// An attacked square that the enemy attacks too, but does not command.
    Contested,
    /// An attacked square in the enemy's half that no pawn guards.
    Space,
    /// Bishops on both colours.
    BishopPair,
    /// For a bishop, each pawn of its side on its colour.
    BishopPawns,
    /// A rook on a file without pawns of its side: with enemy ones, or with none.
    RookFile,
    /// A knight or a bishop that a pawn guards and no pawn can chase.
    Outpost,
    /// A knight or a bishop just behind a pawn.
    BehindPawn,
    /// A pawn with none of its side on the next files: behind an enemy pawn, or not.
    Isolated,
    /// A pawn that its neighbours have left behind: the same.
    Backward,
    /// A pawn behind another of its side.
    Doubled,
    /// A pawn that a pawn guards, by rank.
    Guarded,
    /// A pawn beside another, by rank.
    Abreast,
    /// A pawn with a neighbour and no enemy on its file, but not yet a passer, by rank.
    Candidate,
    /// A pawn that no pawn can stop, by rank.
    Passer,
    /// One with a piece in front of it, by rank.
    BlockedPasser,
    /// One whose next square is empty and safe, by rank.
    FreePasser,
    /// For each rank beyond the third of a passer, how far its king is from its next square.
    PasserEscort,
    /// The same of the enemy king.
    PasserPursuit,
    /// For each such rank, a way to promotion that the enemy does not hold.
    ClearPath,
    /// For each such rank, a rook behind it: its own side's, or the enemy's.
    RookBehind,
    /// A passer that the enemy has only a king to catch, and that too far off.
    Runaway,
    /// An enemy that a pawn attacks, by whether its attacker has the move, and kind.
    PawnThreat,
    /// The same for a knight or bishop.
    MinorThreat,
    /// The same for a rook.
    RookThreat,
    /// The same for any attack on an enemy without a guard.
    Hanging,
    /// A piece that a safe step of a pawn would attack.
    PushThreat,
    /// The king's nearest pawn on a file: by whether that is its own, and 1 + ranks ahead, or 0.
    Shelter,
    /// The same for the enemy's pawns.
    Storm,
    /// The danger to the enemy king, by whether there is a queen, and its sum.
    Danger,
    /// An attacked square near it that at most its king or queen guards, by whether there is a queen.
    WeakSquare,
    /// A safe check, by kind.
    SafeCheck,
    /// A square off its back rank that the enemy king sees, by whether there is a queen.
    OpenLines,
}
