"""The rules whose findings arise while files are read. None of them can be silenced."""

from authoring.checks.rule import reading_rule

yaml_syntax = reading_rule(
    "yaml-syntax",
    """The file is not valid YAML.

    Nothing in the document can be checked until you correct this. The usual causes are a colon or
    an `[icon]` in a text without quotes, a tab, curly quotes from a word processor, and a file that
    is saved in an old Windows encoding instead of UTF-8. The message says which cause it is, and
    what to type.

    ```yaml
    title: Alarm: level 6      # bad
    title: "Alarm: level 6"    # good
    ```
    """,
)

duplicate_key = reading_rule(
    "duplicate-key",
    """The same field name is written twice in one place.

    Other programs would keep one and drop the other without a warning, so a whole list of doors
    could be lost.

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

    Without this rule, a misspelled field would do nothing, and you would not notice. Put your own
    notes under `extra`.

    ```yaml
    - {at: [0, 0], activ: true}     # bad
    - {at: [0, 0], active: true}    # good
    ```
    """,
)

tile_shape = reading_rule(
    "tile-shape",
    """A grid has rows of different lengths or an unknown character, an exit is not on the tile's
    outline, or an inner wall or edge is not between two spaces.

    The map of a mission that uses this tile cannot be built. Spaces count from 0,0 at the top left.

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
    """A required pack cannot be read, is for another game, or itself requires this pack.

    Its tiles and cards cannot be used. If two packs require each other, move what they share into a
    third pack.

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

    You may not have permission to read it. Or it may be a link that points outside the pack, to a
    missing file, or back to itself. Fix it, delete it, or exclude it in `pack.yaml`:

    ```yaml
    exclude: [old-link.yaml]
    ```
    """,
)

limit = reading_rule(
    "limit",
    """A file or a map is larger than one of doomkit's limits allows.

    The limits are much higher than a real mission needs. They stop a damaged or harmful file from
    using too much time and memory. The message says which limit it is. Split the file, or look for
    a typing mistake such as this:

    ```yaml
    - {tile: hall, at: [4000, 1]}    # bad
    - {tile: hall, at: [4, 1]}       # good
    ```
    """,
)
