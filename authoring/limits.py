"""Bounds on input, far above real use, so that no file can exhaust time or memory."""

FILE_BYTES = 2_000_000
DOCUMENTS_PER_FILE = 2_000
NESTING = 40
ENTRIES = 5_000  # of any list or mapping, also under `extra`
VALUES_PER_FILE = 200_000  # an alias counts as all that it stands for
TEXT_LENGTH = 20_000
LIST_LENGTH = 1_000
COORDINATE = 10_000
RUN_LENGTH = 200
GRID_SIDE = 200
MAP_SPACES = 40_000
BASE_SIDE = 6
COUNT = 999
COUNTER = 99
EFFECT_NESTING = 5  # of `random` and `choose`
WAITING_TRIGGERS = 1_000  # more than this at once are taken to have no end
SEARCH_STEPS = 500_000  # moves tried and effects run, for one mission
GROUP_FIGURES = 100
FITTING_STEPS = 100_000  # for one map
REQUIRES_DEPTH = 40
MAP_SIDE = 600
SCHEMA_REFERENCES = 10_000  # followed for one document
SCHEMA_NESTING = 100
FINDINGS_PER_RULE = 200  # in one document
FINDINGS_PER_DOCUMENT = 50  # of those that break it
FINDINGS_PER_FILE = 500
