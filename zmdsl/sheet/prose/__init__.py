"""A mission's rules as sentences. No wording lives here: it is all in the message files."""
