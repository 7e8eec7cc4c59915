from dataclasses import replace

from benchmarks import report
from benchmarks.rounds import interleaved
from benchmarks.row import Check, Row, Target

ROW = Row("A roll", 1200, "bare", 3000, "rolls/s", Target(at_least=0.4))


def test_a_row_is_met_only_when_its_ratio_and_all_its_checks_hold():
    line = "| A roll | 1,200 rolls/s | bare: 3,000 rolls/s | 0.40× | ≥ 0.4× | met |"
    assert report.line(ROW) == line
    assert not replace(ROW, figure=1199).holds
    assert not replace(ROW, target=Target(at_most=0.3)).holds
    assert "**missed**; **61 KB**" in report.line(replace(ROW, checks=(Check("61 KB", False),)))


async def test_trials_take_turns_and_the_warm_up_is_not_counted():
    order = []

    def trial(name, *figures):
        left = iter(figures)

        async def run():
            order.append(name)
            return next(left)

        return run

    medians = await interleaved(trial("a", 99, 1, 5, 2), trial("b", 99, 7, 8, 30), rounds=3)
    assert (medians, "".join(order)) == ([2, 8], "abbaabba")
