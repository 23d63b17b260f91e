"""A CSV file or a workbook as a header and rows of text."""

import csv
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import chain, islice

from refundgraph.adapters.imported.columns import is_known
from refundgraph.adapters.imported.source import Options, Source

MAX_ROWS_ABOVE_HEADER = 50
MAX_UNPACKED_BYTES = 500_000_000
"""A worksheet is held in memory."""
FIRST_PASS = 0.25
"""The share of the work that reading the rows takes, for the progress shown."""

_SEPARATORS = ",;\t|"
_ENOUGH_FOR_ORDERS = 5
"""A sheet with this many known headings is taken to hold orders."""

Rows = Iterator[tuple[int, list[str]]]


@dataclass(frozen=True)
class Table:
    header: list[str]
    """The row near the top that has the most known headings."""
    header_row: int
    rows: Rows
    """Each row that holds data, with the number that a spreadsheet shows beside it."""
    separator: str | None = None


def open_table(source: Source, options: Options) -> Table:
    return _worksheet(source, options) if source.kind == "xlsx" else _csv(source, options)


def _known_headings(cells: list[str], options: Options) -> int:
    return sum(is_known(options, cell) for cell in cells)


def _no_header(source: Source, is_empty: bool) -> Exception:
    return source.fault(
        "it is empty"
        if is_empty
        else "no row names the columns, such as order_id, item, quantity and unit_price. "
        "To name the file's own headings, set the option columns"
    )


def _data(header: list[str], header_row: int, rows: Iterable[list[str]]) -> Rows:
    for number, row in enumerate(rows, header_row + 1):
        cells = list(map(str.strip, row))
        if any(cells) and cells != header:
            yield number, cells


def _csv(source: Source, options: Options) -> Table:
    lines = source.lines(FIRST_PASS)
    top = list(islice(lines, MAX_ROWS_ABOVE_HEADER + 1))
    best = 0
    for number, line in enumerate(top, 1):
        for candidate in _SEPARATORS:
            with suppress(csv.Error):
                cells = next(csv.reader([line], delimiter=candidate, skipinitialspace=True))
                if (score := _known_headings(cells, options)) > best:
                    best, header_row, separator = score, number, candidate
                    header = [cell.strip() for cell in cells]
    if best < 2:
        raise _no_header(source, is_empty=not any(line.strip() for line in top))
    rows = _csv_rows(source, header, header_row, separator, chain(top[header_row:], lines))
    return Table(header, header_row, rows, separator)


def _csv_rows(
    source: Source, header: list[str], header_row: int, separator: str, lines: Iterator[str]
) -> Rows:
    width = max(at for at, name in enumerate(header, 1) if name)
    number, first_length = header_row, 0
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for number, cells in _data(header, header_row, reader):
            # Empty cells past the header's are harmless only if every row has them.
            first_length = first_length or len(cells)
            extra = cells[len(header) :]
            if len(cells) < width or any(extra) or (extra and len(cells) != first_length):
                cause = f"it has {len(cells)} cells, but the header has {width}"
                if len(cells) > width:
                    cause += f". Put quotes around a cell that holds {separator!r}"
                raise source.fault(cause, number)
            yield number, cells
    except csv.Error as error:
        raise source.fault(f"a quote is out of place ({error})", number + 1) from None


def _worksheet(source: Source, options: Options) -> Table:
    """The visible sheet with the most known headings."""
    found: dict[str, tuple[int, Table]] = {}
    is_empty = True
    for name, rows in _sheets(source, options):
        top = list(islice(rows, MAX_ROWS_ABOVE_HEADER + 1))
        is_empty = is_empty and not top
        scores = [_known_headings(row, options) for row in top]
        if (best := max(scores, default=0)) >= 2:
            header_row = scores.index(best) + 1
            header = [cell.strip() for cell in top[header_row - 1]]
            data = _data(header, header_row, chain(top[header_row:], rows))
            found[name] = best, Table(header, header_row, data)
    if not found:
        raise _no_header(source, is_empty)
    with_orders = [repr(name) for name, (score, _) in found.items() if score >= _ENOUGH_FOR_ORDERS]
    if len(with_orders) > 1:
        raise source.fault(f"the sheets {', '.join(with_orders)} all hold orders. Save each alone")
    return max(found.values(), key=lambda pair: pair[0])[1]


def _sheets(source: Source, options: Options) -> Iterator[tuple[str, Iterator[list[str]]]]:
    from python_calamine import CalamineError, CalamineSheet, SheetVisibleEnum, load_workbook

    def rows(sheet: CalamineSheet) -> Iterator[list[str]]:
        cells: Iterator[Iterable[object]] = sheet.iter_rows(preserve_errors=True)
        for number, row in enumerate(cells):
            source.done = FIRST_PASS * number / (sheet.total_height + 1)
            yield [_as_text(cell, options.decimal or ".") for cell in row]

    try:
        with zipfile.ZipFile(source.path) as archive:
            if (size := sum(part.file_size for part in archive.infolist())) > MAX_UNPACKED_BYTES:
                limit = f"the limit is {MAX_UNPACKED_BYTES:,}"
                raise source.fault(f"it unpacks to {size:,} bytes; {limit}. Save it as CSV")
        with load_workbook(source.path) as workbook:
            for about in workbook.sheets_metadata:
                if about.visible == SheetVisibleEnum.Visible:
                    sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=False)
                    yield about.name, rows(sheet)
    except (CalamineError, zipfile.BadZipFile, OSError) as error:
        raise source.fault(f"it cannot be read as a workbook with no password ({error})") from None


def _as_text(cell: object, decimal: str) -> str:
    """A typed cell, written so that it has only one reading."""
    if isinstance(cell, float):
        text = f"{cell:.15G}"
        # 1.234 could be a thousand and more, and 1.2340 cannot.
        has_three_decimals = text[-4:-3] == "." and "E" not in text
        return text.replace(".", decimal) + ("0" if has_three_decimals else "")
    if isinstance(cell, date):
        return cell.isoformat()
    return str(getattr(cell, "value", cell))  # an error's value is its text, such as #N/A
