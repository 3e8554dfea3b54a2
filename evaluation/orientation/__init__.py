"""Training and scoring orientation, and the applied experiments of the minimum-cut paper."""
