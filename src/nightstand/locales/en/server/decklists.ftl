# The words that decklists use, parted by commas. Case, accents and punctuation do not matter.
decklist-words-category = monster, monsters, creature, creatures, dreamweaver, dreamweavers, human, humans, shadow, shadows, equip, equips, equipment, field, fields, trick, tricks, trap, traps, spell, spells, upgrade, upgrades, morph, morphs, fusion, fusions, evolutions, evolved, basic, lasting, support, other, others, misc
decklist-words-main = main, deck, maindeck, mainboard, decklist, deck list, list
decklist-words-sideboard = sideboard, side, side deck, sb, maybeboard, maybe, considering, tokens
decklist-words-sideboard-flag = sideboarded, in sideboard, is sideboard, no deck
decklist-words-yes = yes, y, true, x
decklist-words-total = total, totals, sum, in total, in all, grand total, subtotal, size
decklist-words-cards = card, cards
decklist-words-copies = copies, copy, pcs, times
decklist-words-title = deck, name, title, deck name, decklist
decklist-words-about = about, author, by, player, owner, date, format, game, event, version, description, comment, comments, note, notes, metadata, source, created, exported, updated
decklist-words-marks = foil, holo, promo, proxy, card, cards, trick
decklist-words-and = and, of
decklist-words-numbers = one 1, two 2, three 3, four 4
decklist-words-name-column = name, card, cards, card name, title
decklist-words-count-column = quantity, qty, count, copies, amount, number, num, qnt, qtyx, how many
decklist-words-number-column = number, num
decklist-words-other-column = atk, attack, hp, health, id, no, card number, collector number, index, row, line, cost, price, value, level, year, type, kind, category, set, edition, rarity, element, notes, note, comment, comments, remarks, section, board, zone, owned

decklist-title-line = // Deck: { $name }

deck-check-note = Note: { $text }
deck-check-problem = Problem: { $text }
deck-check-legal = A legal deck of { $total } cards.
deck-check-illegal =
    Not a legal deck: { $count ->
        [one] { $count } problem
       *[other] { $count } problems
    }.
