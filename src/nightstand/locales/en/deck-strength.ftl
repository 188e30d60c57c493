## A deck's strength in a word

strength-label = Strength:
strength-gentle = Gentle
    .about = It usually loses to the starter decks.
strength-steady = Steady
    .about = It is an even match for the starter decks.
strength-strong = Strong
    .about = It usually beats the starter decks.
strength-fierce = Fierce
    .about = It nearly always beats the starter decks.
strength-measuring = Bots are finding out how strong it is…
strength-not-yet = Its strength shows here once it can be played.
strength-unknown = Its strength could not be measured.

## Improving a deck

improve = Improve this deck
improve-running = Bots are trying other cards in your deck. It takes about half a minute.
improve-stop = Stop
improve-again = Look again
improve-found = { $count ->
        [0] No swap won more games this time. Looking again tries other cards.
        [one] The bots found one swap.
       *[other] The bots found { $count } swaps.
    }
improve-swap-what = { $count } × { $in } in place of { $out }
improve-gain = { $count ->
        [one] 1 more win in 100 games
       *[other] { $count } more wins in 100 games
    }
improve-range = Probably { $low } to { $high }.
improve-range-unsure = Probably { $low } to { $high }, so it may be luck.
improve-swap = Swap
improve-swapped = Swapped
improve-method-starter = Each swap was measured alone, on { $games } new games against the starter decks, beside your deck on the same deals.
improve-method-champion = Each swap was measured alone, on { $games } new games against the champion decks, beside your deck on the same deals.
