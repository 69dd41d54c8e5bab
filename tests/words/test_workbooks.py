"""Workbooks, through `parlour words check`."""

import io
import zipfile

import pytest
from click.testing import CliRunner

from parlour.cli import parlour

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = "http://schemas.openxmlformats.org/package/2006/relationships"
OASIS = "urn:oasis:names:tc:opendocument:xmlns"


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def xlsx(*sheets, more_rows=""):
    def cell(value):
        return f'<c t="inlineStr"><is><t>{value}</t></is></c>' if isinstance(value, str) else f"<c><v>{value}</v></c>"

    numbers = range(1, len(sheets) + 1)
    names = "".join(f'<sheet name="S{n}" sheetId="{n}" r:id="r{n}"/>' for n in numbers)
    links = "".join(
        f'<Relationship Id="r{n}" Type="{RELATIONS}/worksheet" Target="worksheets/s{n}.xml"/>' for n in numbers
    )
    book = f'<Relationship Id="r" Type="{RELATIONS}/officeDocument" Target="xl/workbook.xml"/>'
    files = {
        "_rels/.rels": f'<Relationships xmlns="{PACKAGE}">{book}</Relationships>',
        "xl/workbook.xml": f'<workbook xmlns="{MAIN}" xmlns:r="{RELATIONS}"><sheets>{names}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f'<Relationships xmlns="{PACKAGE}">{links}</Relationships>',
    }
    for n, sheet in zip(numbers, sheets, strict=True):
        rows = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in sheet) + more_rows
        files[f"xl/worksheets/s{n}.xml"] = f'<worksheet xmlns="{MAIN}"><sheetData>{rows}</sheetData></worksheet>'
    return zipped(files)


def ods(sheet):
    def cell(value):
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        return f"<table:table-cell office:value-type={kind}><text:p>{value}</text:p></table:table-cell>"

    rows = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in sheet)
    spaces = " ".join(f'xmlns:{name}="{OASIS}:{name}:1.0"' for name in ("office", "table", "text"))
    sheet = f'<office:spreadsheet><table:table table:name="S">{rows}</table:table></office:spreadsheet>'
    body = f"<office:body>{sheet}</office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f'<manifest:manifest xmlns:manifest="{OASIS}:manifest:1.0"/>',
            "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
        }
    )


def check(data, *options):
    return CliRunner().invoke(parlour, ["words", "check", "-", *options], input=data)


@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_a_cell_is_a_card_whatever_is_in_it(workbook):
    result = check(workbook([["Word"], ["Eat, Pray, Love"], [1984], ["a;b"], ['12" crêpe'], ["two\nlines"]]))
    assert result.stdout.splitlines() == ["Eat, Pray, Love", "1984", "a;b", '12" crêpe', "two lines"]


def test_the_columns_of_all_sheets_are_named_and_one_can_be_chosen():
    data = xlsx([["Film", "Star"], ["Jaws", "Roy"], ["Alien", "Sigourney"]], [], [["Book"], ["Emma"]])
    asked = check(data)
    assert (asked.exit_code, asked.stdout) == (1, "")
    assert '"Film", "Star", "Book" with --column' in asked.stderr
    assert check(data, "--column", "star").stdout == "Roy\nSigourney\n"
    assert check(data, "--column", "Book").stdout == "Emma\n"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"word/document.xml": "<w/>"}), "neither plain text nor"),
        (xlsx([["cat"]])[:300], "neither plain text nor"),
        (xlsx([["cat"]], more_rows='<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'), "larger than"),
    ],
    ids=["a document", "cut short", "a far-off cell"],
)
def test_a_workbook_that_cannot_be_read_is_refused_with_its_cause(data, cause):
    result = check(data)
    assert result.exit_code == 1 and cause in result.stderr
