"""From a graph of synsets to labels, by minimum cuts."""
