refusal-not-on-shelf = That is no longer on the shelf.
refusal-deck-link = This link leads to no deck. Its owner may have deleted it, or the link was cut short.
refusal-pack-full = A pack holds at most { $limit } pictures. Start another pack.
refusal-picture-too-many-pixels = This picture has over { $limit } megapixels. Send a smaller copy, or a screenshot of it.
refusal-picture-heic = This photo is in HEIC, but it is damaged or of a kind that cannot be read here. Send it again, or save it as JPEG first.
refusal-picture-unknown = This is no picture that can be read here. Save it as JPEG, HEIC, PNG, WebP, AVIF, GIF or BMP.
refusal-picture-damaged = This picture is damaged or cut short. Save it again, then try once more.
refusal-print-card-count = Pick a deck of 1 to { $limit } cards to print.
refusal-picture-too-large = This picture is over 25 MB. Send a smaller copy, or a screenshot of it.
refusal-shelves-address-full = The shelves filled from your network hold { $megabytes } MB together, which is its share of this server. Delete something first.
refusal-shelf-name-changed = Another device has just named this “{ $name }”. To put yours in its place, save it again.

shelf-picture-kept = “{ $card }” keeps its picture, as the file has none for it that is on this server. You can remove it in the editor.
shelf-picture-lost = The picture of “{ $card }” is not on this server, so the card has none. You can add one in the editor.
shelf-copied-from = from { $owner }
shelf-a-friend = a friend

shop-shelf-about = Your decks, cards and pictures are kept on the computer that runs Nightstand, on a shelf that only this device and that computer’s host can open.
shop-shelf-move = Open on another device
shop-shelf-move-how = Scan this with your other device. Whoever has this code can change or delete all that is on your shelf, so keep it to yourself.
shop-shelf-contents =
    This shelf holds { $decks ->
        [one] { $decks } deck
       *[other] { $decks } decks
    }, { $sets ->
        [one] { $sets } card set
       *[other] { $sets } card sets
    } and { $packs ->
        [one] { $packs } picture pack
       *[other] { $packs } picture packs
    }.
shop-shelf-earlier = Shelves that this device had before
shop-shelf-go-back = Go back to this shelf
shop-shelf-take-title = Open this shelf here?
shop-shelf-take = Use it on this device
shop-shelf-take-keeps = This device has a shelf of its own, which is not deleted. You can go back to it under “{ shop-shelf-move }”.
shop-shelf-cut-short = This link was cut short. Scan the code again.
shop-shelf-not-kept = This browser stores nothing for Nightstand, so it will forget your shelf when the page is closed or reloaded. Keep the shelf’s link.
shop-shelf-link = Your shelf’s link
shop-shelf-link-how = Keep this link, and open it to get back to your work. Whoever has it can change or delete all that is on your shelf.

shop-deck-kept-apart = Another device changed the same part of this deck, so your version is kept as “{ $name }”.
shop-card-kept-apart = Another device changed the same part of this card, so your version is kept as “{ $name }”.
shop-card-picture-lost = The picture that you chose has been deleted since. Add it again.
shop-name-both = Another device gave it a name too, so it has both.
shop-draft = Not saved yet
shop-draft-unnamed = A card in the making
shop-draft-restored = Here are the changes that you had not saved.
shop-held-in =
    { $count ->
        [one] This deck will not be ready to play until you mend it: { $decks }.
       *[other] These decks will not be ready to play until you mend them: { $decks }.
    }
shop-card-left-out = { $count } × “{ $card }” is left out, as the deck’s card set does not have it.
shop-print-missing = What this link would print is not on this device’s shelf. Pick another deck.
