"""Whether any call slows down as the database, an order or the policy grows."""
