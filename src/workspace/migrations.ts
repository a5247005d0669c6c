import { VERSION_2 } from './version-2.ts'

/** "CELA", in the header of every workspace. */
export const APPLICATION_ID = 0x43454c41

const VERSION_1 = `
CREATE TABLE identity (
  -- Tells this file's decisions from those made under the same name in another.
  origin TEXT NOT NULL,
  -- In a packet, the annotator that it was made for.
  assignee TEXT
) STRICT;

CREATE TABLE places (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

CREATE TABLE datasets (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  -- Shared with the packets that were split from it.
  uid TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  conventions TEXT NOT NULL,
  looks_like_semeval INTEGER NOT NULL,
  -- If set, the derived rows of the items after this key are out of date.
  stale_after INTEGER
) STRICT;

-- One import's items. They stay out of sight until the import's last write sets the data set.
CREATE TABLE sources (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  dataset INTEGER REFERENCES datasets ON DELETE CASCADE,
  name TEXT NOT NULL,
  imported_at TEXT NOT NULL,
  process INTEGER NOT NULL
) STRICT;

CREATE TABLE items (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  source INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
  position INTEGER NOT NULL,
  -- As JSON, so that 7 and "7" each come back as they went in.
  id TEXT NOT NULL,
  text TEXT NOT NULL,
  language TEXT,
  gold TEXT NOT NULL,
  extra TEXT NOT NULL
) STRICT;
CREATE INDEX items_by_source ON items (source);

-- The machine's results.

CREATE TABLE runs (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  dataset INTEGER REFERENCES datasets ON DELETE CASCADE,
  -- The reading from the highest turn counts. Resuming a run gives it a new turn.
  turn INTEGER NOT NULL,
  method TEXT NOT NULL,
  settings TEXT NOT NULL,
  model TEXT,
  started_at TEXT NOT NULL,
  done INTEGER NOT NULL DEFAULT 0,
  finished INTEGER NOT NULL DEFAULT 0
) STRICT;
-- Run 0 holds the readings that came in a packet.
INSERT INTO runs (key, turn, method, settings, started_at) VALUES (0, 0, '', '', '');

CREATE TABLE readings (
  key INTEGER PRIMARY KEY,
  item INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  argument TEXT NOT NULL,
  UNIQUE (item, run)
) STRICT;

CREATE TABLE model_outputs (
  request TEXT NOT NULL,
  dataset INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
  output TEXT NOT NULL,
  PRIMARY KEY (request, dataset)
) STRICT, WITHOUT ROWID;

-- People's work. Rows are only ever added, until their data set is deleted.

CREATE TABLE steps (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  dataset INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
  label TEXT NOT NULL,
  -- The fix that the step made, which holds while the step is not undone.
  fix TEXT
) STRICT;
CREATE INDEX steps_with_fixes ON steps (key) WHERE fix IS NOT NULL;

CREATE TABLE journal (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  step INTEGER NOT NULL REFERENCES steps ON DELETE CASCADE,
  action TEXT NOT NULL CHECK (action IN ('do', 'undo', 'redo')),
  at TEXT NOT NULL
) STRICT;
CREATE INDEX journal_by_step ON journal (step);

CREATE TABLE decisions (
  key INTEGER PRIMARY KEY,
  item INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
  -- NULL if it was made elsewhere.
  step INTEGER REFERENCES steps ON DELETE CASCADE,
  annotator TEXT NOT NULL,
  at TEXT NOT NULL,
  origin TEXT,
  seen TEXT NOT NULL,
  draft INTEGER NOT NULL,
  follows TEXT,
  status TEXT NOT NULL,
  override INTEGER,
  note TEXT NOT NULL,
  argument TEXT NOT NULL
) STRICT;
CREATE INDEX decisions_by_item ON decisions (item);
CREATE INDEX decisions_by_step ON decisions (step) WHERE step IS NOT NULL;

-- Each undo or redo of a decision. It is withdrawn while its highest turn is odd.
CREATE TABLE reversals (
  decision INTEGER NOT NULL REFERENCES decisions ON DELETE CASCADE,
  turn INTEGER NOT NULL,
  PRIMARY KEY (decision, turn)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER decisions_never_change BEFORE UPDATE ON decisions
BEGIN SELECT RAISE(ABORT, 'History is append-only.'); END;

-- Derived from the tables above, to answer the window quickly.

CREATE TABLE verdicts (
  item INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
  run INTEGER NOT NULL,
  language TEXT NOT NULL,
  verdict TEXT NOT NULL,
  validity INTEGER,
  premises TEXT NOT NULL,
  risk REAL NOT NULL,
  readers INTEGER NOT NULL,
  -- The key of each term, for finding the items that a fix may change.
  terms TEXT NOT NULL,
  PRIMARY KEY (item, run)
) STRICT, WITHOUT ROWID;

-- The whole judgement of each reading, which would be half of an export's time.
CREATE TABLE judgements (
  reading INTEGER PRIMARY KEY REFERENCES readings ON DELETE CASCADE,
  judgement TEXT NOT NULL
) STRICT;

CREATE TABLE states (
  item INTEGER PRIMARY KEY REFERENCES items ON DELETE CASCADE,
  source INTEGER NOT NULL,
  position INTEGER NOT NULL,
  gold_validity INTEGER,
  gold_plausibility INTEGER,
  gold_premises TEXT,
  machine_run INTEGER,
  machine_validity INTEGER,
  machine_premises TEXT,
  -- It orders the queue, so that a review moves nothing.
  machine_risk REAL,
  has_history INTEGER NOT NULL DEFAULT 0,
  status TEXT NOT NULL DEFAULT 'open',
  conflict INTEGER NOT NULL DEFAULT 0,
  language TEXT,
  verdict TEXT,
  validity INTEGER,
  premises TEXT,
  risk REAL NOT NULL DEFAULT 0,
  readers INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX states_by_position ON states (source, position);
CREATE INDEX states_by_risk ON states (
  source, machine_risk DESC, position,
  status, conflict, language, verdict, validity, risk, readers, machine_validity, gold_validity, gold_plausibility
);

CREATE TABLE tallies (
  source INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
  language TEXT NOT NULL,
  status TEXT NOT NULL,
  conflict INTEGER NOT NULL,
  judged INTEGER NOT NULL,
  labelled INTEGER NOT NULL,
  items INTEGER NOT NULL,
  PRIMARY KEY (source, language, status, conflict, judged, labelled)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER tally_new_state AFTER INSERT ON states BEGIN
  INSERT INTO tallies VALUES (
    new.source, ifnull(new.language, ''), new.status, new.conflict, new.verdict NOTNULL, new.gold_validity NOTNULL, 1
  ) ON CONFLICT DO UPDATE SET items = items + 1;
END;

CREATE TRIGGER tally_changed_state AFTER UPDATE ON states BEGIN
  INSERT INTO tallies VALUES
    (old.source, ifnull(old.language, ''), old.status, old.conflict, old.verdict NOTNULL, old.gold_validity NOTNULL, -1),
    (new.source, ifnull(new.language, ''), new.status, new.conflict, new.verdict NOTNULL, new.gold_validity NOTNULL, 1)
  ON CONFLICT DO UPDATE SET items = items + excluded.items;
END;

-- Independent reviews of the items that have two or more.
CREATE TABLE votes (
  item INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
  annotator TEXT NOT NULL,
  validity INTEGER,
  reading TEXT NOT NULL,
  PRIMARY KEY (item, annotator)
) STRICT, WITHOUT ROWID;

-- The folded text of a few hundred items, one a line, with their keys and where each line ends.
CREATE TABLE search_blocks (
  key INTEGER PRIMARY KEY,
  source INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
  items TEXT NOT NULL,
  ends TEXT NOT NULL,
  lines BLOB NOT NULL
) STRICT;
`

/** Migration n makes version n + 1. Add to the end, and never edit one that was released. */
export const MIGRATIONS: readonly string[] = [VERSION_1, VERSION_2]
