"""Write a Zombicide mission as text, prove it winnable, and print it."""

__version__ = "0.1.0"
