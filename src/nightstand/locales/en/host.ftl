host-title = Host’s page
host-about = Only you should see this page. Whoever has its link can open or delete every shelf here.
host-shelves = Shelves
host-shelves-how = A family that has lost its shelf gets it back with a new link. Their other devices keep working.
host-shelves-none = Nobody keeps anything here yet.
host-search = Find by name or player
host-more = Show more
host-shelf-unnamed = A shelf with no name
host-shelf-items =
    { $count ->
        [one] { $count } item
       *[other] { $count } items
    }
host-changed = changed { $date }
host-link = New link
host-link-for = New link for { $name }
host-link-how = Scan this with the family’s device. Whoever has it can hear, change or delete all that is on the shelf.
host-link-here = Open on this device
host-delete = Delete { $name }
host-delete-title = Delete “{ $name }”?
host-delete-text = Its decks, photos, stories and recordings are deleted for everyone. This cannot be undone.
host-deleted = The shelf is deleted.
host-tables = Live tables
host-tables-none = No table has been used in the last 12 hours.
host-table-lobby = In the lobby
host-table-playing = Playing
host-table-over = Finished
host-watch = Watch
host-watch-table = Watch table { $code }
host-backup = Backup
host-backup-how = One file with every table and shelf, taken while play goes on. Keep it private, and on another disk.
host-backup-save = Save a backup
refusal-host-key = This page opens only by the link that Nightstand prints in its terminal. A link lasts 30 days. For a new one, run: nightstand host-link
refusal-no-such-shelf = There is no shelf { $id }. It may have been deleted.

archive-title = Keep it safe
archive-host = This shelf is on the computer that runs Nightstand, and its host can open it. If this device forgets the shelf, ask the host for a new link.
archive-how = One file holds the whole shelf, with its photos and voices. Any Nightstand can add it to a shelf.
archive-export = Save the shelf as a file
archive-import = Add from a shelf’s file
archive-file-name = Nightstand shelf
archive-exporting = Saving: { $size } so far
archive-exported = The shelf is saved: { $size }.
archive-checking = Checking the file
archive-storing = Adding to the shelf
archive-imported =
    { $count ->
        [0] All that is in this file was on the shelf already.
        [one] { $count } item was added to the shelf.
       *[other] { $count } items were added to the shelf.
    }
archive-kept-both = Where a deck or card set had changed since, both versions are kept.
archive-unfinished = Only part of the file was added. Choose it again to finish: nothing will be doubled.
archive-shelf-name = This is the shelf “{ $name }”.
archive-shelf-players = Who plays here: { $names }.
archive-shelf-rounds =
    { $count ->
        [one] It remembers { $count } game.
       *[other] It remembers { $count } games.
    }
refusal-archive-unknown = This is not a shelf’s file. Choose one that was made with “{ archive-export }”.
refusal-archive-newer = This file comes from a newer release. Upgrade Nightstand to open it.
refusal-archive-unknown-kind = This file holds something that this server does not know (“{ $kind }”). Upgrade Nightstand to open it.
refusal-archive-cut-short = This file is cut short. Copy it again, or save the shelf again.
refusal-archive-damaged = This file is damaged, or was changed after it was saved. Use another copy.
refusal-archive-bad-record = This file holds something that no shelf could have saved ({ $kind } “{ $id }”).
refusal-archive-record-too-large = One thing in this file is over { $megabytes } MB, which no shelf could have saved.
refusal-archive-too-large = This file is too large: a shelf on this server holds { $megabytes } MB.
refusal-archive-shelf-changed = The shelf changed while it was being saved. Save it again.
