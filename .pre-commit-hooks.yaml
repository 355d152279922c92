# Whole packs are checked, not the changed files: changing or deleting a tile breaks missions
# that the commit does not touch.
- id: doomkit
  name: doomkit check
  description: Check every doomkit pack in the repository.
  entry: doomkit check
  language: python
  pass_filenames: false
  always_run: true
