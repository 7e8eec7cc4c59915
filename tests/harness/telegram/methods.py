"""The Bot API's methods. Each takes the stand-in and a call's parameters."""

import asyncio
import re
from contextlib import suppress
from io import BytesIO
from urllib.parse import urlsplit

from PIL import Image

from tests.harness.telegram.chats import Message, Person, SentFile
from tests.harness.telegram.errors import ApiError, require
from tests.harness.telegram.inline import DEFAULT_CACHE, Offered
from tests.harness.telegram.markup import check_buttons, check_web_app, read_text, units

MB = 1024 * 1024


def get_me(telegram, call):
    return telegram.me


async def get_updates(telegram, call):
    require(not telegram.webhook, "can't use getUpdates method while webhook is active", 409)
    offset = call.get("offset", 0)
    telegram.updates = [u for u in telegram.waiting_updates() if u["update_id"] >= offset]
    telegram.allowed_updates = call.get("allowed_updates", telegram.allowed_updates)
    telegram.poller = poller = object()
    telegram.notify()
    with suppress(TimeoutError):
        async with asyncio.timeout(call.get("timeout", 0)):
            await telegram.wait(lambda: telegram.updates or telegram.poller is not poller)
    require(telegram.poller is poller, "terminated by other getUpdates request", 409)
    return telegram.updates[: call.get("limit", 100)]


def set_webhook(telegram, call):
    url = call.get("url", "")
    require(not url or url.startswith("https://"), "bad webhook: An HTTPS URL must be provided")
    port_taken = telegram.local_folder or urlsplit(url).port in (None, 80, 88, 443, 8443)
    require(port_taken, "bad webhook: Webhook can be set up only on ports 80, 88, 443 or 8443")
    secret = call.get("secret_token", "none")
    require(re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret), "secret token is invalid")
    telegram.webhook, telegram.webhook_secret = url, call.get("secret_token")
    telegram.allowed_updates = call.get("allowed_updates", telegram.allowed_updates)
    telegram.poller = None
    if call.get("drop_pending_updates"):
        telegram.updates = []
    return True


def delete_webhook(telegram, call):
    return set_webhook(telegram, call | {"url": ""})


def get_webhook_info(telegram, call):
    pending = {"pending_update_count": len(telegram.waiting_updates())}
    pending["has_custom_certificate"] = False
    error = {"last_error_message": telegram.webhook_error} if telegram.webhook_error else {}
    return {"url": telegram.webhook} | pending | error


def send_message(telegram, call):
    return _post(telegram, call, _text(call), call["text"])


def send_document(telegram, call):
    return _post_file(telegram, call, call.get("document"), 50 * MB)


def send_photo(telegram, call):
    chat = _chat(telegram, call)
    require(chat.takes_photos and not chat.muted, "not enough rights to send photos to the chat")
    file = _file(telegram, call.get("photo"))
    size = _photo_size(file)
    _post_file(telegram, call, file, 10 * MB)
    chat.messages[-1].photo = size
    return chat.messages[-1].as_json()


def send_media_group(telegram, call):
    """All of it is sent, or none."""
    chat, media = _chat(telegram, call), call.get("media", [])
    require(2 <= len(media) <= 10, "wrong number of media specified: an album has 2 to 10")
    require("reply_markup" not in call, "an album takes no reply markup")
    address = {name: call[name] for name in ("chat_id", "message_thread_id") if name in call}
    before, rates = len(chat.messages), telegram.rates
    try:
        sent = []
        for each in media:
            require(each["type"] == "photo", "unsupported media type")
            sent.append(send_photo(telegram, address | each | {"photo": each["media"]}))
            telegram.rates = None  # It counts as one call.
    except ApiError:
        del chat.messages[before:]
        raise
    finally:
        telegram.rates = rates
    album = str(telegram.next_id())
    for message in chat.messages[before:]:
        message.album = album
    return [each | {"media_group_id": album} for each in sent]


