"""Pictures, explanations, the editor, print and the report for both DOOM games."""
