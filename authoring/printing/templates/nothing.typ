// Typesetting this makes Typst forget older work, which frees its memory.
