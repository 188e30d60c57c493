## Anywhere

app-home = Home
app-reload = Reload
app-broken-title = A bad dream
app-lost-title = Nothing here but owls
app-lost = This address leads nowhere. A piece of the link may be missing.
settings-title = Language and sound
settings-language = Language
settings-sound = Sound

## Home

home-title = Nightstand
home-tagline = Three dream games, one table
home-code = Table code
home-code-empty = Type the code that the host’s screen shows.
home-join = Join
home-try = Try it now
home-try-game = Try it now: { $title }
home-default-name = Dreamer
home-unfinished = Back to your table
home-unfinished-more = Show { $count } more
home-unfinished-away = The server does not answer. Your seats are kept, and this list keeps trying.
home-unfinished-today = Today, { $time }
home-unfinished-lobby = Not started
home-unfinished-moves =
    { $moves ->
        [0] Just started
        [one] { $moves } move played
       *[other] { $moves } moves played
    }
home-unfinished-dismiss = Hide table { $code }
home-unfinished-undo = Show table { $code } again
home-workshop = Open the workshop
home-workshop-hint = Make your own cards, add the family’s pictures, or print a game.
home-credits = Nightstand { $version } is unofficial. The games are by Prothière and Droit, by K. Weikel, and by Barc and Renou. Pictures are built from Noto Emoji (Apache 2.0) and from game-icons.net, by Lorc, Delapouite and others (CC BY 3.0).

## A game's box

box-blurb-story = Tell one story together, then remember it.
box-blurb-duel = A card duel of monsters, tricks and traps.
box-blurb-bedtime = Feel in the bag and get ready for bed. From age 3.
box-about-story = Two minutes to tell one wild story together, a picture at a time. Then the cards turn over: how much of it can you remember?
box-about-duel = A Dreamweaver faces a Nightmareweaver. Summon Monsters, arm them, lay Traps, and land three hits before your rival does.
box-about-bedtime = Small animals feel in a dark bag for their pyjamas, slippers and toothbrush. What else comes out becomes tonight’s story.
box-length-story = 10 min
box-length-duel = 15 min
box-length-bedtime = 10 min
box-players = { $max } players
box-players-range = { $min }–{ $max } players
box-way-here = Play on this device
box-way-hint-here = Then invite friends, share it, or add bots.
box-way-tv = Use this screen as the TV
box-way-hint-tv = It shows the table, and everyone plays on a phone.
box-page-tutorial = First duel
box-page-decks = Decks
box-page-cards = All cards
box-page-replay = Replays
howto-title = How to play
howto-previous = Previous
howto-next = Next
howto-done = Got it
howto-step = Step { $step } of { $steps }

## Joining

join-table = Table { $code }
join-name = Your name
join-name-empty = Type a name first.
join-name-taken = { $name } is already at this table. Add an initial or pick a nickname.
join-name-taken-away = { $name } is already at this table. If that is you, ask the host to move your seat to this device. If not, add an initial.
join-sit = Sit down
join-watch = Watch
join-present =
    { $count ->
        [one] { $names } is here.
       *[other] { $names } are here.
    }
join-late = The game has begun. You can watch, and play in the next one.
join-full = Every seat is taken. You can watch until one is free.
join-displaced = This device no longer holds its seat: the host moved or removed it.
claim-failed = That link did not work
claim-go-on = Go to the table
invite-title = Invite
invite-scan = Scan, or type the code
invite-code = Table code: { $letters }
invite-qr = QR code of this table’s link
invite-copy = Copy link
invite-other-address = Phones cannot connect? Try another address
invite-wifi-only = The link works only on this Wi-Fi.

## The lobby

