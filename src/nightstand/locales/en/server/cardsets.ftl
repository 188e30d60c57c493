cardset-file-comment = A Nightstand card set. The comment above each card is its generated text, and is not read.

# Words that a spreadsheet may use, parted by commas.
cardset-words-yes = yes, y, true
cardset-words-no = no, n, false
cardset-words-none = none, nothing

# A column's title, then other titles that are read as it.
cardset-column-name = Name, card, card name, title
cardset-column-kind = Kind, type, card type, category
cardset-column-side = Side, alignment
cardset-column-tags = Tags, tag, element, elements, types
cardset-column-atk = ATK, attack, att, power
cardset-column-hp = HP, health, hit points, life
cardset-column-evolves-by = Evolves by, evolution
cardset-column-bases = Bases, base, evolves from
cardset-column-enables = Enables
cardset-column-lasting = Lasting
cardset-column-equips-enemy = Equips enemy
cardset-column-as-equip = As Equip
cardset-column-when = When, trigger
cardset-column-if = If, condition
cardset-column-if-tags = If tags
cardset-column-effect = Effect, op
cardset-column-target = Target
cardset-column-only-tags = Only tags
cardset-column-max-hp = Max HP
cardset-column-amount = Amount
cardset-column-plus-atk = Plus ATK, bonus ATK
cardset-column-plus-hp = Plus HP, bonus HP
cardset-column-armor = Armour, armor
cardset-column-trait = Trait
cardset-column-stays = Stays
cardset-column-player = Player
cardset-column-find-kind = Find kind
cardset-column-find-cards = Find cards
cardset-column-per = Per
cardset-column-per-tags = Per tags
cardset-column-up-to = Up to
cardset-column-on = Only on
cardset-column-once = Once a game, once
cardset-column-token = Token
cardset-column-flavour = Flavour, flavor, flavour text, flavor text
cardset-column-picture = Picture, image, art
cardset-column-id = Id
cardset-column-text = Text, rules text, ability, abilities, description

cardset-first-name = My cards
cardset-unnamed-card = Your card
picture-pack-first-name = Our pictures
picture-first-title = Our picture { $number }
