"""One module for each function that students write, named after it. Each has a `TASK`."""
