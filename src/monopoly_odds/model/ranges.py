"""The values under `vary`, as people type them: a list, a range, or keys within keys."""

from collections.abc import Mapping
from decimal import Decimal, InvalidOperation
from typing import Any

from monopoly_odds.model.errors import suggestion
from monopoly_odds.model.limits import MAX_SCENARIOS
from monopoly_odds.model.values import InvalidError, shown, whole_number

_RANGE_KEYS = ("from", "to", "step")
_EXAMPLE = "as in {from: 50, to: 400, step: 50}."


def dotted(vary: Any) -> Any:
    """`deeds: {Boardwalk: {price: [...]}}` means the same as `deeds.Boardwalk.price: [...]`."""
    if not isinstance(vary, Mapping):
        return vary
    flat: dict[str, Any] = {}
    for key, held in vary.items():
        is_nested = isinstance(held, Mapping) and any(
            isinstance(below, Mapping | list | tuple) for below in held.values()
        )
        below = {f"{key}.{k}": v for k, v in dotted(held).items()} if is_nested else {key: held}
        for twice in below.keys() & flat.keys():
            raise InvalidError(f"'{twice}' is given twice.", key)
        flat |= below
    return flat


def listed_range(values: Any) -> Any:
    """A range's values, with both ends if the steps reach them. Anything else is left as it is."""
    if isinstance(values, range):
        return list(values[: MAX_SCENARIOS + 1])
    if not isinstance(values, Mapping):
        return [values] if isinstance(values, float) else values
    for key in values.keys() - set(_RANGE_KEYS):
        raise InvalidError(f"a range has no such key. {suggestion(key, _RANGE_KEYS)}", key)
    if not {"from", "to"} <= values.keys():
        raise InvalidError(f"a range needs 'from' and 'to', {_EXAMPLE}")
    first, last, step = (_number(values.get(key, 1), key) for key in _RANGE_KEYS)
    if not step:
        raise InvalidError("a step cannot be 0.", "step")
    if (count := int(abs((last - first) / step)) + 1) > MAX_SCENARIOS:
        raise InvalidError(f"makes {count:,} scenarios, above the limit of {MAX_SCENARIOS:,}.")
    if count == 1 and first != last:
        raise InvalidError(f"the range needs a 'step' no longer than itself, {_EXAMPLE}")
    step = abs(step).copy_sign(last - first)
    unit = "%" * any(str(values[end]).rstrip().endswith("%") for end in ("from", "to"))
    return [f"{(first + step * number).normalize():f}{unit}" for number in range(count)]


def _number(value: Any, key: str) -> Decimal:
    """Decimal, so that steps of 0.1 arrive exactly."""
    text = str(value).strip().strip("%$£€¥ ")
    try:
        number = Decimal(text if "." in text else whole_number(text))
        if number.is_finite() and abs(number.adjusted()) < 20:
            return number
    except (InvalidError, InvalidOperation):
        pass
    raise InvalidError(f"expected a number, not {shown(value)}.", key)
