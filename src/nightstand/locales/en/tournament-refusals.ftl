refusal-no-such-tournament = There is no tournament with that code. Check the letters, or ask for the link again.
refusal-no-tournaments = “{ $game }” cannot be played as a tournament.
refusal-tournament-setting = For this game, “{ $field }” is one of: { $known }.
refusal-tournament-token-wrong = This token belongs to nobody in this tournament. It may have been moved to another device.
refusal-tournament-link-used = This link no longer works. Ask the organiser for a new one.
refusal-not-organiser = Only the organiser can do that.
refusal-not-a-player = Only a player can do that.
refusal-no-such-player = There is no such player in this tournament.
refusal-no-such-match = There is no such match in this tournament.
refusal-player-has-no-device = That player is a bot, or has no device in this tournament.
refusal-tournament-full = This tournament already has { $limit } players, which is as many as fit.
refusal-tournament-started = The tournament has already started.
refusal-tournament-over = The tournament is over.
refusal-too-few-players = A round needs at least two players. Invite someone or add a bot.
refusal-bracket-closed = The bracket has been drawn, so nobody else can enter. You can still watch.
refusal-matches-open =
    { $count ->
        [one] One match has no result yet.
       *[other] { $count } matches have no result yet.
    }
refusal-stage-open = Players are still picking cards or building decks.
refusal-no-stage = There are no cards to pick and no deck to build now.
refusal-decks-missing = Still without a legal deck: { $names }. Wait for them, or drop them.
refusal-deck-locked = Your deck is locked for this tournament.
refusal-decks-are-dealt = This tournament deals the cards, so nobody brings a deck.
refusal-no-deck-for-bots = No ready deck is legal with these settings, so a bot has nothing to play.
refusal-ban-unknown = “{ $card }” cannot be banned: no card has that name.
refusal-result-of-bye = Only a match of two players has a result to enter.
refusal-winner-not-in-match = The winner must be one of the match’s players.
refusal-wins-do-not-fit = Those games do not give that result in a best of { $best_of }.
refusal-team-result = A team’s score comes from its own table, and cannot be entered.
refusal-not-a-team = Only a team’s table can be closed. Enter this match’s result instead.
refusal-team-needs-device = Each player in a team needs a device. Two people can share one and play as one.
refusal-knockout-draw = A knockout match needs a winner.
refusal-bracket-moved-on = The next round has been paired, so this match’s winner stands.
refusal-tournament-table = That cannot be done at a tournament’s table.
refusal-lists-hidden = Replays show both decks, so they open when the tournament is over.
tournament-card-banned = { $card } is banned in this tournament.
tournament-card-missing = “{ $card }” is not in this tournament’s card set.

## The standings' columns, also in the CSV file

tournament-column-rank = Rank
tournament-column-name = Name
tournament-column-points = Points
tournament-column-wins = Wins
tournament-column-draws = Draws
tournament-column-losses = Losses
tournament-column-opponents_points = Opponents’ points
tournament-column-beaten_points = Beaten opponents’ points
tournament-column-game_difference = Game difference
tournament-column-dropped = Dropped
