"""The map, its legend and the tile diagram, as SVG in the board's own units."""
