print-missing-characters = The fonts lack these characters, so they print as boxes: { $characters }
print-cut-short = The text of “{ $name }” is too long to fit, and is cut short.
refusal-print-offset = An offset can be at most { $most } mm either way.
