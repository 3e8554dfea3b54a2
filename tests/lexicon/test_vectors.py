import json
import shutil

import numpy as np
import pytest
from typer.testing import CliRunner

import tempocut
from tempocut.commands.lookup import app
from tempocut.common.folders import cache_folder
from tempocut.lexicon.vectors import encoder, senses
from tempocut.lexicon.vectors.encoder import Encoder, open_encoder, unit_length
from tempocut.lexicon.vectors.senses import axes, gloss_text, gloss_vectors, sense_vectors

NEW = ["retcon: change what happened earlier in a story", "doomscroll: keep reading bad news"]


def refuse():
    raise AssertionError("the encoder was asked for")


def test_wordnet_30_needs_no_encoder_and_agrees_with_it(princeton30, monkeypatch):
    synsets, rows = princeton30.synsets, range(0, 117_659, 5_000)
    texts = [gloss_text(synsets.lemmas[row], synsets.definition[row]) for row in rows]
    exact = unit_length(axes().project(np.array([open_encoder().text_vector(it) for it in texts])))
    monkeypatch.setattr(senses, "open_encoder", refuse)
    assert sense_vectors(princeton30, 16).shape == (117_659, 16)
    assert (gloss_vectors(texts, 384) * exact).sum(axis=1).min() > 0.95


def test_a_new_gloss_is_encoded_once_whatever_its_batch(monkeypatch, tmp_path):
    open_encoder()
    monkeypatch.setenv("TEMPOCUT_CACHE", str(tmp_path / "alone"))
    alone = gloss_vectors(NEW[1:])
    monkeypatch.setenv("TEMPOCUT_CACHE", str(tmp_path / "together"))
    together = gloss_vectors([*NEW, *NEW])
    assert np.array_equal(alone[0], together[3])
    monkeypatch.setattr(senses, "open_encoder", refuse)
    assert np.array_equal(gloss_vectors(NEW), together[:2])


def test_offline_the_encoder_comes_from_a_folder(monkeypatch, tmp_path):
    expected = open_encoder().text_vector("soon")
    shutil.copytree(cache_folder() / "encoder", tmp_path / "copy")
    monkeypatch.setenv("TEMPOCUT_CACHE", str(tmp_path / "empty"))
    monkeypatch.setenv("HF_ENDPOINT", "nowhere")
    with pytest.raises(tempocut.DownloadError, match=r"HF_ENDPOINT.*TEMPOCUT_ENCODER"):
        Encoder()
    monkeypatch.setenv("TEMPOCUT_ENCODER", str(tmp_path / "copy"))
    assert np.array_equal(encoder.Encoder().text_vector("soon"), expected)
    (tmp_path / "copy" / "tokenizer.json").write_text("{}")
    with pytest.raises(tempocut.DownloadError, match=r"lacks tokenizer\.json"):
        Encoder()


def test_senses_are_found_by_meaning():
    found = tempocut.lookup_like("a doctor for animals", pos="noun", limit=3)
    assert "veterinarian.n.01" in [it.sense.name for it in found]
    assert [it.similarity for it in found] == sorted((it.similarity for it in found), reverse=True)
    result = CliRunner().invoke(app, ["--like", "long ago", "--limit", "2", "--format", "json"])
    assert [row["temporal"] for row in json.loads(result.stdout)] == ["past", "past"]
    with pytest.raises(tempocut.InputError, match="describe the meaning"):
        tempocut.lookup_like(" ? ")
