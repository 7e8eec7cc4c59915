"""A campaign's week in chat. None of it needs the app.

Each package is something that people do. All of them stand on `routing`, `context`, `callbacks`,
`buttons`, `labels` and `paging`.
"""