def edit_message_text(telegram, call):
    message = _message(telegram, call)
    require(not message.file, "there is no text in the message to edit")
    return _edit(telegram, call, message, _text(call), call["text"])


def edit_message_caption(telegram, call):
    message = _message(telegram, call)
    require(message.file, "there is no caption in the message to edit")
    return _edit(telegram, call, message, _caption(call), call.get("caption", ""))


def edit_message_media(telegram, call):
    """A message of text may gain a photo, and a new upload always counts as a change."""
    message, media = _message(telegram, call), call["media"]
    require(media["type"] == "photo", "the stand-in edits only photos")
    size = _photo_size(media["media"])
    require(len(media["media"].content) <= 10 * MB, "Request Entity Too Large", 413)
    new = {"file": media["media"], "photo": size}
    return _edit(telegram, call, message, _caption(media), media.get("caption", ""), **new)


def edit_message_reply_markup(telegram, call):
    message = _message(telegram, call)
    return _edit(telegram, call, message, message.text, message.html)


def answer_callback_query(telegram, call):
    require(units(call.get("text", "")) <= 200, "MESSAGE_TOO_LONG")
    return _answer(telegram, call.get("callback_query_id"), call.get("text", ""))


def answer_inline_query(telegram, call):
    results = call.get("results", [])
    require(len(results) <= 50, "RESULTS_TOO_MUCH")
    require(len({result["id"] for result in results}) == len(results), "RESULT_ID_DUPLICATE")
    for result in results:
        require(1 <= len(result["id"].encode()) <= 64, "RESULT_ID_INVALID")
        check_buttons(result.get("reply_markup"), private=False)
        require(result.get("title"), "ARTICLE_TITLE_EMPTY")
        content = result.get("input_message_content", {})
        _text(content | {"text": content.get("message_text", "")})
    if (button := call.get("button")) and "web_app" not in button:
        require(
            re.fullmatch(r"[A-Za-z0-9_-]{1,64}", button["start_parameter"]), "START_PARAM_INVALID"
        )
    kept = call.get("cache_time", DEFAULT_CACHE), call.get("is_personal", False)
    return _answer(telegram, call.get("inline_query_id"), Offered(results, button, *kept))


def get_file(telegram, call):
    file = telegram.files.get(call.get("file_id"))
    require(file, "invalid file_id")
    require(len(file.content) <= 20 * MB, "file is too big")
    path = f"documents/{file.id}"
    if telegram.local_folder:
        path = telegram.local_folder / telegram.token / path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(file.content)
    return file.as_json() | {"file_path": str(path)}


def get_chat_member(telegram, call):
    group, person = _chat(telegram, call), telegram.chats.get(call.get("user_id"))
    if call.get("user_id") == telegram.me["id"]:
        return {"user": telegram.me, "status": "member"}
    require(person, "user not found")
    status = "member" if person in group.members else "left"
    status = "creator" if person in group.members[:1] else status
    return {"user": person.user, "status": status, "is_anonymous": False}


