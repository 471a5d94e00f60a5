"""The help, and the plug-ins' output."""
