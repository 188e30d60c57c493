teams-round = Round { $round }
teams-scoreboard = Scoreboard
teams-books = Everyone’s books
teams-no-books = Each team’s book appears here when its game is over.
teams-waiting = Not in a team this round
teams-playing = Playing
teams-no-score = No score
teams-own-playing = Your team is { $team }. Sit with { $names }.
teams-own-scored = Your team, { $team }, is in place { $rank } of { $teams }.
teams-own-won = Your team, { $team }, came first!
teams-open =
    { $count ->
        [one] One team is still playing.
       *[other] { $count } teams are still playing.
    }
teams-close = Stop waiting for { $team }
    .text = Their table closes, with no score and no book for this round.
    .yes = Close their table
teams-finish = Finish
    .title = Was that the last round?
    .text = The scoreboard becomes final. The books stay open to read.
teams-drop = A bot takes their seat for the rest of this round, and their team plays on.
teams-name-cat = Moon Cats
teams-name-rabbit = Dream Rabbits
teams-name-turtle = Sleepy Turtles
teams-name-squirrel = Star Squirrels
teams-name-bird = Night Birds
teams-name-fish = Flying Fish
teams-name-snail = Speedy Snails
teams-name-dog = Pillow Pups
teams-name-panda = Pyjama Pandas
teams-name-mouse = Midnight Mice
teams-name-ghost = Friendly Ghosts
teams-name-rocket = Bedtime Rockets
