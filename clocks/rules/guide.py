"""The guide's names for sizes and DCs. The last of each also covers anything greater."""

DURATIONS = {1: "Quick", 2: "Short", 3: "Extended", 4: "Tedious", 5: "Eon"}
CHALLENGES = {5: "Easy", 10: "Medium", 15: "Hard", 20: "Arduous", 25: "Impossible"}
