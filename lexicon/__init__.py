"""The labelled senses with no server: look-ups and exports."""
