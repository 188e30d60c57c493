shop-try-again = Try again
shop-more = More
shop-delete = Delete
shop-delete-title = Delete “{ $name }”?
shop-remarks-problem = Problems
shop-remarks-note = Notes
shop-remarks-advice = Advice
shop-link = Link
shop-link-qr = A QR code of the link
shop-link-copy = Copy the link

## The card browser

shop-cards = All cards
shop-cards-are-ours = The rulebook names cards but prints no numbers, so all stats and abilities here are ours.
shop-cards-enter-yours = Enter those of your printed cards.
shop-card-count =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
shop-search = Search cards
shop-none-found = No card fits that.
shop-filters = Filters
shop-filters-on = Filters: { $count } in use
shop-filters-clear = Clear filters
shop-filters-show =
    Show { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
shop-own-cards = Your own cards
shop-kind = Kind
shop-tags = Tags
shop-side = Side
shop-side-neutral = Neutral
shop-side-dream = Dream
shop-side-nightmare = Nightmare
shop-evolutions = Results and their Tricks
shop-evolution-upgrade = Upgrade
shop-evolution-morph = Morph
shop-evolution-fuse = Fuse
shop-order = Sort by
shop-order-kind = Kind
shop-order-name = Name
shop-order-atk = ATK
shop-order-hp = HP
shop-goes-with = Goes with

## The deck builder

shop-decks = Decks
shop-your-decks = Your decks
shop-ready-decks = Ready decks
shop-no-decks = No decks yet. Start a new one, import a list, or copy a ready deck.
shop-new-deck = New deck
shop-deck-untitled = Unnamed deck
shop-deck-name = Deck name
shop-deck-empty = Add cards with the + under each.
shop-deck-legal = Ready to play
shop-deck-not-legal = Not ready to play
shop-deck-unsaved = Not saved yet. { $cause }
shop-deck-missing = This deck is not on this device’s shelf. If it is a friend’s, ask for its share link.
shop-deck-delete-text = Its share link stops working. Copies that others took stay theirs.
shop-card-set = Card set
shop-no-set = Built-in cards only
shop-drop-strays = Leave out the missing cards
shop-add-cards = Add cards
shop-show-deck = Deck · { $count }
shop-add-card = Add { $card }
shop-remove-card = Take out { $card }
shop-copies-held = { $card }: { $count } in the deck.
shop-test-bot = Test against a bot
shop-sample = Sample hand
shop-sample-draw = Draw one
shop-sample-again = Deal again
shop-balance = Balance test
shop-balance-running = Bots are playing your deck against each starter deck. It takes a few seconds.
shop-balance-done = The test is over.
shop-balance-again = Run it again
shop-balance-against = Against { $deck }
shop-balance-wins = wins { $percent }%
shop-balance-range = Probably { $low }–{ $high }%. A game takes about { $turns } turns.
shop-balance-even = No single card stands out in so few games.
shop-balance-method = From { $games } games between normal bots. Each range is a 95% interval.
shop-verdict-strong = You win much more often after drawing { $cards }.
shop-verdict-weak = You win less often after drawing { $cards }.
shop-verdict-unplayed = The bots never played { $cards }.
shop-share = Share this deck
shop-share-how = Whoever opens this link can take a copy. Only you can change your deck.
shop-shared-text = This deck was shared with you. Your copy is yours to change.
shop-take-copy = Take a copy
shop-copy-text = Copy as text
shop-save-text = Save as a text file
shop-print-deck = Print this deck
shop-duplicate = Make a copy

## Importing a list

shop-import = Import a list
shop-import-paste = Paste a decklist
shop-import-example = 3 Elf, 2 Siren, 1 Dragon’s Lair
shop-import-file = Or open a file
shop-import-kinds = Text, CSV, XLSX, ODS or Cockatrice’s .cod, in English, French or Spanish.
shop-import-tally =
    { $count ->
        [one] { $count } card read.
       *[other] { $count } cards read.
    }{ $open ->
        [0] {""}
        [one] {" "}One line needs your answer.
       *[other] {" "}{ $open } lines need your answer.
    }
shop-import-keep = Keep this deck
shop-leave-out = Leave it out
shop-make-this-card = Make this card

## In the lobby

shop-kit-change = Change deck
shop-kit-confirm = Confirm deck
shop-kit-unconfirmed = { $count } cards, not confirmed yet
shop-pick = Pick a deck
shop-pick-use = Use this deck
shop-pick-paste = Paste a list or open a file
shop-pick-build = Build a deck
shop-pick-lays-set = Also puts the card set “{ $set }” on this table.
shop-pick-needs-set = Built with the card set “{ $set }”. Only the host can put a set on the table: send them this deck’s share link.
shop-extras-make-set = Play with cards of your own
shop-extras-make-pack = Mix in your own photos or drawings
shop-extras-pack = Your own pictures
shop-extras-no-pack = None
shop-extras-foreign = { $name }, as on the table now
shop-extras-set-used = This table uses the card set “{ $name }”.
shop-extras-pack-used =
    This table mixes in { $count ->
        [one] one picture
       *[other] { $count } pictures
    } from “{ $name }”.
shop-extras-read =
    Read { $count ->
        [one] its card
       *[other] its { $count } cards
    }
shop-extras-set-about = These cards are new or changed at this table. Both players may use them.
