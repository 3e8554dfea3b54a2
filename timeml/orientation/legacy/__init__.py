"""Runs the orientation models of format 1, which read a parse and not the encoder.

Release 0.1.0 trained such models. Do not change these features: users' weights depend on them.
"""
