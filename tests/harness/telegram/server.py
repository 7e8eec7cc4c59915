"""The stand-in's HTTP side, its state, and the faults that a test can order."""

import asyncio
import inspect
import itertools
import json
import time
from collections import defaultdict, deque

from aiohttp import web

from tests.harness.telegram.chats import GroupChat, Person, SentFile
from tests.harness.telegram.errors import ApiError, require
from tests.harness.telegram.faults import spoil
from tests.harness.telegram.inline import InlineMode
from tests.harness.telegram.methods import MB, METHODS
from tests.harness.telegram.rates import FloodLimits
from tests.harness.telegram.webhook import post_updates

JSON_FIELDS = {"chat_id", "user_id", "message_id", "message_thread_id", "offset", "limit"}
JSON_FIELDS |= {"timeout", "allowed_updates", "drop_pending_updates", "reply_markup", "results"}
JSON_FIELDS |= {"reply_parameters", "commands", "scope", "menu_button"}
JSON_FIELDS |= {"button", "cache_time", "is_personal", "media"}
# How many seconds an update waits for the bot, and a query for its answer.
LIFETIMES = {"inline_query": 30, "callback_query": 150, "chosen_inline_result": 600}
DAY = 24 * 3600


class Telegram:
    token = "4242:stand-in-token-that-opens-nothing"

    def __init__(self):
        self.me = {"id": 4242, "is_bot": True, "first_name": "Adjutant", "username": "club_bot"}
        self.me["supports_inline_queries"] = True
        self.inline = InlineMode()
        self.rates = FloodLimits()  # None lifts them.
        self.down = False  # People still write meanwhile, and their updates wait.
        self.now = time.time  # Dates messages and expires updates. A test may put its own clock.
        self.local_folder = None  # With one, this is a self-hosted server, which serves no files.
        self.refused_hosts = set()  # Of Mini App buttons.
        self.chats, self.files, self.commands, self.answers = {}, {}, {}, {}
        self.updates, self.allowed_updates, self.poller, self.webhook = [], [], None, ""
        self.webhook_secret = self.webhook_error = None
        self.front = []  # The local addresses that stand behind the webhook's, taken in turn.
        self.menu_button = {"type": "default"}
        self.calls = []  # (method, parameters)
        self.refusals = []  # (method, description), without the faults that a test ordered.
        self.next_id = itertools.count(1001).__next__
        self._next_update_id = itertools.count(1).__next__
        self._expiry = {}  # By an update's id, which is a number, or a query's, which is a string.
        self._faults = defaultdict(deque)
        self._changed = asyncio.Event()

    async def __aenter__(self):
        app = web.Application(client_max_size=60 * MB)
        app.router.add_route("*", "/bot{token}/{method}", self._serve)
        app.router.add_get("/file/bot{token}/documents/{file}", self._download)
        self._runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self._posting = asyncio.create_task(post_updates(self))
        return self

    async def __aexit__(self, *failure):
        self._posting.cancel()
        await asyncio.wait([self._posting])
        await self._runner.cleanup()

    def person(self, name, *, language="ru", started=False, user_id=None):
        return Person(self, user_id or self.next_id(), name, language, started)

    def group(self, title, *members, topics=()):
        """A basic group, or a forum when it has topics."""
        return GroupChat(self, -self.next_id() - (10**12 if topics else 0), title, members, topics)

    def fail(self, method, fault, *, times=1):
        """Spoil the next calls: see `faults.spoil`."""
        self._faults[method.lower()].extend([fault] * times)

    def called(self, method):
        return [call for name, call in self.calls if name == method]

    def date(self):
        return int(self.now())

    def push(self, **content):
        if not self.allowed_updates or content.keys() & self.allowed_updates:
            update_id = self._next_update_id()
            self._expiry[update_id] = self.now() + min(LIFETIMES.get(k, DAY) for k in content)
            self.updates.append({"update_id": update_id} | content)
            self.notify()

    def expired(self, id):
        return id in self._expiry and self._expiry[id] < self.now()

    def waiting_updates(self):
        self.updates = [update for update in self.updates if not self.expired(update["update_id"])]
        return self.updates

    def keep_file(self, name, content):
        file = SentFile(f"file{self.next_id()}", name, content)
        self.files[file.id] = file
        return file

    def ask(self, kind, query):
        query_id = str(self.next_id())
        self.answers[query_id] = None
        self._expiry[query_id] = self.now() + LIFETIMES[kind]
        self.push(**{kind: query | {"id": query_id}})
        return query_id

    async def answer_to(self, query_id):
        [answer] = await self.until(lambda: self.answers[query_id], lambda: "a query's answer")
        return answer

    async def until(self, condition, describe=lambda: "a condition", within=20):
        try:
            return await asyncio.wait_for(self.wait(condition), within)
        except TimeoutError:
            complaint = f"Waited in vain for {describe()}. Refused calls: {self.refusals}"
            raise AssertionError(complaint) from None

    async def wait(self, condition):
        while not (found := condition()):
            await self._changed.wait()
        return found

    def notify(self):
        self._changed.set()
        self._changed = asyncio.Event()

    async def _serve(self, request):
        method, call = request.match_info["method"], await self._read(request)
        self.calls.append((method, call))
        self.notify()  # Now too, as the call may hang.
        try:
            if self.down or self._faults[method.lower()]:
                fault = "drop" if self.down else self._faults[method.lower()].popleft()
                return await spoil(request, fault)
            require(request.match_info["token"] == self.token, "Unauthorized", 401)
            require(method.lower() in METHODS, "Not Found", 404)
            result = METHODS[method.lower()](self, call)
            result = await result if inspect.isawaitable(result) else result
            return web.json_response({"ok": True, "result": result})
        except ApiError as error:
            self.refusals.append((method, str(error)))
            return web.json_response(error.body(), status=error.code)
        finally:
            self.notify()

    async def _read(self, request):
        if request.content_type == "application/json":
            return await request.json()
        form = {**request.query, **await request.post()}
        call = {}
        for name, value in form.items():
            if name in ("document", "photo") and isinstance(value, str):
                value = form.get(value.removeprefix("attach://"), value)
            if isinstance(value, web.FileField):
                call[name] = self.keep_file(value.filename, value.file.read())
            else:
                call[name] = json.loads(value) if name in JSON_FIELDS else value
        media = call.get("media", [])
        for each in media if isinstance(media, list) else [media]:
            named = each["media"]  # An upload beside it, or a file that Telegram has.
            each["media"] = call.get(named.removeprefix("attach://")) or self.files.get(named)
        return call

    async def _download(self, request):
        file = self.files.get(request.match_info["file"])
        if not file or self.local_folder or request.match_info["token"] != self.token:
            raise web.HTTPNotFound
        return web.Response(body=file.content)
