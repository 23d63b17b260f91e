"""What all of the desk's methods share."""

from refundgraph.desk import assembly
from refundgraph.errors import Unavailable
from refundgraph.settings import Settings


class DeskBase:
    settings: Settings
    _components: assembly.Components | None = None

    @property
    def components(self) -> assembly.Components:
        """The insides, for the service and the command line. Not a stable interface."""
        if self._components is None:
            raise Unavailable("The desk is not open.")
        return self._components
