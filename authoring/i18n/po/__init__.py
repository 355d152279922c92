"""The gettext PO format. Reading is strict, and writing keeps unchanged lines as they were."""
