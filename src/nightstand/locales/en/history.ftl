refusal-history-full = This shelf’s history is full: it holds { $megabytes } MB. Nothing old is dropped. Delete a book or a recording to make room.
refusal-history-address-full = The histories filled from your network hold { $megabytes } MB together, which is its share of this server. Delete a book or a recording to make room.
refusal-history-server-full = This server has no more room for history. Nothing old is dropped. Delete a book or a recording, or ask the host for more room.
refusal-history-damaged = One of the stories or games in this file is damaged.
refusal-history-caption-changed = Another device has just changed this caption to “{ $caption }”. To put yours in its place, save it again.
refusal-player-name-taken = This shelf already has a player called { $name }.
refusal-player-language = A player’s language is one of these: { $known }.
refusal-players-full = A shelf has at most { $limit } players. A guest needs only a name.

history-open = Open your shelf
history-home-hint = Every story and duel that you finish is kept.
history-title = Your shelf
history-rename = Name this shelf
history-name = The shelf’s name
history-save = Save
history-books = Books
history-no-books = No books yet. Finish a story, and it comes here by itself.
history-more-books = Earlier books
history-last-night = Last night’s again
history-cover = Cover
history-no-pages = This story ended before its first page.
history-read-aloud = Read aloud
history-caption = Caption
history-caption-hint = What was said here? It goes only in this shelf’s copy.
history-caption-add = Add a caption
history-caption-mend = Change the caption
history-caption-both = Another device wrote a caption too, and its words are kept.
history-delete = Delete
history-delete-book = Delete “{ $title }”?
history-delete-duel = Delete this duel?
history-delete-text = It goes from this shelf for good, with its result and anything recorded here. Other shelves keep their own copies.
history-usage =
    { $count ->
        [one] { $count } game takes { $used } of { $allowance }.
       *[other] { $count } games take { $used } of { $allowance }.
    }
history-waiting =
    { $count ->
        [one] { $count } finished game waits for room, for as long as its table lasts.
       *[other] { $count } finished games wait for room, for as long as their tables last.
    }
history-best-scores = Story Box’s best scores
history-bots =
    { $count ->
        [one] { $count } bot
       *[other] { $count } bots
    }
history-stories =
    { $count ->
        [one] { $count } story
       *[other] Best of { $count } stories
    }
history-group-best = Your best is { $score }.
history-duels = Duels
history-more-duels = Earlier duels
history-won = { $name } beat { $opponent }
history-lost = { $name } lost to { $opponent }
history-drew = { $name } drew with { $opponent }
history-decks = { $own } against { $other }
history-records = Each deck’s record
history-record = Won { $wins }, lost { $losses }, drawn { $draws }
players-title = Players
players-none = Add the people who play here, and each sits down with one tap.
players-add = Add a player
players-name = Name
players-name-empty = Type their name first.
players-animal = Animal
players-remove = Remove
players-remove-title = Remove { $name }?
players-remove-text = Their books and duels stay on the shelf.
players-sit-as = Who is playing?
