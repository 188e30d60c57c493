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
