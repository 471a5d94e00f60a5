"""Turning a player's file into a word list.

A reader for the file's format gives a `Sheet` of rows, `columns` finds the column with the words,
`entries` takes a word from each of its cells, and `importer` stores the list and reports on it.
"""
