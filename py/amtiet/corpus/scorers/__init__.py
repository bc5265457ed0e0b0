"""The record of each metric: its definition in `metrics/`, joined to its engine in `fast/`."""
