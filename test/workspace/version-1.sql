-- A workspace as version 1 wrote it. Never edit this: every later version must open it.
PRAGMA application_id = 1128614977;
PRAGMA user_version = 1;
BEGIN;
CREATE TABLE identity (
  -- Tells this file's decisions from those made under the same name in another.
  origin TEXT NOT NULL,
  -- In a packet, the annotator that it was made for.
  assignee TEXT
) STRICT;
INSERT INTO identity VALUES ('4463858f-1bf9-4395-9005-7064e23469d1', NULL);
CREATE TABLE places (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;
INSERT INTO places VALUES ('item', '2');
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
INSERT INTO datasets VALUES (1, 'e29f3ce6-d0ef-4fdb-9e54-c6df40828200', 'items.jsonl', '{"standard":"entailment","existentialImport":true}', 0, NULL);
CREATE TABLE sources (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  dataset INTEGER REFERENCES datasets ON DELETE CASCADE,
  name TEXT NOT NULL,
  imported_at TEXT NOT NULL,
  process INTEGER NOT NULL
) STRICT;
INSERT INTO sources VALUES (1, 1, 'items.jsonl', '2027-01-02T10:01:51.922Z', 17163);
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
INSERT INTO items VALUES (1, 1, 0, '"barbara"', 'All otters are swimmers. All swimmers are athletes. Therefore, all otters are athletes.', NULL, '{"validity":true,"plausibility":true}', '{}');
INSERT INTO items VALUES (2, 1, 1, '"undistributed"', 'All otters are swimmers. All ducks are swimmers. Therefore, all otters are ducks.', NULL, '{"validity":false,"plausibility":false}', '{}');
INSERT INTO items VALUES (3, 1, 2, '"unread"', 'Most kites are toys. Most toys are gifts. Therefore, some kites are gifts.', NULL, '{"validity":false,"plausibility":true}', '{}');
INSERT INTO items VALUES (4, 1, 3, '"four"', 'All cellos are fiddles. All violins are gifts. Therefore, all cellos are gifts.', NULL, '{"validity":true,"plausibility":false}', '{}');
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
INSERT INTO runs VALUES (0, NULL, 0, '', '', NULL, '', 0, 0);
INSERT INTO runs VALUES (1, 1, 1, 'rules', '{}', NULL, '2027-01-02T10:01:51.929Z', 4, 1);
CREATE TABLE readings (
  key INTEGER PRIMARY KEY,
  item INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  argument TEXT NOT NULL,
  UNIQUE (item, run)
) STRICT;
INSERT INTO readings VALUES (1, 1, 1, '{"language":"en","sentences":[{"text":"All otters are swimmers.","start":0,"read":{"by":"rules","source":"en/all-is","reading":{"type":"A","subject":{"text":"otters","start":4},"predicate":{"text":"swimmers","start":15}}}},{"text":"All swimmers are athletes.","start":25,"read":{"by":"rules","source":"en/all-is","reading":{"type":"A","subject":{"text":"swimmers","start":4},"predicate":{"text":"athletes","start":17}}}},{"text":"Therefore, all otters are athletes.","start":52,"read":{"by":"rules","source":"en/all-is","reading":{"type":"A","subject":{"text":"otters","start":15},"predicate":{"text":"athletes","start":26}}}}],"conclusion":2,"links":[]}');
INSERT INTO readings VALUES (2, 2, 1, '{"language":"en","sentences":[{"text":"All otters are swimmers.","start":0,"read":{"by":"rules","source":"en/all-is","reading":{"type":"A","subject":{"text":"otters","start":4},"predicate":{"text":"swimmers","start":15}}}},{"text":"All ducks are swimmers.","start":25,"read":{"by":"rules","source":"en/all-is","reading":{"type":"A","subject":{"text":"ducks","start":4},"predicate":{"text":"swimmers","start":14}}}},{"text":"Therefore, all otters are ducks.","start":49,"read":{"by":"rules","source":"en/all-is","reading":{"type":"A","subject":{"text":"otters","start":15},"predicate":{"text":"ducks","start":26}}}}],"conclusion":2,"links":[]}');
INSERT INTO readings VALUES (3, 3, 1, '{"language":"en","sentences":[{"text":"Most kites are toys.","start":0},{"text":"Most toys are gifts.","start":21},{"text":"Therefore, some kites are gifts.","start":42,"read":{"by":"rules","source":"en/some-is","reading":{"type":"I","subject":{"text":"kites","start":16},"predicate":{"text":"gifts","start":26}}}}],"conclusion":2,"links":[]}');
INSERT INTO readings VALUES (4, 4, 1, '{"language":"en","sentences":[{"text":"All cellos are fiddles.","start":0,"read":{"by":"rules","source":"en/all-is","reading":{"type":"A","subject":{"text":"cellos","start":4},"predicate":{"text":"fiddles","start":15}}}},{"text":"All violins are gifts.","start":24,"read":{"by":"rules","source":"en/all-is","reading":{"type":"A","subject":{"text":"violins","start":4},"predicate":{"text":"gifts","start":16}}}},{"text":"Therefore, all cellos are gifts.","start":47,"read":{"by":"rules","source":"en/all-is","reading":{"type":"A","subject":{"text":"cellos","start":15},"predicate":{"text":"gifts","start":26}}}}],"conclusion":2,"links":[]}');
CREATE TABLE model_outputs (
  request TEXT NOT NULL,
  dataset INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
  output TEXT NOT NULL,
  PRIMARY KEY (request, dataset)
) STRICT, WITHOUT ROWID;
INSERT INTO model_outputs VALUES ('request', 1, 'output');
CREATE TABLE steps (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  dataset INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
  label TEXT NOT NULL,
  -- The fix that the step made, which holds while the step is not undone.
  fix TEXT
) STRICT;
INSERT INTO steps VALUES (1, 1, 'Edit', NULL);
INSERT INTO steps VALUES (2, 1, 'Fix a pair of terms everywhere', '{"kind":"terms","link":{"a":"fiddles","b":"violins","same":true,"by":"person","source":"Ann"}}');
INSERT INTO steps VALUES (3, 1, 'Flag 1 item', NULL);
CREATE TABLE journal (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  step INTEGER NOT NULL REFERENCES steps ON DELETE CASCADE,
  action TEXT NOT NULL CHECK (action IN ('do', 'undo', 'redo')),
  at TEXT NOT NULL
) STRICT;
INSERT INTO journal VALUES (1, 1, 'do', '2027-01-02T10:01:52.026Z');
INSERT INTO journal VALUES (2, 2, 'do', '2027-01-02T10:01:52.027Z');
INSERT INTO journal VALUES (3, 3, 'do', '2027-01-02T10:01:52.042Z');
INSERT INTO journal VALUES (4, 3, 'undo', '2027-01-02T10:01:52.043Z');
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
INSERT INTO decisions VALUES (1, 2, NULL, 'Ben', '2027-01-02T10:01:52.013Z', '407b3374-cb1f-4e28-94e7-692b2109ed80', '[]', 0, '03UWvatjQLbNFcteiizH7AVY_sQ', 'accepted', NULL, '', '{"language":"en","sentences":[{"text":"All otters are swimmers.","start":0,"read":{"by":"rules","source":"en/all-is","reading":{"type":"A","subject":{"text":"otters","start":4},"predicate":{"text":"swimmers","start":15}}}},{"text":"All ducks are swimmers.","start":25,"read":{"by":"rules","source":"en/all-is","reading":{"type":"A","subject":{"text":"ducks","start":4},"predicate":{"text":"swimmers","start":14}}}},{"text":"Therefore, all otters are ducks.","start":49,"read":{"by":"rules","source":"en/all-is","reading":{"type":"A","subject":{"text":"otters","start":15},"predicate":{"text":"ducks","start":26}}}}],"conclusion":2,"links":[]}');
INSERT INTO decisions VALUES (2, 2, NULL, 'Cy', '2027-01-02T10:01:52.016Z', '8eae2c43-7e40-4b29-8296-e455f6aaf8fc', '[]', 0, NULL, 'corrected', NULL, '', '{"language":"en","sentences":[{"text":"All otters are swimmers.","start":0,"read":{"by":"rules","source":"en/all-is","reading":{"type":"A","subject":{"text":"otters","start":4},"predicate":{"text":"swimmers","start":15}}}},{"text":"All ducks are swimmers.","start":25,"read":{"by":"rules","source":"en/all-is","reading":{"type":"A","subject":{"text":"ducks","start":4},"predicate":{"text":"swimmers","start":14}}}},{"text":"Therefore, all otters are ducks.","start":49,"read":{"by":"person","source":"test","reading":{"type":"E","subject":{"text":"otters","start":15},"predicate":{"text":"ducks","start":26}}}}],"conclusion":2,"links":[]}');
INSERT INTO decisions VALUES (3, 1, 1, 'Ann', '2027-01-02T10:01:52.026Z', '4463858f-1bf9-4395-9005-7064e23469d1', '[]', 0, 'fqaFrXHJorUL4m0H9z-WmadnQt0', 'accepted', NULL, 'Clear.', '{"language":"en","sentences":[{"text":"All otters are swimmers.","start":0,"read":{"by":"rules","source":"en/all-is","reading":{"type":"A","subject":{"text":"otters","start":4},"predicate":{"text":"swimmers","start":15}}}},{"text":"All swimmers are athletes.","start":25,"read":{"by":"rules","source":"en/all-is","reading":{"type":"A","subject":{"text":"swimmers","start":4},"predicate":{"text":"athletes","start":17}}}},{"text":"Therefore, all otters are athletes.","start":52,"read":{"by":"rules","source":"en/all-is","reading":{"type":"A","subject":{"text":"otters","start":15},"predicate":{"text":"athletes","start":26}}}}],"conclusion":2,"links":[]}');
INSERT INTO decisions VALUES (4, 4, 2, 'Ann', '2027-01-02T10:01:52.028Z', '4463858f-1bf9-4395-9005-7064e23469d1', '[]', 0, 'tVs-AfKP_XqacSM1q2duKOx9fJ0', 'open', NULL, '', '{"language":"en","sentences":[{"text":"All cellos are fiddles.","start":0,"read":{"by":"rules","source":"en/all-is","reading":{"type":"A","subject":{"text":"cellos","start":4},"predicate":{"text":"fiddles","start":15}}}},{"text":"All violins are gifts.","start":24,"read":{"by":"rules","source":"en/all-is","reading":{"type":"A","subject":{"text":"violins","start":4},"predicate":{"text":"gifts","start":16}}}},{"text":"Therefore, all cellos are gifts.","start":47,"read":{"by":"rules","source":"en/all-is","reading":{"type":"A","subject":{"text":"cellos","start":15},"predicate":{"text":"gifts","start":26}}}}],"conclusion":2,"links":[{"a":"fiddles","b":"violins","same":true,"by":"person","source":"Ann"}]}');
INSERT INTO decisions VALUES (5, 3, 3, 'Ann', '2027-01-02T10:01:52.042Z', '4463858f-1bf9-4395-9005-7064e23469d1', '[]', 0, 'RnWl4L79afuFa4SsHF5JDl4tPvU', 'flagged', NULL, '', '{"language":"en","sentences":[{"text":"Most kites are toys.","start":0},{"text":"Most toys are gifts.","start":21},{"text":"Therefore, some kites are gifts.","start":42,"read":{"by":"rules","source":"en/some-is","reading":{"type":"I","subject":{"text":"kites","start":16},"predicate":{"text":"gifts","start":26}}}}],"conclusion":2,"links":[]}');
CREATE TABLE reversals (
  decision INTEGER NOT NULL REFERENCES decisions ON DELETE CASCADE,
  turn INTEGER NOT NULL,
  PRIMARY KEY (decision, turn)
) STRICT, WITHOUT ROWID;
INSERT INTO reversals VALUES (5, 1);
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
INSERT INTO verdicts VALUES (1, 1, 'en', 'syllogism', 1, '[0,1]', 0.01, 1, 'otter,swimmer,athlete');
INSERT INTO verdicts VALUES (2, 1, 'en', 'invalid', 0, '[]', 0.01, 1, 'otter,swimmer,duck');
INSERT INTO verdicts VALUES (3, 1, 'en', 'unread', NULL, '[]', 1.0, 1, 'kite,gift');
INSERT INTO verdicts VALUES (4, 1, 'en', 'invalid', 0, '[]', 0.31, 1, 'cello,fiddle,violin,gift');
CREATE TABLE judgements (
  reading INTEGER PRIMARY KEY REFERENCES readings ON DELETE CASCADE,
  judgement TEXT NOT NULL
) STRICT;
INSERT INTO judgements VALUES (1, '{"verdict":"syllogism","validity":true,"relevantPremises":[0,1],"form":"AAA-1","formPremises":[1,0],"propositions":[{"type":"A","subject":{"term":"A","negated":false},"predicate":{"term":"B","negated":false}},{"type":"A","subject":{"term":"B","negated":false},"predicate":{"term":"C","negated":false}},{"type":"A","subject":{"term":"A","negated":false},"predicate":{"term":"C","negated":false}}],"terms":{"A":"otters","B":"swimmers","C":"athletes"},"merges":[],"contradiction":[],"sentencesInDoubt":[],"mergesInDoubt":[],"risk":0.01,"riskReasons":[]}');
INSERT INTO judgements VALUES (2, '{"verdict":"invalid","validity":false,"relevantPremises":[],"form":"AAA-2","formPremises":[1,0],"propositions":[{"type":"A","subject":{"term":"A","negated":false},"predicate":{"term":"B","negated":false}},{"type":"A","subject":{"term":"C","negated":false},"predicate":{"term":"B","negated":false}},{"type":"A","subject":{"term":"A","negated":false},"predicate":{"term":"C","negated":false}}],"terms":{"A":"otters","B":"swimmers","C":"ducks"},"merges":[],"contradiction":[],"sentencesInDoubt":[],"mergesInDoubt":[],"risk":0.01,"riskReasons":[]}');
INSERT INTO judgements VALUES (3, '{"verdict":"unread","validity":null,"relevantPremises":[],"form":null,"formPremises":null,"propositions":[null,null,{"type":"I","subject":{"term":"A","negated":false},"predicate":{"term":"B","negated":false}}],"terms":{"A":"kites","B":"gifts"},"merges":[],"contradiction":[],"sentencesInDoubt":[0,1],"mergesInDoubt":[],"risk":1,"riskReasons":["No reading for sentences 1 and 2"]}');
INSERT INTO judgements VALUES (4, '{"verdict":"invalid","validity":false,"relevantPremises":[],"form":null,"formPremises":null,"propositions":[{"type":"A","subject":{"term":"A","negated":false},"predicate":{"term":"B","negated":false}},{"type":"A","subject":{"term":"C","negated":false},"predicate":{"term":"D","negated":false}},{"type":"A","subject":{"term":"A","negated":false},"predicate":{"term":"D","negated":false}}],"terms":{"A":"cellos","B":"fiddles","C":"violins","D":"gifts"},"merges":[],"contradiction":[],"sentencesInDoubt":[],"mergesInDoubt":[{"a":"fiddles","b":"violins","similarity":0}],"risk":0.31,"riskReasons":["It is valid if “fiddles” and “violins” are one term"]}');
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
INSERT INTO states VALUES (1, 1, 0, 1, 1, NULL, 1, 1, '[0,1]', 0.01, 1, 'accepted', 0, 'en', 'syllogism', 1, '[0,1]', 0.01, 1);
INSERT INTO states VALUES (2, 1, 1, 0, 0, NULL, 1, 0, '[]', 0.01, 1, 'open', 1, 'en', 'invalid', 0, '[]', 0.01, 1);
INSERT INTO states VALUES (3, 1, 2, 0, 1, NULL, 1, NULL, '[]', 1.0, 1, 'open', 0, 'en', 'unread', NULL, '[]', 1.0, 1);
INSERT INTO states VALUES (4, 1, 3, 1, 0, NULL, 1, 0, '[]', 0.31, 1, 'open', 0, 'en', 'syllogism', 1, '[0,1]', 0.01, 5);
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
INSERT INTO tallies VALUES (1, '', 'open', 0, 0, 1, 0);
INSERT INTO tallies VALUES (1, 'en', 'accepted', 0, 1, 1, 1);
INSERT INTO tallies VALUES (1, 'en', 'flagged', 0, 1, 1, 0);
INSERT INTO tallies VALUES (1, 'en', 'open', 0, 1, 1, 2);
INSERT INTO tallies VALUES (1, 'en', 'open', 1, 1, 1, 1);
CREATE TABLE votes (
  item INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
  annotator TEXT NOT NULL,
  validity INTEGER,
  reading TEXT NOT NULL,
  PRIMARY KEY (item, annotator)
) STRICT, WITHOUT ROWID;
INSERT INTO votes VALUES (2, 'Ben', 0, '2 All A are B. All C are B. All A are C.');
INSERT INTO votes VALUES (2, 'Cy', 0, '2 All A are B. All C are B. No A are C.');
CREATE TABLE search_blocks (
  key INTEGER PRIMARY KEY,
  source INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
  items TEXT NOT NULL,
  ends TEXT NOT NULL,
  lines BLOB NOT NULL
) STRICT;
INSERT INTO search_blocks VALUES (1, 1, '[1,2,3,4]', '[96,192,274,359]', X'6261726261726120616C6C206F747465727320617265207377696D6D6572732E20616C6C207377696D6D65727320617265206174686C657465732E207468657265666F72652C20616C6C206F747465727320617265206174686C657465732E0A756E646973747269627574656420616C6C206F747465727320617265207377696D6D6572732E20616C6C206475636B7320617265207377696D6D6572732E207468657265666F72652C20616C6C206F747465727320617265206475636B732E0A756E72656164206D6F7374206B697465732061726520746F79732E206D6F737420746F7973206172652067696674732E207468657265666F72652C20736F6D65206B69746573206172652067696674732E0A666F757220616C6C2063656C6C6F732061726520666964646C65732E20616C6C2076696F6C696E73206172652067696674732E207468657265666F72652C20616C6C2063656C6C6F73206172652067696674732E0A');
CREATE INDEX items_by_source ON items (source);
CREATE INDEX steps_with_fixes ON steps (key) WHERE fix IS NOT NULL;
CREATE INDEX journal_by_step ON journal (step);
CREATE INDEX decisions_by_item ON decisions (item);
CREATE INDEX decisions_by_step ON decisions (step) WHERE step IS NOT NULL;
CREATE TRIGGER decisions_never_change BEFORE UPDATE ON decisions
BEGIN SELECT RAISE(ABORT, 'History is append-only.'); END;
CREATE INDEX states_by_position ON states (source, position);
CREATE INDEX states_by_risk ON states (
  source, machine_risk DESC, position,
  status, conflict, language, verdict, validity, risk, readers, machine_validity, gold_validity, gold_plausibility
);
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
COMMIT;
