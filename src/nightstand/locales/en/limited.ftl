refusal-limited-settings = These settings for the packs are wrong: { $cause }
refusal-limited-action = This is no pick or change to a deck: { $cause }
refusal-limited-too-few-cards = The bans leave too few cards for a legal deck. Allow some again.
refusal-limited-not-now = That step is not open now.
refusal-limited-pack-gone = That pack has been passed on.
refusal-limited-not-in-pack = That card is not in your pack.
refusal-limited-not-in-pool = Your pool does not have that many of this card.

box-mode-draft = Draft
    .hint = Pick from packs, and play seven bots.
limited-solo = Open a pack, keep one card, and pass the rest on to seven bots. Then build a deck from your picks, and play three rounds.
limited-solo-start = Open the first pack
