"""The routes, by subject. Each turns a request into one call of the desk."""
