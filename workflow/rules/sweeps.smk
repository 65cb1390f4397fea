rule sweeps:
    """Each measure along each sweep, and the other scenarios against the first, on paired dice."""
    input:
        exact=rules.join_exact.output.tables,
        shards=game_shards,
    output:
        tables=tables("sweep comparison game_time"),
        receipt="<data>/.receipts/sweeps.json",
    log:
        "<logs>/sweeps/job.log",
    benchmark:
        "<logs>/sweeps/job.tsv"
    resources:
        mem_mb=800,
        runtime=30,
    params:
        scenarios=tuple(case.name for case in sweep.scenarios),
        compared=tuple(case.name for case in sweep.compared),
        varied=sweep.varied,
        seated={
            (name, players): sweep.seated(lineup, players)
            for lineup, name in sweep.lineups.items()
            for players in sweep.players
        },
        shards=len(GAME_SHARDS),
        max_rounds=settings.games.max_rounds,
        seconds_per_turn=settings.games.seconds_per_turn,
    message:
        "Setting the scenarios against each other"
    script:
        "../scripts/sweeps.py"
