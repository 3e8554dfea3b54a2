"""The results of `annotate` and `orient` as files: tables, TimeML, a page and a plot."""
