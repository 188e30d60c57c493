serve-address = Nightstand is at { $address }
serve-own-address = On this computer: { $address }
serve-scan = Scan the code with a phone to play.
serve-other-addresses = If phones cannot connect, try this computer’s other addresses: { $addresses }
serve-no-network = Phones cannot reach this address. For them, join a Wi-Fi network and start without --host.
serve-keep-on = Keep this computer on during play. Ctrl-C stops the server; every table is kept.

backup-written = The backup is in { $path }.
backup-restored = The backup has been restored.

refusal-port-in-use = Port { $port } is in use. Nightstand may be running already; if not, choose another with --port.
refusal-cannot-listen = Cannot listen on { $host }, port { $port }: { $cause }.
refusal-setting = { $name } cannot be “{ $value }”: { $cause }.
refusal-public-url = The public URL must look like https://games.example.org/ or https://example.org/games/.
refusal-database-unopened = The database { $db } cannot be opened: { $cause }.
refusal-database-damaged = The database { $db } is damaged. Nothing in it was changed, and no backup was replaced. Stop Nightstand, keep this file, and restore your latest backup into a new one: nightstand restore BACKUP --db NEW. If only an index is damaged, the damaged file itself will do as the backup.
refusal-database-no-home = The database { $db } is in the home folder of a user who does not exist on this computer.
refusal-database-foreign = { $path } is another program's database. Nothing in it was changed.
refusal-database-newer = The database comes from a newer release: its schema is version { $found }, and this release knows up to { $known }. Nothing in it was changed. Upgrade Nightstand to use it.
refusal-database-url = The database must be a file's path, or a URL like postgresql://user:password@host:5432/name. In a password, write @ as %40, / as %2F and % as %25.
refusal-database-extra = PostgreSQL needs an extra. Install it with: pip install "nightstand[postgres]"
refusal-database-missing = There is no Nightstand database at { $db }.
refusal-database-not-empty = The database already holds tables or shelves. Restore into a new one.
refusal-backup-exists = { $path } already exists, and is not an earlier backup. Choose another name, so that nothing is lost.
refusal-backup-unwritten = The backup cannot be written to { $path }: { $cause }.
refusal-backup-unrestored = { $path } cannot be restored: { $cause }.
refusal-backup-copy-damaged = The new copy did not read back whole, so { $path } was left as it was. Its disk may be failing: try another.
refusal-backup-damaged = { $path } is damaged, and nothing was restored. Use an earlier backup.
