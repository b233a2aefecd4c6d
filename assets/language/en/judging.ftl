### The judge's verdicts.
