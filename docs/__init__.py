"""Scripts that make the generated pages and the pictures of the manual."""
