"""Users' bytes, tables and dates, and the tables that any layer writes."""
