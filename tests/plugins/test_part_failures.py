import io
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout
from types import SimpleNamespace

import pytest

from jotto_tui import Evaluator
from jotto_tui.guard import HELD_BACK, LOG, MAX_HANGS, PluginFailure, capturing
from tests.support import run


@pytest.fixture(autouse=True)
def empty_log():
    LOG.clear()
    yield
    LOG.clear()


def failure_of(evaluator, guess="crane"):
    with pytest.raises(PluginFailure) as raised:
        evaluator.score("humid", guess)
    return raised.value


def raises_a_letter(secret, guess):
    raise ValueError(f"bad letter {secret[0]}")


def endless(secret, guess):
    while True: pass  # fmt: skip  # noqa: E701


def swallowing(secret, guess):
    while True:
        try:
            endless(secret, guess)
        except:  # noqa: E722
            continue


def giving_up(secret, guess):
    try:
        endless(secret, guess)
    except:  # noqa: E722
        return "-----"


@pytest.mark.parametrize(
    ("evaluate", "told", "revealed"),
    [
        (lambda s, g: {}[s[0]], "with KeyError (", "KeyError: 'h'"),
        (lambda s, g: getattr(s, s), "with AttributeError (", "attribute 'humid'"),
        (raises_a_letter, "with ValueError (", "bad letter h"),
        (lambda s, g: None, "returned None, but must give 5 marks", "returned None"),
        (lambda s, g: (ord(s[0]), 2), "returned a wrong tuple, but", "(104, 2)"),
        (lambda s, g: list(s), "returned a wrong list, but", "['h', 'u'"),
    ],
)
def test_a_failure_tells_where_and_keeps_the_secret_until_asked(evaluate, told, revealed):
    failure = failure_of(Evaluator("mine", evaluate))
    assert told in str(failure)
    assert "humid" not in str(failure)
    assert failure.cause.location.file == __file__
    assert revealed in failure.full_message()
    assert "the secret 'humid' and the guess 'crane'" in failure.full_message()
    assert LOG.report() == [failure.full_message()]
    LOG.games["any"] = SimpleNamespace(is_live=True)
    assert LOG.report() == [str(failure), HELD_BACK]


@pytest.mark.parametrize("evaluate", [endless, swallowing, giving_up])
@pytest.mark.parametrize("on_worker", [False, True])
def test_an_endless_loop_is_stopped_on_any_thread(evaluate, on_worker, monkeypatch):
    monkeypatch.setenv("JOTTO_PART_SECONDS", "0.1")
    evaluator = Evaluator("mine", evaluate)
    tracer = sys.gettrace()
    if on_worker:
        with ThreadPoolExecutor() as pool:
            failure = pool.submit(failure_of, evaluator).result()
    else:
        failure = failure_of(evaluator)
    assert "endless loop" in str(failure)
    assert failure.cause.location.line == endless.__code__.co_firstlineno + 1
    assert sys.gettrace() is tracer


def test_a_part_is_not_left_to_hang_again_and_again(monkeypatch):
    monkeypatch.setenv("JOTTO_PART_SECONDS", "0.1")
    hangs = []

    def evaluate(secret, guess):
        if guess != "crane":
            hangs.append(guess)
            while True:
                time.sleep(0.01)
        return "-----"

    evaluator = Evaluator("mine", evaluate)
    for _ in range(3):
        failure_of(evaluator, "slate")
    assert (hangs, evaluator.score("humid", "crane")) == (["slate"], "-----")
    failures = [failure_of(evaluator, letter * 5) for letter in "abcdefghij"]
    assert len(hangs) == MAX_HANGS
    assert "is off" in str(failures[-1])


def test_only_the_thread_that_runs_a_part_is_captured_whoever_has_stdout():
    def evaluate(secret, guess):
        print("inside")
        with ThreadPoolExecutor() as pool:
            pool.submit(print, "beside")
        return "-----"

    with capturing(), redirect_stdout(io.StringIO()) as screen:
        Evaluator("mine", evaluate).score("humid", "crane")
        print("after")
    assert screen.getvalue() == "beside\nafter\n"
    assert LOG.report()[1:] == ["  inside"]


def test_a_command_with_no_secret_tells_everything(tmp_path):
    (plugin := tmp_path / "mine.py").write_text(
        "from jotto_tui import Evaluator\nmine = Evaluator('mine', lambda s, g: {}[print(s) or s])"
    )
    result = run("--plugin", plugin, "score", "radar", "error", "--evaluator", "mine")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "  radar\n" in result.stderr
    assert result.stderr.count("KeyError: 'radar' (mine.py, line 2). It was given the secret") == 1


@pytest.mark.parametrize("source", ["x = 1\ndef (", "x = 1\n[][0]", "x = 1\nwhile x: pass"])
def test_a_failure_at_load_gives_its_line(source, tmp_path, monkeypatch):
    monkeypatch.setenv("JOTTO_PART_SECONDS", "0.2")
    (plugin := tmp_path / "mine.py").write_text(source)
    assert "(mine.py, line 2)" in run("--plugin", plugin, "words", "list").stderr


def test_a_plug_in_can_ask_while_it_loads_and_import_a_module_beside_it(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "beside_it.py").write_text("NAME = 'asked'")
    (plugin := tmp_path / "mine.py").write_text(
        "import beside_it, jotto_tui\nwords = jotto_tui.WordList(beside_it.NAME, [input('Word?')])"
    )
    result = run("--plugin", plugin, "words", "show", "asked", lines=["zebra"])
    assert result.stdout == "zebra\n"
    assert result.stderr.startswith("Word?")
