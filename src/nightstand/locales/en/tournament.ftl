tournament-title = Tournament
tournament-shelf = Tournaments
tournament-named = Tournament { $code }
tournament-code = Tournament code: { $letters }
tournament-qr = QR code of this tournament’s link
tournament-dismiss = Hide tournament { $code }
tournament-back = Back to the tournament
tournament-settled = This match is settled
    .text = Its result is in, so its table has closed.
tournament-pairing-swiss = Swiss
    .hint = Everyone plays every round, against someone on the same score.
tournament-pairing-knockout = Knockout
    .hint = The winners go on, until one is left.
tournament-pairing-round_robin = Round robin
    .hint = Everyone meets everyone. Best for a small group.
tournament-pairing-teams = Teams
    .hint = One code for the whole room. Everyone is dealt into teams of up to five, which play at once, with one scoreboard and everyone’s books at the end.
tournament-crowd = For a crowd
    .full = This table is full. More than { $count } people can play at once in teams, with a new code.
tournament-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
tournament-placed = { $name }: place { $rank } of { $players }
tournament-won-by = Won by { $name }
tournament-delete = Take this tournament off the shelf?
