## Making one

club-about = One code for the whole room. Each phone goes to its own table, and a TV shows the standings.
club-about-alone = Play a whole tournament against bots, or keep the score of one that is played with printed cards.
club-open = Open the doors
club-settings = Settings
club-pairing = Who meets whom
club-match-length = Each match
club-best-of-1 = One game
club-best-of-3 = Best of three
club-rounds = Rounds
club-decks = Decks
club-decks-own = Bring your own
    .hint = Each player picks a deck, which is locked at the start.
club-decks-sealed = Sealed
    .hint = Each player is dealt a pool of cards to build from.
club-decks-draft = Draft
    .hint = Packs go round, and each player picks one card at a time.
club-ban = Banned cards
    .choose = Ban a card…
club-unban = Allow { $name } again
club-banned = Banned: { $names }.

## Joining

club-missing = No such tournament
club-join = Join the tournament
club-join-late = It has begun. You can play from the next round.
club-only-watch = Only watch
club-displaced = This device’s place in the tournament has passed to another.
club-name-taken = { $name } is already in. If that is you, ask the organiser to move you to this device. If not, add an initial.
club-player-count =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
club-nobody = Nobody yet.
club-no-deck = No deck yet
club-has-deck = Deck ready
club-choose-deck = Choose a deck that this tournament allows.

## A player's news

club-own-entered = You are in, { $name }.
club-own-next-round = You play in the next round, { $name }.
club-own-playing = You play { $name }.
club-own-printed = Play { $name } with printed cards, and tell the organiser who won.
club-own-bye = You have a bye this round, which counts as a win.
club-own-won = You beat { $name }.
club-own-lost = { $name } won this one.
club-own-drew = You drew with { $name }.
club-own-out = You are out. Stay and watch the rest!
club-own-dropped = You have left this tournament.
club-own-champion = You won the tournament!
club-own-placed = You finished in place { $rank } of { $players }.
club-to-table = Go to your table
club-match-goes-on = The match goes on in a moment.

## Rounds and standings

club-stage = Building decks
club-round-of = Round { $round } of { $rounds }
club-final = The final
club-final-standings = Final standings
club-podium = Podium
club-standings = Standings
club-record = W–D–L
    .long = Wins, draws and losses
club-tiebreak = Opp.
club-points = Pts
club-tag-dropped = Left
club-save-csv = Save as CSV
club-matches-of = Matches of round { $round }
club-round-earlier = Earlier round
club-round-later = Later round
club-match-playing = Playing
club-match-printed = With printed cards
club-match-bye = Bye
club-match-void = Not finished
club-match-forfeit = By forfeit
club-match-drawn = Draw
club-match-done = Finished
club-match-winner = Winner
club-watch = Watch { $names }
club-featured = The table of { $names }
club-time = The round’s time
club-page = { $page } of { $pages }
club-matches-open =
    { $count ->
        [one] One match is still being played.
       *[other] { $count } matches are still being played.
    }
club-decks-open = { $count } players have no deck yet.
club-results-in = All the results are in.
club-waits-for-organiser = Waiting for the organiser to start the round.

## The organiser

club-start-round = Start round { $round }
club-deal = Deal the cards
club-finish-stage = Stop waiting
    .title = Start round 1 now?
    .text = Bots finish the picks and decks that are not done.
club-play-too = Play too
club-add-players = Add players
club-bots = Bots
club-bot-level = The bots’ level
club-add-bots =
    { $count ->
        [one] Add a bot
       *[other] Add { $count } bots
    }
club-add-printed = Someone with no phone
    .hint = They play with printed cards, and you enter their results.
club-result = Result of { $names }
club-result-won = { $name } won
club-result-closes = They are still playing. Entering a result closes their table.
club-feature = Show this table on the TV
club-move = Move to a new device
club-link-qr = QR code that works once
club-appoint = Make organiser
    .title = Make { $name } the organiser?
    .text = This device loses the organiser’s controls.
club-hand-over = Hand over
    .text = Whoever opens this becomes the organiser, in your place. It works once.
club-drop = Drop
    .title = Take { $name } out of the tournament?
    .text = A match under way is forfeited. Earlier results stay.
club-restore = Take back in
club-leave = Leave the tournament
club-end = End the tournament
    .title = End the tournament now?
    .text = The standings become final. Matches under way count for nobody.
