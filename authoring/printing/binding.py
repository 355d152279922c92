"""Joins the PDF files of a print into one."""

import io
from collections.abc import Iterable

from pypdf import PdfReader, PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, TextStringObject

_PAGE_LINK = "page:"
"""With a number after it, the address of a link to a page of the finished file."""


def page_count(file: bytes) -> int:
    return len(PdfReader(io.BytesIO(file)).pages)


def bound(files: list[bytes], title: str, lang: str, bookmarks: Iterable[tuple[str, int]]) -> bytes:
    """A bookmark is a heading and the number of its page, from 1.

    It empties `files`, so that a print with many photos is not held three times.
    """
    book = PdfWriter()
    book.pdf_header = "%PDF-1.7"
    while files:
        with PdfReader(io.BytesIO(files.pop(0))) as part:
            for page in part.pages:
                book.add_page(page, excluded_keys=["/StructParents", "/StructParent"])
            book.reset_translation(part)
            part.stream.close()
    for page in book.pages:
        for annotation in page.get("/Annots", ()):
            _link_to_its_page(annotation.get_object(), book)
    for heading, number in bookmarks:
        book.add_outline_item(title=heading, page_number=number - 1)
    book.add_metadata({"/Title": title, "/Producer": "doomkit"})
    book.root_object[NameObject("/Lang")] = TextStringObject(lang)
    output = io.BytesIO()
    book.write(output)
    return output.getvalue()


def _link_to_its_page(link: DictionaryObject, book: PdfWriter) -> None:
    address = str(link.get("/A", {}).get("/URI", ""))
    if address.startswith(_PAGE_LINK):
        page = book.pages[int(address.removeprefix(_PAGE_LINK)) - 1]
        del link["/A"]
        link[NameObject("/Dest")] = ArrayObject([page.indirect_reference, NameObject("/Fit")])
