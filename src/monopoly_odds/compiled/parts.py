"""`part`: for a kernel that is made of a hundred small functions.

Numba optimises each function, and makes machine code for it, together with all that it calls. So
a function eight calls deep is compiled eight times. A part is only translated to LLVM's language,
and the kernel optimises them all together, once.

A part stays a plain Python function too, so the same source also runs without the compiler.
"""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any, TypeVar, cast

from llvmlite import binding
from numba import types
from numba.core import codegen, compiler, registry

from monopoly_odds.compiled.primitives import primitive

F = TypeVar("F", bound=Callable[..., Any])
_APART: set[Callable[..., Any]] = set()  # the parts that are not inlined


def part(function: F) -> F:
    """Let compiled code call `function`, inlined and by position. It cannot allocate."""
    _register(function, lambda arguments: function)
    return function


def apart(function: F) -> F:
    """A part that is never inlined, because it is long or has many callers."""
    _APART.add(function)
    return part(function)


def only_with(field: str) -> Callable[[F], F]:
    """A part that answers yes or no, for records that have this field. With another record as its
    first argument it answers no, and neither it nor what it calls is compiled."""

    def decorate(function: F) -> F:
        @wraps(function)
        def guarded(record: Any, *others: Any) -> Any:
            return hasattr(record, field) and function(record, *others)

        _register(guarded, lambda given: function if field in given[0].target.fields else None)
        return cast(F, guarded)

    return decorate


def unless_in_python(stand_in: Callable[..., Any]) -> Callable[[F], F]:
    """A part for which plain Python calls `stand_in`, such as a kernel that does the same."""

    def decorate(function: F) -> F:
        _register(stand_in, lambda arguments: function)
        return cast(F, stand_in)

    return decorate


def _register(name: Any, source: Callable[[Any], Callable[..., Any] | None]) -> None:
    """Compile calls to `name` from the function that `source` gives for the arguments' types."""

    def signature(*arguments: Any) -> Any:
        function = source(arguments)
        return _translate(function, arguments).signature if function else types.boolean(*arguments)

    def call(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        if (function := source(signature.args)) is None:
            return context.get_constant(types.boolean, False)
        translated = _translate(function, signature.args)
        context.active_code_library.add_linking_library(translated.library)
        return context.call_internal(builder, translated.fndesc, signature, values)

    primitive(signature, call)(name)


@cache
def _translate(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    flags = compiler.Flags()
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
    flags.no_rewrites = True
    flags.error_model = "numpy"
    typing, target = registry.cpu_target.typing_context, registry.cpu_target.target_context
    library = _Unoptimised(target.codegen(), function.__name__)
    result = compiler.compile_extra(typing, target, function, arguments, None, flags, {}, library)
    code = library.get_function(result.fndesc.mangled_name)
    code.add_function_attribute("noinline" if function in _APART else "alwaysinline")
    return result


class _Unoptimised(codegen.JITCodeLibrary):  # type: ignore[misc]
    """One part's code, kept as it is until a kernel asks for it."""

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def finalize(self) -> None:
        self._finalized = True

    def _get_module_for_linking(self) -> Any:
        """This part and all that it calls. Hiding the others lets LLVM inline them freely."""
        module = self._final_module.clone()
        own = {function.name for function in module.functions if not function.is_declaration}
        for library in self._called({}):
            is_part = isinstance(library, _Unoptimised)
            code = library._final_module if is_part else library._get_module_for_linking()
            module.link_in(code, preserve=True)
        for function in module.functions:
            if not function.is_declaration:
                is_own = function.name in own
                function.linkage = binding.Linkage["linkonce_odr" if is_own else "internal"]
        return module

    def _called(self, found: dict[Any, None]) -> dict[Any, None]:
        for library in self._linking_libraries:
            if library not in found:
                found[library] = None
                if isinstance(library, _Unoptimised):
                    library._called(found)
        return found
