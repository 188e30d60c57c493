refusal-history-full = This shelf’s history is full: it holds { $megabytes } MB. Nothing old is dropped. Delete a book or a recording to make room.
refusal-history-address-full = The histories filled from your network hold { $megabytes } MB together, which is its share of this server. Delete a book or a recording to make room.
refusal-history-server-full = This server has no more room for history. Nothing old is dropped. Delete a book or a recording, or ask the host for more room.
refusal-history-damaged = One of the stories or games in this file is damaged.
refusal-history-caption-changed = Another device has just changed this caption to “{ $caption }”. To put yours in its place, save it again.
refusal-player-name-taken = This shelf already has a player called { $name }.
refusal-player-language = A player’s language is one of these: { $known }.
refusal-players-full = A shelf has at most { $limit } players. A guest needs only a name.
