"""`python -m authoring` is the doomkit command, for when it is not on the PATH."""

from authoring.cli import main

if __name__ == "__main__":
    main()
