"""From the config and its files to the values that the engines take."""
