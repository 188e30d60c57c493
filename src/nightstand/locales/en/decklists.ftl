refusal-deck-refused =
    This deck cannot be played. { $more ->
        [0] { $first }
        [one] { $first } There is one more problem.
       *[other] { $first } There are { $more } more problems.
    }
refusal-list-file-unopened = The file { $file } cannot be opened: { $cause }.
refusal-list-too-large = This file is too large: a list of cards may be at most 1 MB.
refusal-list-is-empty = This list is empty. Write one card to a line, such as “3 Elf”.
refusal-list-is-picture = This is a picture, not a list of cards. Type or paste the list as text.
refusal-list-is-document = This is a PDF or a word processor’s document. Copy the list out of it and paste it, or save it as plain text.
refusal-list-is-other-workbook = This kind of spreadsheet or archive cannot be read. Save it as XLSX or CSV, with no password.
refusal-list-is-binary = This file is not text, so it is no list of cards. Text, CSV, TSV, XLSX, XLS, ODS and .cod files can be read.
refusal-list-workbook-damaged = This spreadsheet is damaged. Open it and save it again as XLSX or CSV.
refusal-list-workbook-too-large = This spreadsheet is too large once unpacked. Copy the cards alone to a new one, or save them as CSV.
refusal-list-too-long = This is too long to be a decklist, which may have at most { $lines } lines and { $words } words.
refusal-list-line-too-long = This is no decklist: line { $line } is longer than { $limit } characters.
refusal-list-too-much-else = This holds too much that is no card’s name or count. Copy the cards and their counts alone to a new list.
refusal-list-too-deep = This is no decklist: it has too many parts, or parts within parts.
refusal-list-has-no-cards = This is no decklist: it names no card. It starts with “{ $text }”. Write one card to a line, such as “3 Elf”.
refusal-list-xml-entities = This XML file defines entities or points to other files, which a decklist never needs. Save it again from your deck program.
refusal-list-xml-damaged = This is not well-formed XML at line { $line }. Save it again from your deck program, or paste the list as text.
refusal-list-count-column-unclear = Line { $line }: it is unclear which column holds the counts: { $columns }. Call that column “Count”.
refusal-list-broken-character = This file holds { $code }, which is half of a character. Remove it, or save the file again.
list-sheet-hidden = The sheet “{ $sheet }” was left out, since it is hidden.

decklist-at-line = Line { $line }: { $what }
decklist-or = { $first } or { $second }
decklist-comma = { $first }, { $second }

decklist-unknown-card = “{ $text }” names no card. Did you mean { $nearest }?
decklist-no-such-card = “{ $text }” names no card.
decklist-pick-any = Pick another card
decklist-copies = Copies
decklist-make-elsewhere = Only the host can add a card, to a card set from their own shelf.
decklist-card-gone = “{ $card }” is not in this deck’s card set. Pick the set that has it, or leave it out.
decklist-bad-count = The count in “{ $text }” is unclear. Write one whole number, such as 2.
decklist-corrected = “{ $text }” was read as { $card }.
decklist-or-other = “{ $text }” was read as { $card }. If you meant { $other }, write that.
decklist-one-copy = “{ $text }” has no count, so it was read as one copy.
decklist-no-copies = “{ $text }” was left out, since its count is 0.
decklist-sideboard-left-out = “{ $text }” was left out, since this game has no sideboard.
decklist-maybe-sideboard = The cards from “{ $text }” on stand apart, as a sideboard would. They were kept in the deck: remove them if they are one.
decklist-sheet-left-out = The sheet “{ $sheet }” was left out. The deck is read from the first sheet that has cards.
decklist-read-as-title = “{ $text }” was read as the deck’s title, not as a card.
decklist-read-as-heading = “{ $text }” was read as a heading, not as a card.
decklist-read-as-remark = “{ $text }” was read as a remark on { $card }. If it is a card, give it a line of its own.
decklist-total-differs = The list gives its total as { $stated }, but its lines add up to { $read }.

decklist-too-many-copies = A deck may have at most { $limit } cards of one name. This one has { $count } of { $card }.
decklist-token = { $card } cannot go in a deck: only another card or rule puts it in play.
decklist-too-many-cards = A deck may have at most { $limit } cards. This one has { $count }.
decklist-too-few-cards = A deck needs at least { $limit } cards. This one has { $count }.
decklist-under-house-minimum = This table’s house rule asks for at least { $limit } cards. This deck has { $count }.
decklist-limit-dreamweaver = A deck may have at most { $limit } Dreamweaver cards. This one has { $count }.
decklist-limit-human = A deck may have at most { $limit } Humans. This one has { $count }.
decklist-limit-shadow = A deck may have at most { $limit } Shadows. This one has { $count }.
decklist-no-basic-monster = A deck needs at least one Monster that can be placed without a base.

decklist-advice-no-base = { $card } cannot be played without { $base }. Add it to the deck.
decklist-advice-no-trick = { $card } cannot be played without the Trick { $trick }. Add it to the deck.
decklist-advice-no-result = No card in this deck is played with { $card }, so it will stay in your hand.
decklist-advice-small = With { $count } cards the deck may run out, and each draw that you then miss is a direct hit. Most decks have { $usual } or more.
decklist-advice-few-monsters = Too few Monsters that need no base: { $count } in { $total } cards, so { $percent }% of opening hands are redrawn. Aim for one card in three.

decklist-kind-monster = Monsters
decklist-kind-dreamweaver = Dreamweavers
decklist-kind-human = Humans
decklist-kind-shadow = Shadows
decklist-kind-equip = Equips
decklist-kind-field = Fields
decklist-kind-trick = Tricks
decklist-kind-trap = Traps
