"""The gettext PO format, read strictly and written back with untouched lines left as they were."""
