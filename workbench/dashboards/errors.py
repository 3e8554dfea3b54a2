"""Errors as plain messages: a page for a visitor, and bare text for a script."""

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from tempocut.common.errors import BusyError, InputError, TempocutError
from tempocut.workbench.dashboards.rendering import render

EXPLAINED = (TempocutError, RequestValidationError, HTTPException)


def explain_error(request: Request, error: Exception) -> Response:
    """Answer an error that a user can fix with its message."""
    status, message = 503, str(error)
    if isinstance(error, RequestValidationError):
        problem = error.errors()[0]
        status, message = 400, f"{problem['loc'][-1]}: {problem['msg']}"
    elif isinstance(error, HTTPException):
        status = error.status_code
        message = "there is no page at this address" if status in (404, 405) else error.detail
    elif isinstance(error, InputError | BusyError):
        status = 409 if isinstance(error, BusyError) else 400
    if request.method == "GET" and not request.url.path.startswith("/parts/"):
        return render(request, "message.html", status_code=status, message=message)
    return Response(message, status, media_type="text/plain")
