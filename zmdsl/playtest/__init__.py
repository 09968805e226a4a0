"""Has the bots play a mission many times, and reports what came of it.

`trials` plays, from nothing but the config. `result` turns its records into the data that
schemas/playtest.schema.json describes, and `as_text` and `as_html` show that.
"""

from typing import Any

Json = dict[str, Any]
