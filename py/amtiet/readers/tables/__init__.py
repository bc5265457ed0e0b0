"""From a grid of cells to rows: which sheet, which header, which columns and which rows."""
