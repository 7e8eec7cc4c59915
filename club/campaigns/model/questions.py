"""A player's question to the master, and the replies to it. Only those two read it."""

from typing import Annotated

from pydantic import Field

from club.campaigns.model.week import Post
from rules.value import Value

LONGEST_POST = 3_000  # With its heading it fits one message.
MOST_POSTS = 40  # In one question.
MOST_QUESTIONS = 30  # Of one player. Then their oldest that waits for nothing is forgotten.
MOST_UNANSWERED = 10  # Posts of one player.


class QuestionPost(Post):
    by_master: bool = False


class Question(Value):
    id: str = Field(pattern="^[0-9a-f]{16}$")
    player: int
    posts: Annotated[tuple[QuestionPost, ...], Field(min_length=1, max_length=MOST_POSTS)]
    settled: int = Field(default=0, ge=0)  # How many posts the master has answered or closed.
    house_rule: str | None = None  # The one that was made of it.

    @property
    def unanswered(self) -> tuple[QuestionPost, ...]:
        return self.posts[self.settled :]

    def closed(self) -> "Question":
        return self.but(settled=len(self.posts))

    def with_post(self, post: QuestionPost) -> "Question":
        longer = self.but(posts=(*self.posts, post))
        return longer.closed() if post.by_master else longer