def set_my_commands(telegram, call):
    commands = call.get("commands", [])
    require(len(commands) <= 100, "BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        require(re.fullmatch(r"[a-z0-9_]{1,32}", command["command"]), "BOT_COMMAND_INVALID")
        require(1 <= len(command["description"]) <= 256, "BOT_COMMAND_DESCRIPTION_INVALID")
    telegram.commands[_scope(call)] = commands
    return True


def get_my_commands(telegram, call):
    return telegram.commands.get(_scope(call), [])


def set_chat_menu_button(telegram, call):
    button = call.get("menu_button", {"type": "default"})
    if button["type"] == "web_app":
        check_web_app(button["web_app"])
    telegram.menu_button = button
    return True


def get_chat_menu_button(telegram, call):
    return telegram.menu_button


def _scope(call):
    return call.get("scope", {}).get("type", "default"), call.get("language_code", "")


def _chat(telegram, call):
    chat = telegram.chats.get(call.get("chat_id"))
    require(chat, "chat not found")
    chat.check_open()
    return chat


def _message(telegram, call):
    if "inline_message_id" in call:
        return telegram.inline.message(call["inline_message_id"])
    found = [m for m in _chat(telegram, call).messages if m.id == call.get("message_id")]
    require(found, "message to edit not found")
    require(not found[0].inline_id, "message can't be edited")
    return found[0]


def _text(call):
    text = read_text(call.get("text", ""), call.get("parse_mode"))
    require(text, "message text is empty")
    require(units(text) <= 4096, "message is too long")
    return text


def _caption(call):
    caption = read_text(call.get("caption", ""), call.get("parse_mode"))
    require(units(caption) <= 1024, "message caption is too long")
    return caption


def _photo_size(photo):
    width, height = _dimensions(photo)
    fits = width + height <= 10_000 and max(width, height) <= 20 * min(width, height)
    require(fits, "PHOTO_INVALID_DIMENSIONS")
    return {"width": width, "height": height}


def _dimensions(photo):
    with suppress(OSError, AttributeError):
        return Image.open(BytesIO(photo.content)).size
    return require(False, "IMAGE_PROCESS_FAILED")


def _file(telegram, given):
    file = given if isinstance(given, SentFile) else telegram.files.get(given)
    require(file, "wrong file identifier/HTTP URL specified")
    return file


def _post_file(telegram, call, given, limit):
    file = _file(telegram, given)
    require(file.content, "file must be non-empty")
    require(len(file.content) <= limit, "Request Entity Too Large", 413)
    return _post(telegram, call, _caption(call), call.get("caption", ""), file)


def _post(telegram, call, text, html, file=None):
    chat, topic = _chat(telegram, call), call.get("message_thread_id")
    require(topic is None or topic in chat.topics, "message thread not found")
    require(topic not in chat.closed_topics, "TOPIC_CLOSED")
    kind = "documents" if file else "text messages"
    require(not chat.muted, f"not enough rights to send {kind} to the chat")
    markup = call.get("reply_markup")
    check_buttons(markup, private=isinstance(chat, Person), refused_hosts=telegram.refused_hosts)
    quotes = _quoted(chat, call.get("reply_parameters"))
    if telegram.rates:
        telegram.rates.spend(chat.id)
    message = Message(telegram.next_id(), chat, text, html, markup, topic, file, quotes)
    chat.messages.append(message)
    return message.as_json()


def _quoted(chat, reply):
    if not reply:
        return None
    quoted = chat.written.get(reply["message_id"])
    require(quoted or reply.get("allow_sending_without_reply"), "message to be replied not found")
    return quoted


def _edit(telegram, call, message, text, html, file=None, photo=None):
    markup = call.get("reply_markup")
    private = isinstance(message.chat, Person) and not message.inline_id
    check_buttons(markup, private=private, refused_hosts=telegram.refused_hosts)
    rows = (markup or {}).get("inline_keyboard", [])
    same = html == message.html and [button for row in rows for button in row] == message.buttons
    unchanged = "message is not modified: content and reply markup are exactly the same"
    require(file or not same, unchanged)
    if telegram.rates:
        telegram.rates.spend(message.chat.id, edit=True)
    message.text, message.html, message.markup, message.read = text, html, markup, False
    if file:
        message.file, message.photo = file, photo
    message.edit_date = telegram.date()
    message.report_edit()
    return True if message.inline_id else message.as_json()


def _answer(telegram, query_id, answer):
    fresh = query_id in telegram.answers and telegram.answers[query_id] is None
    fresh = fresh and not telegram.expired(query_id)
    require(fresh, "query is too old and response timeout expired or query ID is invalid")
    telegram.answers[query_id] = [answer]
    return True


# Telegram reads a method's name in any case.
METHODS = {
    name.replace("_", ""): method
    for name, method in dict(globals()).items()
    if name.startswith(("get_", "set_", "delete_", "send_", "edit_", "answer_"))
}
