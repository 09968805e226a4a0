"""Text to a tree with spans. There is always a tree, however broken the text."""

from zmdsl.syntax.parser import parse
from zmdsl.syntax.tree import Node, Tree

__all__ = ["Node", "Tree", "parse"]