lobby-people = Players
lobby-seats = { $taken } of { $seats }
lobby-game = Game
lobby-tv-empty = Nobody yet. The first phone to join gets the host’s controls.
lobby-empty-seat = Free seat
lobby-sit-down = Take a seat
lobby-add-bot = Add a bot
lobby-add-person = Add a player on this device
lobby-add = Add
lobby-their-name = Their name
lobby-share-secret = You will pass this device between turns. Each hand stays hidden until its owner holds it.
lobby-share-open = You will all play on this screen, with nothing hidden from each other.
lobby-youngest = Who is the youngest?
lobby-youngest-hint = The youngest starts.
lobby-needs-players =
    { $count ->
        [one] One more player is needed.
       *[other] { $count } more players are needed.
    }
lobby-needs-kits =
    { $count ->
        [one] { $names } has yet to confirm a deck.
       *[other] { $names } have yet to confirm a deck.
    }
lobby-ready = Is everyone here?
lobby-waits-for = Waiting for { $names } to start.
lobby-waits-for-host = Waiting for the host to start.
lobby-start = Start

## People

tag-you = You
tag-this-device = On this device
tag-host = Host
tag-watching = Watching
tag-queue = { $place ->
    [1] Plays next
   *[other] No. { $place } in the queue
}
seating-take-seat = Take a seat
seating-join-queue = Queue for a seat
seating-leave-queue = Only watch
seating-step-back = Step back and watch
seating-swap = Swap with { $name }
seating-winner-stays = Winner stays on
    .hint = Whoever loses gives their seat to the next in the queue.
tag-away = Away
tag-stand-in = A bot plays for them
table-someone = Someone
table-bot = Bot
table-level-random = Random bot
table-level-easy = Easy bot
table-level-normal = Normal bot
table-level-hard = Hard bot
table-level-expert = Expert bot
table-bot-name-0 = Moth
table-bot-name-1 = Pillow
table-bot-name-2 = Comet
table-bot-name-3 = Biscuit
table-bot-name-4 = Firefly
table-bot-name-5 = Slipper
table-bot-name-6 = Cocoa
table-bot-name-7 = Twinkle
table-bot-name-8 = Dormouse
table-bot-name-9 = Button
table-bot-name-10 = Feather
table-bot-name-11 = Yawn
person-options = Options for { $name }
person-name = Name
person-rename = Change the name
person-seat = Seat { $seat } of { $seats }
person-earlier = Earlier
person-later = Later
person-moved = { $name } now has seat { $seat }.
person-remove = Remove from the table
person-leave = Leave the table
person-leave-title = Leave in mid-game, { $name }?
person-leave-text = A bot will play your seat to the end, and you cannot take it back.
person-away-text = The seat is kept, and { $name } is back as soon as their device wakes.
person-skip = Skip their turn
person-give-to-bot = Let a bot play meanwhile
person-hand-over = Move the seat to another device
person-hand-over-text = Have { $name } open this on the new device. It works once, and the old device loses the seat.
person-hand-over-qr = QR code that takes the seat of { $name }

## At the table

table-missing-title = No such table
table-missing = No table has the code { $code }. Check it, or ask the host for a new one.
table-offline = Connection lost. Reconnecting…
table-online = Connected again.
table-delayed = { $cause } Your move is kept, and goes by itself.
table-joined = { $name } has joined.
table-is-away = { $name } is away
table-is-back = { $name } is back
table-host-away = The host is away. Unless they come back, { $name } gets the host’s controls within { $minutes } min.
table-host-away-you = The host is away. Unless they come back, you get the host’s controls within { $minutes } min.
table-news-handed-over = The seat of { $name } has moved to another device.
table-news-given-to-bot = A bot plays for { $name } until they are back.
table-news-left = { $name } has left the table.
table-news-hosts = { $name } now has the host’s controls.
table-news-ended = The host ended the game.
table-news-kit-reset = The choice that { $name } made no longer fits this table, and was reset.
play-watching = You are watching
pass-title = Pass the device to { $name }
pass-text = No peeking, everyone else.
pass-show = I am { $name }
menu-title = Menu
menu-full-screen = Full screen
menu-again = Back to the lobby
menu-end = End the game
menu-end-title = End the game for everyone?
menu-end-text = Nobody wins, and you all go back to the lobby.
