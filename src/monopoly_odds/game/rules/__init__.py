"""The rule book, a file for each chapter. It puts each decision to `questions`."""
