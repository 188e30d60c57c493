refusal-cardset-refused =
    The card set has { $count ->
        [one] a mistake
       *[other] { $count } mistakes
    }, so none of it was taken.
refusal-cardset-too-many = A card set may have at most { $limit } cards. Split it in two.
refusal-cardset-no-cards = This file holds no cards. Start each card with a line [[card]], or in a spreadsheet give each one a row under the header.
refusal-cardset-no-header = This is no card set. A spreadsheet needs a header row such as “Name, Kind, ATK, HP”, and a text file a line [[card]] before each card.
refusal-cardset-format = This card set is in format { $stated }, and this Nightstand reads format { $known }. Update Nightstand to open it.
refusal-cardset-syntax = Line { $line } cannot be read: { $text }. Put words in "quotes", close every bracket, and give each field once, as in name = "Moon Cat".
refusal-cardset-card-needed = { $card } names this card. Change or delete that one first.

cardset-at-row = Row { $row }: { $what }
cardset-mistake = “{ $card }”, field “{ $field }”: { $problem }
cardset-fault-picture = Pick the picture in the card editor.
cardset-fault-twice = This card stands twice. Remove one, or give it a name and an id of its own.
cardset-fault-name-taken = Another card has this name. Pick another name, or change that card instead.
cardset-unknown-key = “{ $key }” has no meaning at the top of the file. Only format and name stand there, and each card starts with [[card]].
cardset-changes-built-in = This changes the built-in card { $card }, which keeps whatever is not given here.
cardset-first-edition = This card has been retuned since format 1, and keeps that format’s values for what is not given here. To start from today’s card, state format 2.
cardset-no-atk = This is missing, and was read as 0.
cardset-picture-left-out = The picture was left out. Add it in the card editor.
cardset-sheet-left-out = The sheet “{ $sheet }” was left out, since it has no header row of cards.
cardset-column-left-out = Column { $number }, “{ $column }”, was left out, since it is no field of a card or stands twice.
cardset-row-left-out = “{ $text }” was left out, since it is no card.
cardset-text-not-read = The column “{ $column }” was left out. A card’s text is written from its abilities, which you can pick in the card editor.
cardset-copied-id = Another card has this id, so this one was taken as a new card.
cardset-text-differs = This was not read: a card’s text is written from its abilities. To change it, change the ability columns, or use the card editor.
cardset-read-as-renamed = This row was read as a further effect of “{ $card }”, the renamed card above it.
cardset-fault-stray-row = No card has this name. If the row is a further effect of “{ $card }”, write that name here. If it is a new card, give it a Kind.
cardset-tags-full = A card may have at most { $limit } tags. Take one off to add another.
