SEARCHED_ON = sweep.scenarios[0]
RIVALS = settings.search.rivals


rule search:
    """Optional: the best policy that self-play finds, confirmed in a round robin."""
    input:
        deeds=lambda w: made_by(rules.clean_deeds, SEARCHED_ON),
        chain=lambda w: made_by(rules.solve, SEARCHED_ON, strategy=PAY_AT_ONCE),
        weights=lambda w: weights(SEARCHED_ON, RIVALS),
        kernel=lambda w: game_kernel(SEARCHED_ON, RIVALS),
    output:
        tables=tables("search round_robin"),
        policy="<data>/searched.yaml",
        receipt="<data>/.receipts/search.json",
    log:
        "<logs>/search/job.log",
    benchmark:
        "<logs>/search/job.tsv"
    threads: 8
    resources:
        mem_mb=1000,
        runtime=120,
    params:
        board=SEARCHED_ON.board,
        rivals=lambda w: dict(zip(RIVALS, sweep.policies(SEARCHED_ON, RIVALS))),
        search=settings.search,
        seed=settings.seed,
        max_rounds=settings.games.max_rounds,
    message:
        "Searching for the best policy"
    script:
        "../scripts/search.py"
