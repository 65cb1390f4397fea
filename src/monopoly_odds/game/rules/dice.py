"""Throwing the dice."""

from typing import Any

from monopoly_odds.compiled.parts import apart, only_with, part
from monopoly_odds.compiled.sfc64 import below
from monopoly_odds.game.events import Event, note
from monopoly_odds.game.legal import Fault, require
from monopoly_odds.game.record.codes import Act, Need
from monopoly_odds.game.record.state import NONE, Dice, Game, Player
from monopoly_odds.game.tape import entry_for, is_running, is_told, mark, tells_chance
from monopoly_odds.model.movement import SPEED_FACES


@part
def throw(game: Game, player: Player, dice: Dice, need: Need) -> tuple[int, int, bool]:
    """The total, the first die, and whether the throw counts as a double."""
    total, die, is_double = dice.next.total + 0, dice.next.first + 0, dice.next.is_double
    shake(game, dice)
    if len(game.script) and game.script_next < game.script_stop:
        scripted = game.script[game.script_next]
        total, die, is_double = scripted.total + 0, scripted.first + 0, scripted.is_double
        game.script_next += 1
    if _is_taped(game, player, need, total, die, is_double):
        total, die, is_double = game.thrown.total + 0, game.thrown.first + 0, game.thrown.is_double
    note(game, Event.ROLL, player.seat, NONE, is_double + 0, total)
    return total, die, is_double


@part
def shake(game: Game, dice: Dice) -> None:
    """Each throw is drawn one ahead, so that the processor need not wait for it."""
    dice.next = game.throws[below(dice.stream, game.throw_count)]


@part
def throw_speed_die(game: Game, player: Player) -> int:
    """It has a stream of its own, so the white dice fall the same with it and without."""
    face = SPEED_FACES[below(player.speed_die, len(SPEED_FACES))]
    if len(game.script) and game.script_next and game.script[game.script_next - 1].face:
        face = game.script[game.script_next - 1].face + 0
    if _is_face_taped(game, player, face):
        face = game.thrown.face + 0
    note(game, Event.SPEED_DIE, player.seat, NONE, NONE, face)
    return face


@only_with("tape")
def _is_taped(game: Game, player: Player, need: Need, total: int, die: int, double: bool) -> bool:
    """If a tape is running, leave the throw that counts in `game.thrown`."""
    if not is_running(game):
        return False
    game.thrown.total, game.thrown.first, game.thrown.is_double = total, die, double
    _tape_throw(game, player, need)
    return True


@apart
def _tape_throw(game: Game, player: Player, need: Need) -> None:
    """An entry with no total lets the game's own dice fall. Only the Speed Die's rules look at a
    single die, so without them the tape does not hold it."""
    if tells_chance(game) or (need == Need.THROW and is_told(game, player)):
        entry = entry_for(game, need, player.seat, Act.THROW, Act.DOUBLE)
        number = 0
        while entry.amount and not _shows(game, game.throws[number], entry):
            number += 1
            require(game, Fault.LEGAL if number < game.throw_count else Fault.IMPOSSIBLE)
        if entry.amount:
            game.thrown = game.throws[number]
    act = Act.THROW.value + game.thrown.is_double
    die = game.thrown.first * game.rules.speed_die + 0
    mark(game, need, act, player.seat, NONE, die, game.thrown.total + 0)


@part
def _shows(game: Game, throw: Any, entry: Any) -> bool:
    is_same = (throw.total == entry.amount) & (throw.is_double == (entry.act == Act.DOUBLE))
    return bool(is_same and (throw.first == entry.subject or not game.rules.speed_die))


@only_with("tape")
def _is_face_taped(game: Game, player: Player, face: int) -> bool:
    if not is_running(game):
        return False
    if tells_chance(game):
        face = entry_for(game, Need.SPEED_DIE, player.seat, Act.SPEED_DIE, Act.SPEED_DIE).amount
    game.thrown.face = face
    mark(game, Need.SPEED_DIE, Act.SPEED_DIE.value, player.seat, NONE, 0, face)
    return True
