"""Functions that draw on a canvas. They hold no state and know no widgets."""
