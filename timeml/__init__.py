"""From text to times, events, links and orientation."""
