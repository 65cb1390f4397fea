from monopoly_odds.deeds.changes import apply_changes
from monopoly_odds.deeds.clean import clean
from monopoly_odds.deeds.formats.grid import Scraped
from monopoly_odds.pipeline.job import log, running

with running(snakemake) as job:
    table = Scraped.from_json(job["table"].load())
    cleaned = clean(table, job["board"], job["columns"], bool(job["fill"]))
    cleaned = apply_changes(cleaned, job["scenario"])
    for note in cleaned.notes:
        log.info("%s: %s", note.level, note.text)
    job.save(cleaned)
