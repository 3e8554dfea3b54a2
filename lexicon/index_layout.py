"""The layout of a look-up index, which is an SQLite file."""

# Raise this with any change to what an index holds: it is part of the index's file name.
INDEX_FORMAT = 5

# A synset is one text cell, because SQLite's Python binding spends its time cell by cell.
# `details` are the frames, pronunciations and roles that follow it, or nothing if there are none.
FIELD_SEPARATOR = "\x1e"
ITEM_SEPARATOR = "\x1f"

TABLES = """
CREATE TABLE about (name TEXT, value TEXT);
CREATE TABLE foreign_words (
    folded TEXT, lemma TEXT, synset TEXT, PRIMARY KEY (folded, lemma, synset)
) WITHOUT ROWID;
CREATE TABLE synsets (row INTEGER PRIMARY KEY, fields TEXT, examples TEXT, details TEXT);
CREATE TABLE senses (
    lemma TEXT, pos TEXT, rank INTEGER, row INTEGER, satellite INTEGER, count INTEGER, details TEXT,
    PRIMARY KEY (lemma, pos, rank, row)
) WITHOUT ROWID;
CREATE TABLE names (name TEXT, row INTEGER, PRIMARY KEY (name, row)) WITHOUT ROWID;
CREATE TABLE irregulars (form TEXT, pos TEXT, lemma TEXT);
CREATE TABLE oriented (lemma TEXT, pos TEXT);
"""
