"""Reading the files that players keep words in. `formats` picks the reader for each."""
