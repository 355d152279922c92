"""Rules about `checks` settings and ignore comments. The runner raises their findings."""

from authoring.checks.rule import settings_rule

unknown_rule = settings_rule(
    "unknown-rule",
    """An ignore comment or a `checks` setting names no rule that can be silenced.

    It does nothing. `doomkit explain` lists the rules.

    ```yaml
    - {at: [1, 1], side: east}  # doomkit: ignore[door-bypas]     (bad)
    - {at: [1, 1], side: east}  # doomkit: ignore[door-bypass]    (good)
    ```
    """,
)

unused_ignore = settings_rule(
    "unused-ignore",
    """An ignore comment silences nothing.

    Left in place, it would hide a real fault on that line later. It is reported only when
    the rule was run and the file has no errors.

    ```yaml
    - {at: [3, 1], side: east}  # doomkit: ignore[door-bypass]    (bad, in a doorway)
    - {at: [3, 1], side: east}  # good
    ```
    """,
)
