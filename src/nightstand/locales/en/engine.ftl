language-own-name = English
game-story = Story Box
game-duel = Dreams and Nightmares
game-bedtime = The Bedtime Bag

refusal-not-open = That move is not open now. The game may have moved on.
refusal-text-not-a-string = A move's text must be a string.
refusal-nothing-to-bring = This game takes no deck.
refusal-unknown-game = There is no game called “{ $game }”. The games are { $known }.
refusal-bad-option = An option is wrong: { $cause }. This game's options are { $known }.
refusal-replay-input-refused = The saved game does not replay: the rules refuse its input { $number }.
refusal-replay-event-differs = The saved game does not replay: its event { $number } comes out differently.
refusal-replay-outcome-differs = The saved game does not replay: its outcome comes out differently.
refusal-save-too-big = This file is over { $limit } MB, which is too big for a saved game.
refusal-save-too-deep = This file nests deeper than { $limit } levels, so it is not a saved game.
refusal-save-not-json = This is not a saved game: it stops being JSON at line { $line }.
refusal-save-damaged = This is not a whole saved game: “{ $field }” is missing or wrong.
refusal-save-too-new = A newer Nightstand saved this game. Upgrade to open it.
