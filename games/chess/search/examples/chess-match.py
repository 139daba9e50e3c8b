"""Plays `pentacade uci` against a limited Stockfish, and fails unless it scores half.

`make chess-match` runs it. python-chess is the referee: an illegal move or a crash ends the match.
"""

import argparse
import os
import sys
from concurrent.futures import ThreadPoolExecutor

import chess
import chess.engine

LIMIT = chess.engine.Limit(time=0.1)
# A tenth of a second fills no more, and a small table stays in the cache.
OUR_OPTIONS = {"Hash": 4}
RIVAL_OPTIONS = {"UCI_LimitStrength": True, "UCI_Elo": 2400, "Threads": 1, "Hash": 16}
OPENING_PLIES = 6
# An opening is kept if Stockfish, at full strength, finds it this near to even.
MAX_OPENING_LEAD = 70


def openings(stockfish: str, count: int) -> list[chess.Board]:
    """Distinct, even positions: a number's digits choose among Stockfish's three best moves."""
    found: dict[str, chess.Board] = {}
    with chess.engine.SimpleEngine.popen_uci(stockfish) as judge:
        for number in range(3**OPENING_PLIES):
            board = chess.Board()
            for ply in range(OPENING_PLIES):
                lines = judge.analyse(board, chess.engine.Limit(depth=6), multipv=3)
                line = lines[number // 3**ply % len(lines)]
                board.push(line["pv"][0])
            if abs(line["score"].white().score(mate_score=10_000)) <= MAX_OPENING_LEAD:
                found[board.epd()] = board
            if len(found) == count:
                return list(found.values())
    sys.exit(f"there are only {len(found)} openings")


def play(pentacade: str, stockfish: str, opening: chess.Board, ours: chess.Color) -> float:
    """Our share of the point from one game, played to its end."""
    board = opening.copy()
    with (
        chess.engine.SimpleEngine.popen_uci([pentacade, "uci"]) as engine,
        chess.engine.SimpleEngine.popen_uci(stockfish) as rival,
    ):
        engine.configure(OUR_OPTIONS)
        rival.configure(RIVAL_OPTIONS)
        while not (board.is_game_over() or board.is_repetition() or board.is_fifty_moves()):
            move = (engine if board.turn == ours else rival).play(board, LIMIT).move
            if move is None or not board.is_legal(move):
                raise chess.IllegalMoveError(f"{move} in {board.fen()}")
            board.push(move)
    return float(board.turn != ours) if board.is_checkmate() else 0.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pentacade")
    parser.add_argument("stockfish")
    parser.add_argument("--pairs", type=int, default=100, help="openings, each played both ways")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="games at a time")
    given = parser.parse_args()
    if given.pairs < 1 or given.jobs < 1:
        parser.error("--pairs and --jobs must be at least 1")

    games = [(board, side) for board in openings(given.stockfish, given.pairs) for side in chess.COLORS]
    points: list[float] = []
    with ThreadPoolExecutor(given.jobs) as pool:
        for point in pool.map(lambda game: play(given.pentacade, given.stockfish, *game), games):
            points.append(point)
            tally = f"+{points.count(1)} ={points.count(0.5)} -{points.count(0)}"
            print(f"{len(points)} games: {tally}, {sum(points) / len(points):.1%}", flush=True)
    if 2 * sum(points) < len(points):
        sys.exit("missed: the target is 50%")


if __name__ == "__main__":
    main()
