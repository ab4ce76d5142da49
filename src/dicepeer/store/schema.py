"""The tables of a profile's database, as the steps that build them."""

MIGRATIONS = (
    (
        "CREATE TABLE identity (secret BLOB NOT NULL)",
        "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
        """CREATE TABLE tables (
            id BLOB PRIMARY KEY, terms BLOB NOT NULL, seed BLOB NOT NULL, gathering BLOB NOT NULL,
            started REAL NOT NULL, updated REAL NOT NULL,
            verdict TEXT, places TEXT, dice TEXT)""",
        """CREATE TABLE messages (
            table_id BLOB NOT NULL REFERENCES tables (id), number INTEGER NOT NULL,
            signed BLOB NOT NULL, PRIMARY KEY (table_id, number)) WITHOUT ROWID""",
        """CREATE TABLE sealed_moves (
            table_id BLOB NOT NULL REFERENCES tables (id), step INTEGER NOT NULL,
            seat INTEGER NOT NULL, move TEXT NOT NULL,
            PRIMARY KEY (table_id, step, seat)) WITHOUT ROWID""",
        """CREATE TABLE accounts (
            table_id BLOB PRIMARY KEY REFERENCES tables (id),
            coins INTEGER NOT NULL, held INTEGER NOT NULL, xp INTEGER NOT NULL) WITHOUT ROWID""",
        "CREATE TABLE top_ups (day TEXT PRIMARY KEY, coins INTEGER NOT NULL)",
        """CREATE TABLE grades (
            table_id BLOB PRIMARY KEY REFERENCES tables (id),
            unit TEXT NOT NULL, cost REAL) WITHOUT ROWID""",
        "CREATE TABLE players (key BLOB, name TEXT, PRIMARY KEY (key, name)) WITHOUT ROWID",
        "CREATE INDEX latest ON tables (updated)",
        "CREATE INDEX unfinished ON tables (updated) WHERE verdict IS NULL",
    ),
    (
        "ALTER TABLE tables ADD COLUMN unproven TEXT",
        "ALTER TABLE tables ADD COLUMN resigning INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE tables ADD COLUMN copies BLOB NOT NULL DEFAULT x'90'",  # msgpack for none
        "ALTER TABLE tables ADD COLUMN stamp TEXT",
        """CREATE TABLE deposits (
            table_id BLOB NOT NULL REFERENCES tables (id), commitment BLOB NOT NULL,
            box BLOB NOT NULL, PRIMARY KEY (table_id, commitment)) WITHOUT ROWID""",
        """CREATE TABLE rooms (
            id BLOB PRIMARY KEY, saved BLOB NOT NULL, open INTEGER NOT NULL, game TEXT NOT NULL,
            others TEXT NOT NULL, updated REAL NOT NULL)""",
        "CREATE INDEX open_rooms ON rooms (updated) WHERE open",
        # Every app at a table from before derives the same id for its room.
        "INSERT INTO rooms SELECT substr(id, 1, 16), gathering, 0, '', '[]', updated FROM tables",
        "ALTER TABLE tables RENAME COLUMN gathering TO room",
        "UPDATE tables SET room = substr(id, 1, 16)",
        "ALTER TABLE accounts ADD COLUMN riding INTEGER NOT NULL DEFAULT 0",
        # From here on only an open pot sets coins aside. Terms name their game from byte 4.
        """UPDATE accounts SET held = 0 WHERE table_id NOT IN (
            SELECT id FROM tables WHERE verdict IS NULL AND 4 IN (
                instr(terms, CAST('poker-dice' AS BLOB)),
                instr(terms, CAST('ship-captain-crew' AS BLOB))))""",
    ),
    (
        """CREATE TABLE contacts (
            key BLOB PRIMARY KEY, address BLOB NOT NULL, relation TEXT NOT NULL,
            name TEXT NOT NULL, emblem TEXT NOT NULL, nickname TEXT NOT NULL,
            code_secret BLOB NOT NULL, delivered INTEGER NOT NULL, last_seen REAL)""",
        "CREATE TABLE friend_code (secret BLOB NOT NULL, expires REAL NOT NULL)",
        "ALTER TABLE tables ADD COLUMN moved REAL",
        "ALTER TABLE tables ADD COLUMN unsigned BLOB NOT NULL DEFAULT x'90'",
        "ALTER TABLE tables ADD COLUMN seen INTEGER",
        "CREATE TABLE waiting_tables (room BLOB PRIMARY KEY, saved BLOB NOT NULL)",
        """CREATE TABLE groups (
            id BLOB PRIMARY KEY, saved BLOB NOT NULL, name TEXT NOT NULL,
            has_left INTEGER NOT NULL, updated REAL NOT NULL)""",
        """CREATE TABLE evenings (
            group_id BLOB, id BLOB, digest BLOB NOT NULL, games INTEGER NOT NULL,
            date REAL NOT NULL, PRIMARY KEY (group_id, id)) WITHOUT ROWID""",
        """CREATE TABLE results (
            match BLOB PRIMARY KEY, group_id BLOB NOT NULL, evening BLOB NOT NULL,
            fullness BLOB NOT NULL, result BLOB NOT NULL)""",
        "CREATE INDEX results_by_evening ON results (group_id, evening)",
        "CREATE TABLE result_records (match BLOB PRIMARY KEY, record BLOB NOT NULL)",
        """CREATE TABLE seasons (
            group_id BLOB NOT NULL, key BLOB NOT NULL, name TEXT NOT NULL, emblem TEXT NOT NULL,
            owns_app INTEGER NOT NULL, games INTEGER NOT NULL, points REAL NOT NULL,
            rating INTEGER NOT NULL)""",
    ),
)
"""The schema's version is the number applied. Add to the end; never edit a released one."""
