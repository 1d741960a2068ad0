from django.http import Http404, HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from rules.rosters.writing import Rows, write_csv, write_xlsx

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def download(content: bytes, content_type: str, *, name: str, ending: str) -> HttpResponse:
    filename = f"{slugify(name, allow_unicode=True) or 'muster'}.{ending}"
    headers = {"Content-Disposition": content_disposition_header(True, filename)}
    return HttpResponse(content, content_type=content_type, headers=headers)


def spreadsheet(request: HttpRequest, rows: Rows, *, name: str, title: str) -> HttpResponse:
    """A table as a file, in the format that `?format=` asks for."""
    match request.GET.get("format", "csv"):
        case "csv":
            return download(write_csv(rows), "text/csv; charset=utf-8", name=name, ending="csv")
        case "xlsx":
            return download(write_xlsx(rows, title), XLSX, name=name, ending="xlsx")
    raise Http404
