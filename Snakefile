# monopoly-odds: from title deeds and rules to Parquet tables and a report.
# config/config.yaml says what runs, docs/running.md lists the targets, and
# workflow/rules/common.smk says how to read the rules.

from snakemake.utils import min_version

min_version("9.27")


report: "workflow/captions/workflow.rst"


include: "workflow/rules/common.smk"
include: "workflow/rules/deeds.smk"
include: "workflow/rules/exact.smk"
include: "workflow/rules/simulation.smk"
include: "workflow/rules/games.smk"
include: "workflow/rules/experiments.smk"
include: "workflow/rules/search.smk"
include: "workflow/rules/claims.smk"
include: "workflow/rules/report.smk"


rule all:
    """Every table, the figures, the CSV files and the report."""
    default_target: True
    input:
        rules.page.output,
        rules.save_figures.output,
        rules.export_csv.output,


plan.settle(rules)
if workflow.is_main_process:
    try_new_boards(plan, rules.solve)
