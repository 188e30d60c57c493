duel-end-by-unsolved = { $name } did not win in one turn.
refusal-duel-no-such-puzzle = There is no such puzzle. They are numbered from 1 to { $last }.
refusal-duel-position-damaged = The stored position is damaged.
refusal-duel-position-unsettled = A question is still open here. Pick the move before or after it.
refusal-duel-own-puzzles-full = You have { $limit } unsolved puzzles of your own, which is the limit. Solve or delete one first.
box-mode-puzzles = Puzzles
    .hint = Win in one turn. A new one every day.
