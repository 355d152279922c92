"""Rules about `checks` settings and ignore comments. The runner raises their findings."""

import inspect

from authoring.checks.rule import Rule
from authoring.findings import Severity

unknown_rule = Rule(
    "unknown-rule",
    Severity.WARNING,
    inspect.cleandoc(
        """An ignore comment or a `checks` setting names no rule that can be silenced.

        It does nothing. `doomkit explain` lists the rules.

        ```yaml
        - {at: [1, 1], side: east}  # doomkit: ignore[door-bypas]     (bad)
        - {at: [1, 1], side: east}  # doomkit: ignore[door-bypass]    (good)
        ```
        """
    ),
)

unused_ignore = Rule(
    "unused-ignore",
    Severity.WARNING,
    inspect.cleandoc(
        """An ignore comment silences nothing.

        Left in place, it would hide a real fault on that line later. It is reported only when
        the rule was run and the file has no errors.

        ```yaml
        - {at: [3, 1], side: east}  # doomkit: ignore[door-bypass]    (bad, in a doorway)
        - {at: [3, 1], side: east}  # good
        ```
        """
    ),
)
