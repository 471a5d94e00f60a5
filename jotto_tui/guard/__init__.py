"""Running a plug-in's code safely: catching its errors, its output and its endless loops."""
