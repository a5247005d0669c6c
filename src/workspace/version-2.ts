/** Format 2 makes a review a record. It is SQL alone, so that no later rule can have a say in what format 1 meant. */

const SCHEMA = `
-- The stamp of the rules that the derived rows were made with.
ALTER TABLE datasets ADD COLUMN rules TEXT;
-- How much is out of date after stale_after: 1 the states, 2 the verdicts too, 3 the rules' readings too.
ALTER TABLE datasets ADD COLUMN stale_depth INTEGER NOT NULL DEFAULT 0;
-- The working run. Run 0 holds the readings that came in a packet.
ALTER TABLE datasets ADD COLUMN run INTEGER NOT NULL DEFAULT 0;
-- The last decision that was here when a user chose the present conventions.
ALTER TABLE datasets ADD COLUMN rejudge_through INTEGER NOT NULL DEFAULT 0;

-- Who made a step's fix, and when. A fix that came in a packet is a step with no entry in the journal.
ALTER TABLE steps ADD COLUMN annotator TEXT;
ALTER TABLE steps ADD COLUMN at TEXT;
-- The step whose fix this one withdraws.
ALTER TABLE steps ADD COLUMN withdraws INTEGER;
CREATE INDEX steps_that_withdraw ON steps (withdraws) WHERE withdraws IS NOT NULL;

ALTER TABLE decisions ADD COLUMN how TEXT NOT NULL DEFAULT 'one-by-one';
ALTER TABLE decisions ADD COLUMN touched INTEGER NOT NULL DEFAULT 0;

-- Turn 0 is the verdict that the reviewer saw. A user's change of conventions adds another.
CREATE TABLE recorded_verdicts (
  decision INTEGER NOT NULL REFERENCES decisions ON DELETE CASCADE,
  turn INTEGER NOT NULL,
  record TEXT NOT NULL,
  PRIMARY KEY (decision, turn)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER recorded_verdicts_never_change BEFORE UPDATE ON recorded_verdicts
BEGIN SELECT RAISE(ABORT, 'History is append-only.'); END;

-- Whether the reading that counts is a person's, which no run or fix changes.
ALTER TABLE states ADD COLUMN settled INTEGER NOT NULL DEFAULT 0;
-- The steps whose fixes change the machine's reading, as JSON.
ALTER TABLE states ADD COLUMN fixes TEXT;
ALTER TABLE states ADD COLUMN bulk INTEGER NOT NULL DEFAULT 0;
ALTER TABLE states ADD COLUMN second_look INTEGER NOT NULL DEFAULT 0;
CREATE INDEX states_for_second_look ON states (source) WHERE second_look;
`

const REVISIONS = `
-- The end of the text, if the file had a column for the conclusion.
ALTER TABLE items ADD COLUMN conclusion TEXT;
-- The first wording of the same item, if this is another.
ALTER TABLE items ADD COLUMN lineage INTEGER;
CREATE INDEX items_by_lineage ON items (lineage) WHERE lineage IS NOT NULL;
-- A data set's attic is the source in the states of the items that it no longer has.
ALTER TABLE sources ADD COLUMN is_attic INTEGER NOT NULL DEFAULT 0;
-- The source of the update that the step made.
ALTER TABLE steps ADD COLUMN revision INTEGER;
CREATE INDEX steps_that_revise ON steps (revision) WHERE revision IS NOT NULL;

-- The items that an import changed, as they were before it (side 0) and after it (side 1).
CREATE TABLE revised_items (
  source INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
  side INTEGER NOT NULL,
  item INTEGER NOT NULL,
  is_present INTEGER NOT NULL,
  position INTEGER NOT NULL,
  id TEXT NOT NULL,
  conclusion TEXT,
  language TEXT,
  gold TEXT NOT NULL,
  extra TEXT NOT NULL,
  PRIMARY KEY (source, side, item)
) STRICT, WITHOUT ROWID;

-- A hash of the text of each of a source's items, as a JSON list.
CREATE TABLE fingerprints (source INTEGER PRIMARY KEY REFERENCES sources ON DELETE CASCADE, hashes TEXT NOT NULL) STRICT;

-- Format 1 joined the columns with line breaks, added any stop that was missing, and kept the columns too.
UPDATE items SET conclusion = (
  SELECT cell || stop
  FROM (SELECT trim(value) AS cell FROM json_each(extra) WHERE lower(key) = 'conclusion' AND type = 'text'),
    (SELECT '' AS stop UNION SELECT '.')
  WHERE substr(text, -length(cell || stop) - 1) = char(10) || cell || stop
) WHERE instr(text, char(10)) AND extra LIKE '%"conclusion"%';

DROP TRIGGER tally_changed_state;
CREATE TRIGGER tally_changed_state AFTER UPDATE ON states
WHEN (old.source, old.language, old.status, old.conflict, old.verdict NOTNULL, old.gold_validity NOTNULL)
  IS NOT (new.source, new.language, new.status, new.conflict, new.verdict NOTNULL, new.gold_validity NOTNULL)
BEGIN
  INSERT INTO tallies VALUES
    (old.source, ifnull(old.language, ''), old.status, old.conflict, old.verdict NOTNULL, old.gold_validity NOTNULL, -1),
    (new.source, ifnull(new.language, ''), new.status, new.conflict, new.verdict NOTNULL, new.gold_validity NOTNULL, 1)
  ON CONFLICT DO UPDATE SET items = items + excluded.items;
END;
`

