from monopoly_odds.pipeline.job import running, without_pandas
from monopoly_odds.files.export import parquet_to_csv

without_pandas()
with running(snakemake):
    for table, csv in zip(snakemake.input.tables, snakemake.output.tables, strict=True):
        parquet_to_csv(table, csv)
