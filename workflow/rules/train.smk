from monopoly_odds.training.course import CALIBRATION_SHARDS, SHARDS
from monopoly_odds.training.courses import check_extra, courses

# A course makes one file of weights, in generations of self-play and fitting.
COURSES = {slug(course.name): course for course in courses(sweep.project, sweep.scenarios)}


wildcard_constraints:
    course=SLUG,
    generation=r"\d+",


rule self_play:
    """One shard of a generation's games, kept as a sample of their positions with labels."""
    input:
        weights=weights_so_far,
    output:
        temp("<intermediates>/self_play/{course}-{generation}-{shard}-{digest}.npz"),
    log:
        "<logs>/self_play/{course}-{generation}-{shard}-{digest}.log",
    benchmark:
        "<logs>/self_play/{course}-{generation}-{shard}-{digest}.tsv"
    resources:
        mem_mb=1000,
        runtime=30,
    params:
        course=lambda w: COURSES[w.course],
    message:
        "Self-play for {wildcards.course}: generation {wildcards.generation}, shard {wildcards.shard}"
    script:
        "../scripts/self_play.py"


rule fit_evaluator:
    """The network, fitted to one generation's positions."""
    input:
        weights=weights_so_far,
        samples=lambda w: [
            made_by(rules.self_play, course=w.course, generation=w.generation, shard=shard)
            for shard in range(SHARDS)
        ],
    output:
        "<intermediates>/fits/{course}-{generation}-{digest}.npz",
    log:
        "<logs>/fit_evaluator/{course}-{generation}-{digest}.log",
    benchmark:
        "<logs>/fit_evaluator/{course}-{generation}-{digest}.tsv"
    resources:
        mem_mb=3000,
        runtime=30,
    params:
        course=lambda w: COURSES[w.course],
    message:
        "Fitting {wildcards.course}: generation {wildcards.generation}"
    script:
        "../scripts/fit_evaluator.py"


rule calibrate:
    """Positions from fresh games among experts: the evaluator's opinion, and long play-outs."""
    input:
        weights=lambda w: [last_fit(w.course)],
        kernel=lambda w: made_by(rules.compile_game, kernel="full"),
    output:
        "<intermediates>/calibration/{course}-{shard}-{digest}.parquet",
    log:
        "<logs>/calibrate/{course}-{shard}-{digest}.log",
    benchmark:
        "<logs>/calibrate/{course}-{shard}-{digest}.tsv"
    resources:
        mem_mb=800,
        runtime=30,
    params:
        course=lambda w: COURSES[w.course],
    message:
        "Measuring the error of {wildcards.course}: shard {wildcards.shard}"
    script:
        "../scripts/calibrate.py"


rule train:
    """Optional: files of weights, each with its calibration."""
    input:
        fits=lambda w: [last_fit(name) for name in COURSES],
        calibration=lambda w: [
            made_by(rules.calibrate, course=name, shard=shard)
            for name in COURSES
            for shard in range(CALIBRATION_SHARDS)
        ],
    output:
        weights=expand("<data>/weights/{course}.npz", course=COURSES),
        receipt="<data>/.receipts/train.json",
    log:
        "<logs>/train/job.log",
    benchmark:
        "<logs>/train/job.tsv"
    resources:
        mem_mb=500,
        runtime=10,
    params:
        courses=list(COURSES.values()),
    message:
        "Saving the weights"
    script:
        "../scripts/train.py"
