"""What the page says about the run that made it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.metadata import version

import yaml

from monopoly_odds.model.config import Config

_LIBRARIES = ("numpy", "numba", "pandas", "pyarrow", "pydantic", "matplotlib", "snakemake")


@dataclass(frozen=True)
class Provenance:
    seed: int
    versions: Mapping[str, str]
    config: str


def provenance(config: Config) -> Provenance:
    versions = {name: version(name) for name in ("monopoly-odds", *_LIBRARIES)}
    return Provenance(config.seed, versions, config_text(config))


def config_text(config: Config) -> str:
    """The merged config, less what does not bear on the results. Pages get shared, so a URL loses
    its password and its query, where tokens travel."""
    used = config.model_dump(mode="json", exclude_unset=True, exclude={"output", "refresh"})
    used["scenarios"] = {name: used["scenarios"][name] for name in config.sweep.scenarios}
    editions = (scenario["edition"] for scenario in used["scenarios"].values())
    used["editions"] = {name: used["editions"][name] for name in editions}
    for edition in used["editions"].values():
        for key in edition.keys() & {"board", "deeds"}:
            if "://" in edition[key]:
                edition[key] = re.sub(r"(?<=://)[^/]*@|[?#].*", "", edition[key])
    return yaml.safe_dump(used, sort_keys=False, allow_unicode=True, default_flow_style=None)
