"""PDFs: characters into lines, lines into boxes, and boxes into paragraphs."""
