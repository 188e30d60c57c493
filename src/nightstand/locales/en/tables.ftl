## Who is asking

refusal-no-such-table = There is no table with that code. Check the letters, or ask for the link again.
refusal-token-missing = This needs a token, and none was sent.
refusal-token-wrong = This token belongs to nobody at this table. Its seat may have been handed over.
refusal-not-host = Only a host can do that.
refusal-no-seat = Only someone with a seat can do that.
refusal-not-your-kit = Each person chooses for themselves. A host chooses only for bots.
refusal-claim-used = This link no longer works: it has been used, or the player came back.
refusal-shelf-key = This needs the key to a shelf, and no sound one was sent.
refusal-other-site = A page on another site may not connect to this server.

## The table

refusal-already-started = The game has already started.
refusal-not-started = The game has not started yet.
refusal-round-not-over = That round is not over yet.
refusal-other-game = This table is set for another game.
refusal-too-few-seats = This game needs at least { $needed } players, and the table has { $seated }. Invite someone or add a bot.
refusal-seats-full = All { $limit } seats are taken.
refusal-seats-changed = The seats have changed in the meantime. Try again.
refusal-not-a-guest = Only a person who has given a name can change places.
refusal-table-crowded = This table already has { $limit } people, which is as many as fit.
refusal-no-such-person = That person is no longer at this table.
refusal-not-away = That can only be done for a player who is away.
refusal-unknown-level = There is no bot level called “{ $level }”. This game has { $known }.
refusal-name-or-bot = Send either a name, or a bot's level with an optional deck.
refusal-name-empty = A name needs at least one letter.
refusal-name-too-long = A name can have up to { $limit } characters.
refusal-name-unprintable = That name has a character that cannot be shown.
refusal-text-too-long = No move takes a text of more than { $limit } characters.
refusal-table-storage-full = This table has stored { $megabytes } MB of games, which is its share of the server. Open a new table to play on.
refusal-round-too-long = This round has reached { $limit } moves. The host can end it and start another.
refusal-id-reused = This id was already used for a different move.

## Shelves

refusal-shelf-full = Your shelf is full: it holds up to { $items } things and { $megabytes } MB. Delete something first.
refusal-shelves-full = This server has no room left for decks and pictures. Its host can raise the limit.
refusal-shelf-item-changed = This was changed on another device in the meantime. Open it again.
refusal-shelf-id = An id on a shelf needs 1 to { $limit } printable characters.

## The request

refusal-no-such-route = There is nothing at this address.
refusal-wrong-method = This address does not take that HTTP method.
refusal-bad-request = The request is wrong at “{ $field }”: { $cause }.
refusal-not-json = The body is not valid JSON: { $cause }.
refusal-too-deep = The JSON is nested more than { $limit } levels deep.
refusal-too-large = That is too large. The limit here is { $kilobytes } kB.
refusal-body-stalled = The request stopped arriving before its end.
refusal-qr-too-long = A QR code here holds up to { $limit } bytes.

## The server

refusal-too-fast = Too many requests at once. Try again in { $seconds } s.
refusal-too-many-guesses = Too many wrong table codes. Try again in { $seconds } s.
refusal-too-many-new-tables = Too many new tables at once. Try again in { $seconds } s.
refusal-too-many-tables = This server has as many tables as it allows. Try again in { $seconds } s.
refusal-too-many-sockets = Too many connections are open. Try again in { $seconds } s.
refusal-storage-damaged = The server’s database is damaged. Its host must restore a backup: the server’s terminal says how.
refusal-storage-away = The server cannot save right now: its disk may be full, or its database away. Play goes on when it can.
refusal-work-failed = The server could not finish that. It may be short of memory.
refusal-server-fault = Something went wrong on the server. If it happens again, the host can end this game and start another.
refusal-page-not-built = The page has not been built. Run “make page”.
