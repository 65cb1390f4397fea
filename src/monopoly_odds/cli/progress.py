"""A progress bar in place of Snakemake's account of every job. Its log file still has that."""

import logging
import shutil
import sys
from pathlib import Path
from typing import Any

from snakemake.common import NOTHING_TO_BE_DONE_MSG
from snakemake.logging import logger
from tqdm import tqdm

_STEPS_WITHOUT_TERMINAL = 5
_BAR = "{percentage:3.0f}%|{bar:24}| {n}/{total} jobs, {elapsed}  {desc}"


class Progress(logging.Filter):
    """Takes over Snakemake's console once a run starts. Warnings and errors still get through."""

    def __init__(self, remote: bool) -> None:
        super().__init__()
        self._remote = remote
        self._bar: Any = None
        self._running: dict[int, str] = {}  # the message of each job
        self._said: set[str] = set()
        self._failed = False

    def install(self) -> None:
        """Attach to Snakemake's console handler when the run starts, as it exists only by then."""

        def attach(record: logging.LogRecord) -> bool:
            if _event(record) == "workflow_started":
                for handler in logger.handlers:
                    if handler.name == "DefaultStreamHandler":
                        handler.filters.insert(0, self)
            return not str(record.msg).startswith("Assuming unrestricted shared filesystem")

        logger.addFilter(attach)

    def filter(self, record: Any) -> bool:
        event = _event(record)
        if event == "run_info" and self._bar is None:
            columns, lines = shutil.get_terminal_size()  # tqdm draws nothing if it finds no size
            self._bar = tqdm(
                total=record.stats["total"],
                bar_format=_BAR,
                disable=None,
                ncols=columns - 1,
                nrows=lines,
            )
        elif event == "job_info":
            self._running[record.jobid] = record.rule_msg or ""
            self._describe()
        elif event == "job_finished":
            self._running.pop(record.job_id, None)
        elif event == "progress":
            self._advance(record.done, record.total)
        elif event in ("job_error", "group_error"):
            self._report_failure(record)
        elif record.levelno >= logging.WARNING:
            self._report_trouble(record.getMessage())
        elif str(record.msg).startswith((NOTHING_TO_BE_DONE_MSG, "Terminating", "Will exit")):
            self._say(record.msg)
        return False

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()

    def _describe(self) -> None:
        if self._bar is not None:
            self._bar.set_description_str(next(reversed(self._running.values()), ""))

    def _advance(self, done: int, total: int) -> None:
        steps = _STEPS_WITHOUT_TERMINAL
        if not self._bar.disable:
            self._bar.update(done - self._bar.n)
            self._describe()
        elif done * steps // total > (done - 1) * steps // total:
            self._say(f"{done} of {total} jobs done")
        if done == total:
            self.close()

    def _report_failure(self, record: Any) -> None:
        """Name the failed job and its log. A local job has printed its own error already; a
        cluster job's is copied from the log."""
        self._failed = True
        is_group = _event(record) == "group_error"
        logs = [
            name.removesuffix(" (in storage)")
            for name in (record.aux_logs if is_group else record.log)
        ]
        for log in filter(Path.is_file, map(Path, logs if self._remote else ())):
            for line in log.read_text(errors="replace").splitlines():
                if line.startswith("error: "):
                    self._say(line)
        if not getattr(record, "indent", False):  # a group is reported once, as a whole
            what = f"group {record.groupid}" if is_group else f"rule {record.rule_name}"
            self._say(f"A job of the {what} failed. See {' and '.join(logs)}.")

    def _report_trouble(self, text: str) -> None:
        """Pass on a warning or error, unless it follows a failed job, which it would restate."""
        if not self._failed and "CalledProcessError" not in text:
            self._say(text)

    def _say(self, text: str) -> None:
        if text not in self._said:
            self._said.add(text)
            tqdm.write(text, file=sys.stderr)


def _event(record: logging.LogRecord) -> str:
    return str(getattr(record, "event", ""))
