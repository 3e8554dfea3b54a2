"""The public API documents itself."""

import dataclasses
import doctest
import inspect
import re

import pytest

import tempocut

PUBLIC = {name: getattr(tempocut, name) for name in tempocut.__all__}
FUNCTIONS = [name for name, value in PUBLIC.items() if inspect.isfunction(value)]
FIELDS = {
    name: getattr(value, "_fields", None) or [field.name for field in dataclasses.fields(value)]
    for name, value in PUBLIC.items()
    if hasattr(value, "_fields") or dataclasses.is_dataclass(value)
    if name != "Connection"
}
NEED_NO_SERVER = [name for name in FUNCTIONS if re.match("annotate|orient|tag|lookup", name)]


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_explains_its_arguments_result_and_errors_with_an_example(name):
    text, signature = inspect.getdoc(PUBLIC[name]), inspect.signature(PUBLIC[name])
    arguments = text.partition("Arguments:\n")[2].partition("\n\n")[0]
    assert sorted(re.findall(r"(?m)^    (\w+): \S", arguments)) == sorted(signature.parameters)
    assert ("\nReturns:\n" in text) == (signature.return_annotation is not None)
    assert "\nRaises:\n" in text
    examples = "".join(example.source for example in doctest.DocTestParser().get_examples(text))
    assert f"tempocut.{name}(" in examples
    compile(examples, name, "exec")


@pytest.mark.parametrize("name", FIELDS)
def test_a_result_explains_its_fields(name):
    text = inspect.getdoc(PUBLIC[name])
    explained = " ".join(re.findall(r"(?m)^    [\w, ]+:|`\w+`", text))
    assert set(FIELDS[name]) <= set(re.findall(r"\w+", explained))


@pytest.mark.parametrize("name", NEED_NO_SERVER)
def test_an_example_gives_the_result_that_it_shows(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "words.txt").write_text("tomorrow\ngeese\n", "utf-8")
    posts = "text,date\nWe will ship next week.,2021-03-10\nWe ate hot dogs.,2021-03-11\n"
    (tmp_path / "posts.csv").write_text(posts, "utf-8")
    text = inspect.getdoc(PUBLIC[name])
    examples = doctest.DocTestParser().get_doctest(text, {"tempocut": tempocut}, name, None, 0)
    assert doctest.DocTestRunner(verbose=False).run(examples).failed == 0
