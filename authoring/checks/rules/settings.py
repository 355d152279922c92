"""Rules about `checks` settings and ignore comments. The runner raises their findings."""

from authoring.checks.rule import settings_rule

unknown_rule = settings_rule(
    "unknown-rule",
    """An ignore comment or a `checks` setting names a rule that does not exist, or that cannot be
    silenced.

    The comment or setting does nothing. `doomkit explain` lists the rules.

    ```yaml
    - {at: [1, 1], side: east}  # doomkit: ignore[door-bypas]     (bad)
    - {at: [1, 1], side: east}  # doomkit: ignore[door-bypass]    (good)
    ```
    """,
)

unused_ignore = settings_rule(
    "unused-ignore",
    """An ignore comment silences nothing.

    If you keep the comment, it may hide a real mistake on that line later. It is reported only if
    the rule that it names has run, and the file has no errors.

    ```yaml
    - {at: [3, 1], side: east}  # doomkit: ignore[door-bypass]    (bad, in a doorway)
    - {at: [3, 1], side: east}  # good
    ```
    """,
)
