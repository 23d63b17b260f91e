"""Orders from a shop's own export, kept in Postgres."""

from refundgraph.adapters.imported.importing import Imported, import_orders
from refundgraph.database.pool import Database
from refundgraph.state.base import storable
from refundgraph.state.order import Order

__all__ = ["Imported", "ImportedOrders", "import_orders"]

MAX_LISTED = 20


class ImportedOrders:
    def __init__(self, db: Database):
        self._db = db

    async def get_order(self, order_id: str) -> Order | None:
        if storable(order_id) != order_id:
            return None
        order = await self._db.one("imported_order", {"order_id": order_id})
        return Order.model_validate(order) if order else None

    async def list_orders(self, customer_id: str) -> list[Order]:
        query = {"customer_id": customer_id, "limit": MAX_LISTED}
        return list(map(Order.model_validate, await self._db.one("imported_orders_of", query)))
