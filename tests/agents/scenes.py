"""Orders and scenes for trying the agents without a graph."""

from refundgraph.agents.contract import OrderView
from refundgraph.agents.mentions import LineView


def order(id, *lines):
    """Each line is (id, name, quantity, price)."""
    return OrderView(id, "delivered", "EUR", None, None, [LineView(*line) for line in lines])


KITCHEN = order(
    "4835",
    ("1", "Ceramic mug", 4, "12.00"),
    ("2", "French press", 1, "29.00"),
    ("3", "Tea towel", 2, "7.50"),
    ("4", "Desk lamp", 1, "49.00"),
)
HOUSEHOLD = order(
    "#W7000001",
    ("1100000001", "Vacuum Cleaner (canister, bagged, pet hair removal)", 1, "561.05"),
    ("1100000002", "Air Purifier (large, HEPA, quiet operation)", 1, "473.43"),
    ("1100000003", "Vacuum Cleaner (robotic, bagless, cordless)", 1, "602.11"),
    ("1100000004", "Smart Watch (black, leather, LCD)", 1, "382.41"),
    ("1100000005", "T-Shirt (black, XL, cotton)", 1, "46.85"),
    ("1100000006", "Hiking Boots (8, leather, no)", 1, "253.54"),
    ("1100000007", "Bookshelf (glass, white, 5 ft)", 1, "463.04"),
)
TWINS = order(
    "A-17",
    ("a", "Skateboard", 1, "200.00"),
    ("b", "Coffee Maker", 1, "80.00"),
    ("c", "Skateboard", 1, "180.00"),
    ("d", "E-Reader", 1, "120.00"),
    ("e", "Smart Watch", 1, "300.00"),
    ("f", "Smart Thermostat", 1, "250.00"),
)
