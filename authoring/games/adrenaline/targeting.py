"""What each effect of a weapon can hit, in a picture and in words."""

from collections.abc import Iterator, Sequence

from authoring.errors import DoomkitError
from authoring.games.adrenaline.aiming import Aiming, Coverage
from authoring.games.adrenaline.cards import AdrenalineToken, AdrenalineWeapon, EffectAdrenaline
from authoring.games.adrenaline.chains import most_aims, usable_weapon
from authoring.games.adrenaline.rooms import Rooms
from authoring.grid import Space, xy
from authoring.phrases import counted, listed
from authoring.render.picture import Highlight, Overlay, Tone
from authoring.scene import Answer

_HIT = Highlight(Tone.GOOD, frame="><")
_HIT_AFTER_MOVE = Highlight(Tone.CAUTION, frame="++")
_DRAGGED = Highlight(Tone.CAUTION, frame="{}")
_FURTHER = Highlight(Tone.GOOD, frame="::")
_PUSHED = Highlight(Tone.INFO, frame="~~")
_ENTERED = Highlight(Tone.INFO, frame="..")


class ArenaScene(Rooms):
    """An arena in which weapons can be aimed."""

    def targets(
        self, weapon: str, origin: Space, given: Sequence[Space] = (), aims: Sequence[Space] = ()
    ) -> list[Answer]:
        card = usable_weapon(self.pack, weapon)
        for token in filter(
            None, (self.pack.get(AdrenalineToken, id) for id in tokens_aimed_by(card))
        ):
            on_spawn = set(given).intersection(self.arena.spawn_points())
            if token.lies_on == "ammo-tile" and on_spawn:
                raise DoomkitError(f"{xy(min(on_spawn))} is a spawn point, so it has no ammo tile")
        if len(aims) > (most := most_aims(card)):
            raise DoomkitError(f"{card.name} is aimed at no more than {counted(most, 'square')}")
        aiming = Aiming(self, card, origin, given, aims)
        letters = [("g", at, "given square") for at in given]
        letters += [(str(n), at, f"aim {n}") for n, at in enumerate(aims, start=1)]
        letters.append(("A", origin, "the shooter"))
        answers = []
        for effect in card.effects:
            found = aiming.coverage(effect)
            outcome, *details = self._sentences(effect, found, aiming.missed_aim(effect))
            # The editor shows only the first lines, and its map has the details.
            heading = f"{card.name}, {effect.name}: {outcome}"
            caption = heading, *effect.text.splitlines(), *details
            answers.append(Answer(_overlay(found, letters, caption), _data(effect, found)))
        return answers

    def _sentences(
        self, effect: EffectAdrenaline, found: Coverage, missed: Space | None
    ) -> Iterator[str]:
        if found.needs:
            token = self.pack.get(AdrenalineToken, found.needs)
            count = effect.target.seen_by.get(found.needs, 1) if effect.target else 1
            name = token.name if token else found.needs
            yield f"depends on play: give {counted(count, 'square')} with a token ({name})."
            return
        if missed:
            advice = "; aim where the drag ends" * effect.drags
            yield f"cannot be aimed at {xy(missed)}{advice}."
            return
        is_only_a_move = found.moves_to and not effect.target
        if is_only_a_move:
            yield f"can move the shooter to {_squares(found.moves_to)}."
        elif found.after_moving and not found.squares:
            yield f"can hit, only after the weapon's move, {_squares(found.after_moving)}."
        else:
            yield f"can hit {_squares(found.squares)}."
        for words, squares in (
            ("After the weapon's move, also", found.after_moving if found.squares else set()),
            ("Drags a target in from", found.dragged_from),
            ("Its other targets may be on", found.further),
            ("Can push the target out to", found.pushed_to),
            ("The shooter can move to", set() if is_only_a_move else found.moves_to),
        ):
            if squares:
                yield f"{words} {_squares(squares)}."


def tokens_aimed_by(weapon: AdrenalineWeapon) -> set[str]:
    targets = [effect.target for effect in weapon.effects if effect.target]
    return {id for t in targets for id in (t.measured_from, t.having, *t.seen_by) if id}


def _squares(squares: set[Space]) -> str:
    places = f": {listed(map(xy, sorted(squares)))}" if squares else ""
    return counted(len(squares), "square") + places


def _overlay(
    found: Coverage, letters: Sequence[tuple[str, Space, str]], caption: tuple[str, ...]
) -> Overlay:
    spaces: dict[Space, Highlight] = {}
    legend: dict[Highlight, str] = {}
    for squares, highlight, meaning in (
        (found.squares, _HIT, "can be hit"),
        (found.after_moving, _HIT_AFTER_MOVE, "after a move"),
        (found.dragged_from, _DRAGGED, "dragged in"),
        (found.further, _FURTHER, "other targets"),
        (found.pushed_to, _PUSHED, "pushed here"),
        (found.moves_to, _ENTERED, "shooter's move"),
    ):
        if free := squares - spaces.keys():
            spaces |= dict.fromkeys(free, highlight)
            legend[highlight] = meaning
    frames = {at: highlight.frame for at, highlight in spaces.items()}
    for letter, at, meaning in letters:
        spaces[at] = Highlight(Tone.FOCUS, letter.join(frames.get(at, "[]")))
        legend[Highlight(Tone.FOCUS, f"[{letter}]")] = meaning
    return Overlay(spaces, tuple(legend.items()), caption)


def _data(effect: EffectAdrenaline, found: Coverage) -> dict[str, object]:
    return {
        "id": effect.id,
        "name": effect.name,
        "role": effect.role,
        "squares": sorted(found.squares),
        "after_moving": sorted(found.after_moving | found.dragged_from),
        "needs": found.needs or None,
        "dragged_from": sorted(found.dragged_from),
        "other_targets": sorted(found.further),
        "pushed_to": sorted(found.pushed_to),
        "shooter_moves_to": sorted(found.moves_to),
    }
