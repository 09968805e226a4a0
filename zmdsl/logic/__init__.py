"""A mission to finite variables and guarded steps, and a plain referee that plays them."""
