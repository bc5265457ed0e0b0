"""The answers of the plain definitions, sooner. Property tests hold each to its definition."""
