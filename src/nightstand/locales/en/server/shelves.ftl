serve-host-page = The host’s page, with every shelf (keep this link secret): { $address }
serve-host-page-command = For a link to the host’s page, run: nightstand host-link
shelves-none = There are no shelves.
shelves-link-care = Whoever has this link can hear, change or delete all that is on the shelf.
shelves-delete-sure = Delete shelf { $id } for good, with its photos, stories and recordings?
shelves-deleted = Shelf { $id } is deleted.
