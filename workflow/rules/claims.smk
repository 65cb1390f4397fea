from monopoly_odds.files.home import CLAIMS_FILE, STANDARD_EDITION


rule check_claims:
    """The four studies of landings and payback, on the packaged edition."""
    input:
        claims=source(CLAIMS_FILE),
        edition=sources(STANDARD_EDITION, "*.*ml"),
        kernel=lambda w: made_by(rules.compile_movement),
    output:
        directory("<intermediates>/claims/landings-{digest}"),
    log:
        "<logs>/check_claims/{digest}.log",
    benchmark:
        "<logs>/check_claims/{digest}.tsv"
    resources:
        mem_mb=500,
        runtime=10,
    message:
        "Checking the published claims about landings and payback"
    script:
        "../scripts/check_claims.py"


rule check_game_claims:
    """The claims that only whole games can settle."""
    input:
        claims=source(CLAIMS_FILE),
        edition=sources(STANDARD_EDITION, "*.*ml"),
        kernel=lambda w: made_by(rules.compile_game, kernel="plain"),
    output:
        directory("<intermediates>/claims/games-{digest}"),
    log:
        "<logs>/check_game_claims/{digest}.log",
    benchmark:
        "<logs>/check_game_claims/{digest}.tsv"
    priority: 1
    resources:
        mem_mb=500,
        runtime=10,
    message:
        "Checking the published claims about whole games"
    script:
        "../scripts/check_game_claims.py"


rule join_claims:
    """With `claims: false` the tables are empty."""
    input:
        checks=lambda w: [
            made_by(check)
            for check in (rules.check_claims, rules.check_game_claims)
            if settings.claims
        ],
    output:
        tables=tables("claims card_free_payback shuffle_spread"),
        receipt="<data>/.receipts/join_claims.json",
    log:
        "<logs>/join_claims/job.log",
    benchmark:
        "<logs>/join_claims/job.tsv"
    resources:
        mem_mb=600,
        runtime=30,
    message:
        "Joining the claims"
    script:
        "../scripts/join_claims.py"


rule claims:
    """The published claims."""
    input:
        rules.join_claims.output,
