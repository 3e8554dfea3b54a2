"""The methods: each turns a wordnet and its seeds into the capacities of the cuts."""
