"""What checking a file found, and the forms in which it is printed."""
