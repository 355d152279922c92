"""The rules whose findings arise while files are read. None of them can be silenced."""

from authoring.checks.rule import reading_rule

yaml_syntax = reading_rule(
    "yaml-syntax",
    """The file is not YAML.

    Nothing in the document can be checked until it is. The usual causes are a colon or an
    `[icon]` in a text without quotes, a tab, curly quotes from a word processor, and a file
    saved in a Windows code page. The message says which, and what to type.

    ```yaml
    title: Alarm: level 6      # bad
    title: "Alarm: level 6"    # good
    ```
    """,
)

duplicate_key = reading_rule(
    "duplicate-key",
    """A mapping gives the same key twice.

    Other programs would quietly keep one and lose the other, such as a whole list of doors.

    ```yaml
    # bad
    doors: [{at: [3, 1], side: east}]
    doors: [{at: [7, 1], side: east}]
    # good
    doors: [{at: [3, 1], side: east}, {at: [7, 1], side: east}]
    ```
    """,
)

schema = reading_rule(
    "schema",
    """A field is unknown, missing, or holds the wrong type or value.

    A misspelt field would otherwise do nothing, and nobody would know. Notes of your own
    belong under `extra`.

    ```yaml
    - {at: [0, 0], activ: true}     # bad
    - {at: [0, 0], active: true}    # good
    ```
    """,
)

tile_shape = reading_rule(
    "tile-shape",
    """A grid is ragged or has an unknown mark, an exit is off the outline, or an inner edge is
    not between two spaces.

    No mission that uses the tile can be put together. Spaces count from 0,0 at the top left.

    ```yaml
    grid: |
      ...
      ...
    exits: [{at: [0, 0], side: east}]    # bad: inside the tile
    exits: [{at: [2, 0], side: east}]    # good
    ```
    """,
)

bad_requires = reading_rule(
    "bad-requires",
    """A required pack cannot be read, is for another game, or requires this one in turn.

    Its tiles and cards are then out of reach. Break a cycle by moving what the packs share
    into a third.

    ```yaml
    requires: [../missions]    # bad, in a pack that ../missions requires
    requires: [../tiles]       # good
    ```
    """,
)

no_pack = reading_rule(
    "no-pack",
    """A file with doomkit documents lies outside any pack.

    Only a pack says which game a file is for. Move the file into a pack's folder, or start
    one with `doomkit new FOLDER`, or put a pack document at the top of the file:

    ```yaml
    kind: pack
    format: 1
    id: my-pack
    title: My pack
    game: doom-2016
    ---
    ```
    """,
)

unreadable_file = reading_rule(
    "unreadable-file",
    """A file or folder of the pack cannot be opened.

    It may be a link that leads out of the pack, nowhere, or round in a loop. Or you may lack
    the right to read it. Mend it, delete it, or leave it out:

    ```yaml
    exclude: [old-link.yaml]
    ```
    """,
)

limit = reading_rule(
    "limit",
    """A file or a map is past one of doomkit's limits.

    The limits lie far above real use, and keep a damaged or hostile file from using up time
    and memory. The message names the one that was passed. Split the file, or look for a slip
    such as this:

    ```yaml
    - {tile: hall, at: [4000, 1]}    # bad
    - {tile: hall, at: [4, 1]}       # good
    ```
    """,
)
