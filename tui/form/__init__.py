"""Forms, for the fields of a document or of a piece."""
