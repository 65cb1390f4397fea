"""Lanes: a short row of 32-bit floats that compiled code keeps in vector registers.

`load(row)` reads one from a record and `store(row, lanes)` writes it back. Lanes add, subtract,
multiply and divide with lanes of the same length or with a number. No operation is fused or
reordered, so every processor gives the same bits, and so does NumPy without the compiler.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from llvmlite import ir
from numba import extending, types
from numba.core import cgutils, imputils
from numba.core.typing import templates
from numpy.typing import NDArray

from monopoly_odds.compiled.primitives import primitive
from monopoly_odds.compiled.records import tag

Lanes: TypeAlias = NDArray[Any]
_INDEX = ir.IntType(32)


class _Lanes(types.Type):  # type: ignore[misc]
    def __init__(self, count: int) -> None:
        self.vector = ir.VectorType(ir.FloatType(), count)
        super().__init__(f"lanes{count}")


@extending.register_model(_Lanes)
class _Model(extending.models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: _Lanes) -> None:
        super().__init__(manager, kind, kind.vector)


def _load(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    address = builder.bitcast(values[0], signature.return_type.vector.as_pointer())
    lanes = builder.load(address, align=4)
    tag(builder, lanes, signature.args[0].field)
    return lanes


@primitive(lambda row: _Lanes(row.target.nitems)(row), _load)
def load(row: Any) -> Lanes:
    return np.frombuffer(row, np.float32).copy()


def _store(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    kind = _Lanes(signature.args[0].target.nitems)
    lanes = _as_lanes(context, builder, values[1], signature.args[1], kind)
    address = builder.bitcast(values[0], kind.vector.as_pointer())
    tag(builder, builder.store(lanes, address, align=4), signature.args[0].field)
    return context.get_dummy_value()


@primitive(lambda row, value: types.none(row, value), _store)
def store(row: Any, value: Lanes | float) -> None:
    np.frombuffer(row, np.float32)[:] = value


def _as_lanes(context: Any, builder: Any, value: Any, given: Any, wanted: _Lanes) -> Any:
    """A number goes into every lane."""
    if isinstance(given, _Lanes):
        return value
    number = context.cast(builder, value, given, types.float32)
    one = builder.insert_element(wanted.vector(ir.Undefined), number, _INDEX(0))
    return _shuffled(builder, one, [0] * wanted.vector.count)


def _shuffled(builder: Any, lanes: Any, places: Any) -> Any:
    return builder.shuffle_vector(lanes, lanes, ir.VectorType(_INDEX, len(places))(list(places)))


def _pair(*arguments: Any) -> Any:
    kinds = {argument for argument in arguments if isinstance(argument, _Lanes)}
    return kinds.pop()(*arguments) if len(kinds) == 1 else None


def _lane_by_lane(operation: Callable[[Any, Any, Any], Any]) -> Callable[..., Any]:
    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        pairs = zip(values, signature.args, strict=True)
        both = [_as_lanes(context, builder, *pair, signature.return_type) for pair in pairs]
        return operation(builder, *both)

    return lower


class _ArithmeticTyping(templates.AbstractTemplate):  # type: ignore[misc]
    def generic(self, arguments: Any, keywords: Any) -> Any:
        return _pair(*map(types.unliteral, arguments))


for _operator, _instruction in (
    (operator.add, ir.IRBuilder.fadd),
    (operator.sub, ir.IRBuilder.fsub),
    (operator.mul, ir.IRBuilder.fmul),
    (operator.truediv, ir.IRBuilder.fdiv),
):
    templates.infer_global(_operator)(_ArithmeticTyping)
    for _kinds in ((_Lanes, _Lanes), (_Lanes, types.Number), (types.Number, _Lanes)):
        imputils.lower_builtin(_operator, *_kinds)(_lane_by_lane(_instruction))


def _choosing(comparison: str) -> Callable[..., Any]:
    return _lane_by_lane(
        lambda b, one, two: b.select(b.fcmp_ordered(comparison, one, two), one, two)
    )


@primitive(_pair, _choosing(">"))
def at_least(lanes: Lanes, least: Lanes | float) -> Lanes:
    return np.maximum(lanes, least)


@primitive(_pair, _choosing("<"))
def at_most(lanes: Lanes, most: Lanes | float) -> Lanes:
    return np.minimum(lanes, most)


def _root(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    vector = signature.return_type.vector
    kind, name = ir.FunctionType(vector, [vector]), f"llvm.sqrt.v{vector.count}f32"
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), values)


@primitive(_pair, _root)
def root(lanes: Lanes) -> Lanes:
    return np.sqrt(lanes)


def _total(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    (lanes,) = values
    while (count := lanes.type.count) > 1:
        low, high = range(count // 2), range(count // 2, count)
        lanes = builder.fadd(_shuffled(builder, lanes, low), _shuffled(builder, lanes, high))
    return builder.fpext(builder.extract_element(lanes, _INDEX(0)), ir.DoubleType())


@primitive(lambda lanes: types.float64(lanes), _total)
def total(lanes: Lanes) -> float:
    """The sum of a power of two of lanes, found by adding halves."""
    while len(lanes) > 1:
        lanes = lanes[: len(lanes) // 2] + lanes[len(lanes) // 2 :]
    return float(lanes[0])
