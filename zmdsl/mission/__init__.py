"""A syntax tree to a frozen, typed `Mission`, with every name and place resolved."""