const RECORDS = `
-- In a packet that was sent encrypted: nothing, encrypted alike, by which to check a passphrase.
ALTER TABLE identity ADD COLUMN seal BLOB;
-- The hash of the imported file, and the user's columns that its gold labels were read from, as JSON.
ALTER TABLE sources ADD COLUMN sha256 TEXT;
ALTER TABLE sources ADD COLUMN label_columns TEXT;
-- Who imported it, and who did, undid or redid a step.
ALTER TABLE sources ADD COLUMN annotator TEXT;
ALTER TABLE journal ADD COLUMN annotator TEXT;
-- The item as the annotator found it, as JSON.
ALTER TABLE decisions ADD COLUMN before TEXT;
-- With the number of the conclusion first.
ALTER TABLE verdicts ADD COLUMN normal_form TEXT;
ALTER TABLE states ADD COLUMN normal_form TEXT;

CREATE TABLE convention_changes (
  key INTEGER PRIMARY KEY,
  dataset INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
  annotator TEXT,
  at TEXT NOT NULL,
  before TEXT NOT NULL,
  after TEXT NOT NULL
) STRICT;

CREATE TABLE audits (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  dataset INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
  annotator TEXT NOT NULL,
  at TEXT NOT NULL,
  seed INTEGER NOT NULL,
  size INTEGER NOT NULL,
  conventions TEXT NOT NULL
) STRICT;

-- Every item that an audit is about, as it was when the sample was drawn.
CREATE TABLE audited_items (
  audit INTEGER NOT NULL REFERENCES audits ON DELETE CASCADE,
  sampled INTEGER NOT NULL,
  item INTEGER NOT NULL,
  language TEXT NOT NULL,
  validity INTEGER NOT NULL,
  normal_form TEXT NOT NULL,
  PRIMARY KEY (audit, sampled, item)
) STRICT, WITHOUT ROWID;
`

const TEACHING = `
-- Derived: each taught pattern whose reading an item's decision kept or, with the correction as JSON, changed.
CREATE TABLE pattern_votes (
  item INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
  source TEXT NOT NULL,
  at TEXT NOT NULL,
  correction TEXT
) STRICT;
CREATE INDEX pattern_votes_by_item ON pattern_votes (item);
CREATE INDEX pattern_votes_by_source ON pattern_votes (correction, source);
-- Derived: the confirmations and corrections of patterns that the states have been made with.
CREATE TABLE heeded_votes (vote TEXT PRIMARY KEY, language TEXT NOT NULL) STRICT;
`

const TRANSLATIONS = `
-- The text that the item was translated from.
ALTER TABLE items ADD COLUMN source_text TEXT;
ALTER TABLE revised_items ADD COLUMN source_text TEXT;
-- How the reading that counts compares with that text.
ALTER TABLE states ADD COLUMN translation TEXT;
-- A hash of all that the comparison rested on.
ALTER TABLE states ADD COLUMN translation_inputs TEXT;
CREATE INDEX states_of_translations ON states (source) WHERE translation NOTNULL;
`

const SYSTEMS = `
-- Mood and figure.
ALTER TABLE verdicts ADD COLUMN form TEXT;
ALTER TABLE states ADD COLUMN form TEXT;

-- Other systems, whose predictions were attached for comparison.
CREATE TABLE systems (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  dataset INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
  -- A hash of the path and the column that they came from.
  origin TEXT NOT NULL,
  name TEXT NOT NULL,
  attached_at TEXT NOT NULL,
  UNIQUE (dataset, origin)
) STRICT;

-- An item that a system did not answer has no row.
CREATE TABLE predictions (
  item INTEGER NOT NULL,
  system INTEGER NOT NULL REFERENCES systems ON DELETE CASCADE,
  validity INTEGER NOT NULL,
  PRIMARY KEY (system, item)
) STRICT, WITHOUT ROWID;
`

