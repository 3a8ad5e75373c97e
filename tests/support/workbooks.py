"""The smallest workbooks that a reader will open."""

import io
import zipfile


def ods(**sheets):
    """A cell is a number, text, or a date written like "date 2025-01-05"."""

    def cell(text):
        if not isinstance(text, str):
            return f'<table:table-cell office:value-type="float" office:value="{text}"/>'
        if text.startswith("date "):
            return f'<table:table-cell office:value-type="date" office:date-value="{text[5:]}"/>'
        return f'<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>'

    body = "".join(
        f'<table:table table:name="{name}">'
        + "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
        + "</table:table>"
        for name, rows in sheets.items()
    )
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f"<office:document-content>{body}</office:document-content>")
    return file.getvalue()


def write_xlsx(path, sheets, first_row=1):
    def cell(value, place):
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{value}</t></is></c>'
        return f'<c r="{place}"><v>{value}</v></c>'

    space = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    with zipfile.ZipFile(path, "w") as book:
        listed = links = ""
        for number, (name, rows) in enumerate(sheets.items(), 1):
            listed += f'<sheet name="{name}" sheetId="{number}" r:id="r{number}"/>'
            links += (
                f'<Relationship Id="r{number}" Type="{space}/worksheet" Target="worksheets/s{number}.xml"/>'
            )
            body = "".join(
                f'<row r="{line}">{"".join(map(cell, row, (f"{column}{line}" for column in "ABCD")))}</row>'
                for line, row in enumerate(rows, first_row)
            )
            book.writestr(
                f"xl/worksheets/s{number}.xml", f"<worksheet><sheetData>{body}</sheetData></worksheet>"
            )
        book.writestr("xl/workbook.xml", f'<workbook xmlns:r="{space}"><sheets>{listed}</sheets></workbook>')
        book.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{links}</Relationships>")
        root = f'<Relationship Id="r1" Type="{space}/officeDocument" Target="xl/workbook.xml"/>'
        book.writestr("_rels/.rels", f"<Relationships>{root}</Relationships>")
