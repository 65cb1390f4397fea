"""Step 4: refuse what is wrong, fill in what is absent, and warn of what is suspect."""
