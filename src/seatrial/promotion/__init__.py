"""Prepares, lands, proves and rolls back promotions."""
