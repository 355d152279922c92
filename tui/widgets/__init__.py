"""The widgets and dialogs that several screens use."""
