"""What a duel gives out: views, events, refusals, action JSON, stored states and replays."""
