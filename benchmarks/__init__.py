"""Speed, memory and how well the bots play. Run each from the checkout, as `python -m benchmarks.NAME`."""
