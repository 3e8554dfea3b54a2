"""An annotated document as JSON, TimeML, a web page or coloured text."""
