"""Mail: each message's own words, without what it quotes."""
