"""Pictures, explanations, the editor, print and the report for DOOM 2016."""
