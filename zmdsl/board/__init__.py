"""Tiles to Zones, borders, buildings and lines of sight. Knows nothing of pieces or rules."""
