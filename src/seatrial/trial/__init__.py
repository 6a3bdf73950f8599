"""The families and census steps, and the checks of a command's input."""
