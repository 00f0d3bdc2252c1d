"""The cells of a workbook's sheets, as Python values. An empty cell is an empty string."""

import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import IO, Any
from xml.etree.ElementTree import ParseError

from airline_sentiment.tables.table import BadFile

_EXTENT = re.compile(rb'<(?:\w+:)?dimension ref="[A-Z0-9]+:([A-Z]+)(\d+)"')
_HARMLESS_CELLS = 2**21


@dataclass(frozen=True)
class Grid:
    name: str
    is_hidden: bool
    rows: Callable[[], Iterator[list[Any]]]


def grids_of(file: IO[bytes]) -> list[Grid]:
    """calamine is ten times as fast as openpyxl, but sets memory aside for empty cells too."""
    is_sparse = zipfile.is_zipfile(file) and _has_a_far_cell(zipfile.ZipFile(file))
    file.seek(0)
    if is_sparse:
        from openpyxl import load_workbook

        sheets = load_workbook(file, read_only=True, data_only=True).worksheets
        return [
            Grid(it.title, it.sheet_state != "visible", partial(_streamed, it)) for it in sheets
        ]
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(file)
    return [
        Grid(it.name, it.visible != SheetVisibleEnum.Visible, partial(_loaded, book, it.name))
        for it in book.sheets_metadata
        if it.typ == SheetTypeEnum.WorkSheet
    ]


def _has_a_far_cell(archive: zipfile.ZipFile) -> bool:
    """Whether a sheet spans more cells than its size leaves room for."""
    for member in archive.infolist():
        if found := "worksheets/" in member.filename and _EXTENT.search(
            archive.open(member).read(4096)
        ):
            columns = sum((letter - 64) * 26**power for power, letter in enumerate(found[1][::-1]))
            if columns * int(found[2]) > max(_HARMLESS_CELLS, member.file_size // 2):
                return True
    return False


def _loaded(book: Any, name: str) -> Iterator[list[Any]]:
    sheet = book.get_sheet_by_name(name, load_merged_cells=False)
    return sheet.iter_rows(preserve_errors=True) if sheet.height else iter([])


def _streamed(sheet: Any) -> Iterator[list[Any]]:
    sheet.reset_dimensions()
    return (["" if it is None else it for it in row] for row in sheet.values)


@contextmanager
def explaining() -> Iterator[None]:
    from python_calamine import CalamineError

    of_the_archive = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError)
    try:
        yield
    except (CalamineError, ParseError, *of_the_archive) as error:
        raise BadFile(
            f"it is not a table, or it is a workbook that is damaged or locked ({error}). "
            "Save it again as xlsx or CSV, without a password."
        ) from error
