"""The builder, and the compiled graph that admits every call before LangGraph stores it."""
