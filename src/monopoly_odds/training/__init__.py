"""Learning an evaluator: self-play, fitting, calibration and duels."""
