"""Turning a player's file into a word list.

First a reader for the file's format turns it into a `Sheet` of rows. Then `columns` finds the
column with the words, and `entries` takes a word from each of its cells. Last, `importer` stores
the list and reports on it.
"""