const RUNS_AND_FIXES = `
UPDATE datasets SET run = ifnull(
  (SELECT key FROM runs WHERE dataset = datasets.key AND method != 'direct' ORDER BY finished DESC, turn DESC LIMIT 1), 0
);
UPDATE steps SET
  at = (SELECT min(at) FROM journal WHERE step = steps.key),
  annotator = coalesce((SELECT annotator FROM decisions WHERE step = steps.key), fix ->> '$.link.source', '')
WHERE fix IS NOT NULL;
`

/** A packet did not carry its fixes, but only the readings that they had changed. Those stay as they are. */
const DECISIONS = `
DROP TRIGGER decisions_never_change;
UPDATE decisions SET
  touched = follows IS NULL OR (step IS NULL AND status != 'accepted' AND instr(argument, '"by":"person"') > 0),
  how = ifnull(
    (SELECT iif(fix IS NOT NULL, 'fix', iif(label GLOB '* [0-9]* item*', 'bulk', NULL)) FROM steps WHERE key = step), how
  );
ALTER TABLE decisions DROP COLUMN follows;
CREATE TRIGGER decisions_never_change BEFORE UPDATE ON decisions
BEGIN SELECT RAISE(ABORT, 'History is append-only.'); END;
`

const isLive = (name: string) => `(SELECT ifnull(max(turn), 0) FROM reversals WHERE decision = ${name}.key) % 2 = 0`

const IS_REPLACED = `EXISTS (
  SELECT 1 FROM decisions AS later
  WHERE later.item = review.item AND later.at > review.at AND NOT later.draft AND ${isLive('later')} AND (
    later.annotator = review.annotator AND (later.origin IS NULL OR later.origin = review.origin)
    OR EXISTS (SELECT 1 FROM json_each(later.seen) WHERE value ->> 0 = review.annotator AND value ->> 1 >= review.at)
  )
)`

/**
 * Format 1 stored the verdict of the reviews that count, of each run's readings, and the validity of each side of a
 * conflict. They are taken in that order. Reviews that count together agreed, so they get one signature.
 */
const VERDICTS = `
INSERT INTO recorded_verdicts
WITH stored AS MATERIALIZED (
  SELECT review.key AS decision, conventions, states.status, states.verdict, states.premises, votes.validity AS vote,
    ${isLive('review')} AND NOT ${IS_REPLACED} AS stands, override,
    (SELECT max(reading) FROM votes WHERE item = review.item AND states.status IN ('accepted', 'corrected')
       AND validity IS states.validity) AS shared,
    (SELECT json_array(verdict, premises) FROM readings JOIN verdicts USING (item, run)
       WHERE item = review.item AND argument = review.argument) AS machine
  FROM decisions AS review
    JOIN states USING (item) JOIN sources ON sources.key = source JOIN datasets ON datasets.key = dataset
    LEFT JOIN votes ON votes.item = review.item AND votes.annotator = review.annotator
  WHERE review.status IN ('accepted', 'corrected')
), found AS (
  SELECT decision, conventions, iif(stands, shared, NULL) AS signature, CASE
    WHEN stands AND status IN ('accepted', 'corrected') THEN json_array(verdict, premises)
    WHEN machine IS NOT NULL THEN machine
    WHEN stands AND override IS NULL AND vote IS NOT NULL THEN json_array(iif(vote, 'syllogism', 'invalid'), '[]')
  END AS finding FROM stored
)
SELECT decision, 0, json_set(
  json_object(
    'verdict', finding ->> 0,
    'validity', json(CASE finding ->> 0 WHEN 'unread' THEN 'null' WHEN 'invalid' THEN 'false' ELSE 'true' END),
    'relevantPremises', json(finding ->> 1),
    'conventions', json(conventions)
  ),
  iif(signature IS NULL, NULL, '$.signature'), signature
) FROM found WHERE finding ->> 0 IS NOT NULL;
`

export const VERSION_2 =
  SCHEMA + REVISIONS + RECORDS + TEACHING + TRANSLATIONS + SYSTEMS + RUNS_AND_FIXES + DECISIONS + VERDICTS
