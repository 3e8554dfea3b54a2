"""Users' tables: CSV, TSV, JSON Lines, Parquet and Excel, as people save them."""

from tempocut.common.tables.cells import cell_text, safe_cell, write_delimited
from tempocut.common.tables.reading import is_table, read_table
from tempocut.common.tables.table import Row, Table

__all__ = ["Row", "Table", "cell_text", "is_table", "read_table", "safe_cell", "write_delimited"]
