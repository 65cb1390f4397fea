# Snakemake applies this to every run of the workflow. Each value gives way to your own --profile.
__use_yte__: true
__definitions__:
  - from monopoly_odds.pipeline.profiles import unless_chosen

cores: ?unless_chosen("all", "cores", "jobs")
# A killed run resumes.
rerun-incomplete: ?unless_chosen(True, "rerun-incomplete", "ignore-incomplete")
# Digests cover params, inputs and code by their content. Snakemake's own checks would also rerun
# a job for a script that was only touched, or for deeds that only moved to another file.
rerun-triggers: ?unless_chosen(["mtime"], "rerun-triggers")
# The default scheduler starts a solver at every step, which takes longer than our jobs.
scheduler: ?unless_chosen("greedy", "scheduler")
# Each job's reason would list every table.
quiet: ?unless_chosen(["reason"], "quiet")
