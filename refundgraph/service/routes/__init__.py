"""The routes, by subject. Each turns a request into one call of the desk."""

from starlette.convertors import PathConvertor, register_url_convertor


class _AnyName(PathConvertor):
    regex = "(?s:.+)"


register_url_convertor("refundgraph_name", _AnyName())


def any_name(parameter: str) -> str:
    """A path parameter that takes any string, slashes and line breaks included."""
    return f"{{{parameter}:refundgraph_name}}"
