"""`jotto check`, which tests a student's plug-in."""
