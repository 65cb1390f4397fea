"""The kernel of every model but `ideal`: games from Go, in which the players share real decks."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from monopoly_odds.compiled.jit import helper, kernel
from monopoly_odds.compiled.sfc64 import State, below, step
from monopoly_odds.model.limits import MAX_DECK_CARDS, MAX_DECKS, MAX_PLAYERS
from monopoly_odds.simulation.track import MOVED_ON, ROLL_AGAIN, TURN_OVER, Track

_HALF = np.uint64(32)
_NOBODY = -1

GAME_STATE = np.dtype(
    [
        ("tokens", np.uint16, (MAX_PLAYERS,)),
        ("cards_held", np.int64, (MAX_PLAYERS,)),
        # Each deck is a ring: cards leave at `top` and return at `bottom`.
        ("rings", np.uint8, (MAX_DECKS, MAX_DECK_CARDS)),
        ("top", np.int64, (MAX_DECKS,)),
        ("bottom", np.int64, (MAX_DECKS,)),
        ("holder", np.int8, (MAX_DECKS, MAX_DECK_CARDS)),
    ],
    align=True,
)


class Play(NamedTuple):
    players: int
    rounds: int
    games: int  # in a batch
    decks_cycle: bool  # if not, each draw is at random from the cards that nobody holds
    cards_are_held: bool  # if not, a jail card goes straight back


@helper
def _set_up(track: Track, game: np.void, shuffles: State) -> None:
    for player in range(MAX_PLAYERS):
        game["tokens"][player] = 0
        game["cards_held"][player] = 0
    for deck in range(len(track.deck_sizes)):
        ring = game["rings"][deck]
        for card in range(track.deck_sizes[deck]):
            place = below(shuffles, card + 1)
            ring[card] = ring[place]
            ring[place] = card
            game["holder"][deck, card] = _NOBODY
        game["top"][deck], game["bottom"][deck] = 0, track.deck_sizes[deck]


@helper
def _put_back(game: np.void, deck: int, card: int) -> None:
    game["rings"][deck, game["bottom"][deck] % MAX_DECK_CARDS] = card
    game["bottom"][deck] += 1


@helper
def _draw(track: Track, play: Play, game: np.void, deck: int, player: int, shuffles: State) -> int:
    ring, top = game["rings"][deck], game["top"][deck]
    left = game["bottom"][deck] - top
    if left == 0:
        return 0  # only jail cards can be missing, so this deck has no other kind: nothing happens
    chosen = top if play.decks_cycle else top + below(shuffles, left)
    card: int = ring[chosen % MAX_DECK_CARDS]
    ring[chosen % MAX_DECK_CARDS] = ring[top % MAX_DECK_CARDS]
    game["top"][deck] += 1
    if play.cards_are_held and track.is_jail_card[deck, card]:
        game["holder"][deck, card] = player
        game["cards_held"][player] += 1
    else:
        _put_back(game, deck, card)
    return card


@helper
def _use_jail_card(track: Track, game: np.void, player: int) -> None:
    for deck in range(len(track.deck_sizes)):
        for card in range(track.deck_sizes[deck]):
            if game["holder"][deck, card] == player:
                game["holder"][deck, card] = _NOBODY
                game["cards_held"][player] -= 1
                _put_back(game, deck, card)
                return


@helper
def _play_game(
    track: Track,
    play: Play,
    game: np.void,
    dice: State,
    shuffles: State,
    arrivals: NDArray[np.int64],
) -> None:
    falls = np.uint64(len(track.throws))
    a, b, c, counter = dice[0], dice[1], dice[2], dice[3]
    for _ in range(play.rounds):
        for player in range(play.players):
            node, action = game["tokens"][player], ROLL_AGAIN
            while action != TURN_OVER:
                if action == ROLL_AGAIN:
                    bits, a, b, c, counter = step(a, b, c, counter)
                    throw = track.throws[(bits >> _HALF) * falls >> _HALF]
                    pays = node == track.fine_node and game["cards_held"][player] > 0
                    if pays and track.pays_fine[throw]:
                        _use_jail_card(track, game, player)
                    node = track.following[node, throw]
                elif action == MOVED_ON:
                    node = track.following[node, 0]
                else:
                    node = track.following[node, _draw(track, play, game, action, player, shuffles)]
                arrivals[node] += 1
                action = track.action[node]
            game["tokens"][player] = node
    dice[0], dice[1], dice[2], dice[3] = a, b, c, counter


@kernel
def play_games(
    track: Track,
    play: Play,
    games: NDArray[np.void],
    dice: State,
    shuffles: State,
    counts: NDArray[np.int64],
) -> None:
    """Fill each row of `counts` with one batch's arrivals at each node.

    `games` is working space: an array of one GAME_STATE.
    """
    for batch in range(len(counts)):
        for _ in range(play.games):
            _set_up(track, games[0], shuffles)
            _play_game(track, play, games[0], dice, shuffles, counts[batch])
