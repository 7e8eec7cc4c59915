"""Refusals, in the form and words that the Bot API gives them."""

PREFIXES = {400: "Bad Request: ", 403: "Forbidden: ", 409: "Conflict: ", 429: "Too Many Requests: "}


class ApiError(Exception):
    def __init__(self, code, description, **parameters):
        super().__init__(PREFIXES.get(code, "") + description)
        self.code = code
        self.parameters = parameters

    def body(self):
        body = {"ok": False, "error_code": self.code, "description": str(self)}
        return body | {"parameters": self.parameters} if self.parameters else body


def require(condition, description, code=400):
    if not condition:
        raise ApiError(code, description)


def too_fast(seconds):
    return ApiError(429, f"retry after {seconds}", retry_after=seconds)
