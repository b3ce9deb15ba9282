"""A bot to start from. It looks two moves ahead, and keeps as many stones as it can.

It knows no rules: it asks `hus engine` for the legal moves and their results. To try it:

    hus match "ugi:python3 examples/starter_bot.py" greedy --games 20

If hus is not on the path, give its path after the name of this file.
"""

import subprocess
import sys

DEPTH = 2
WIN = 1000

hus = sys.argv[1] if len(sys.argv) > 1 else "hus"
referee = subprocess.Popen([hus, "engine"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def ask(commands: str, last_word: str) -> list[str]:
    """Sends commands to the referee, and returns its lines up to one that starts with `last_word`."""
    assert referee.stdout
    print(commands, file=referee.stdin, flush=True)
    lines: list[str] = []
    while not lines or not lines[-1].startswith(last_word):
        lines.append(next(referee.stdout).strip())
    return lines


def query(game: str, what: str) -> list[str]:
    return ask(f"{game}\nquery {what}", "response")[-1].split()[1:]


def evaluate(game: str) -> int:
    """How good the game is for the side to move. Start here to make the bot stronger."""
    board, turn = query(game, "position")[:2]
    d, c, b, a = ([int(stones) for stones in row.split(",")] for row in board.split("/"))
    souths_lead = sum(a + b) - sum(c + d)
    return souths_lead if turn == "s" else -souths_lead


def search(game: str, depth: int) -> tuple[int, str]:
    """Returns the score for the side to move, and its best move."""
    moves = query(game, "moves")
    if not moves:
        return (0 if query(game, "result") == ["draw"] else -WIN - depth), "none"
    if depth == 0:
        return evaluate(game), "none"
    return max((-search(f"{game} {move}", depth - 1)[0], move) for move in moves)


game = "position startpos moves"
for line in map(str.strip, sys.stdin):
    if line == "ugi":
        options = [said for said in ask(line, "ugiok") if said.startswith("option")]
        print("id name Starter bot", *options, "ugiok", sep="\n", flush=True)
    elif line == "isready":
        print(ask(line, "readyok")[-1], flush=True)
    elif line.startswith("setoption"):
        print(line, file=referee.stdin)
    elif line.startswith("position"):
        game = line if "moves" in line else f"{line} moves"
    elif line.startswith("go"):
        score, move = search(game, DEPTH)
        print(f"info score cp {score}\nbestmove {move}", flush=True)
    elif line == "quit":
        break
