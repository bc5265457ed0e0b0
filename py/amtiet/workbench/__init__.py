"""The workbench's views. Unlike a lesson's, they keep what was read and scored between calls."""
