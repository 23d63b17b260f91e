"""The order sources and payment providers that come with the product."""
