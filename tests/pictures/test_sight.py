import hashlib
import os
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image, ImageDraw

from parlour.errors import RefusedError
from parlour.pictures import likeness, sight

needs_sight = pytest.mark.skipif(not sight.available(), reason="needs the extra sight")

# Every 64th number of the unit-length `pooler_output` that transformers 5.27 gives for `gradients()`,
# with its own SiglipImageProcessorPil and SiglipVisionModel.
REFERENCE = [0.0302, -0.0154, 0.0895, -0.0040, 0.0109, 0.0024, 0.0176, 0.0013, 0.0180, -0.0421, -0.0202, 0.0245]


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(sight, "cache_folder", lambda: tmp_path / "cache")


@pytest.fixture
def without_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "safetensors", None)
    sight._model.cache_clear()


@pytest.fixture
def picture(tmp_path):
    gradients().save(tmp_path / "gradients.png")
    return tmp_path / "gradients.png"


def gradients():
    ramp = Image.linear_gradient("L")
    image = Image.merge("RGB", (ramp, ramp.transpose(Image.Transpose.ROTATE_90), Image.radial_gradient("L")))
    image.paste("white", (30, 40, 90, 200))
    return image.crop((0, 0, 240, 256))


def embedding(*numbers):
    return np.pad(numbers, (0, sight.DIMENSIONS - len(numbers))).astype("<f2").tobytes()


def test_what_all_pictures_share_is_taken_out():
    cosines = sight.centred_cosines([embedding(9, 1, 0), embedding(9, -1, 0), embedding(9, 0, 1), embedding(9, 0, -1)])
    assert cosines.tolist() == [[1, -1, 0, 0], [-1, 1, 0, 0], [0, 0, 1, -1], [0, 0, -1, 1]]


def test_too_few_pictures_for_a_mean_are_compared_as_they_are():
    assert likeness([]).shape == (0, 0)
    assert sight.centred_cosines([embedding(1)]).tolist() == [[1]]
    assert sight.centred_cosines([embedding(1)] * 3).tolist() == [[1, 1, 1]] * 3
    assert sight.centred_cosines([embedding(1, 0), embedding(3, 4)])[0, 1] == pytest.approx(0.6)


def test_a_missing_extra_is_named(picture, without_extra):
    assert not sight.available()
    with pytest.raises(RefusedError, match=r"pip install.*\[sight\]"):
        likeness([picture])


def test_a_cached_embedding_needs_no_model_unless_it_was_cut_short(picture, without_extra):
    data = picture.read_bytes()
    sight.cache_folder().mkdir()
    cached = sight.cache_folder() / hashlib.sha256(data).hexdigest()
    cached.write_bytes(embedding(1))
    assert sight.embed([data]) == [embedding(1)]
    cached.write_bytes(embedding(1)[:100])
    with pytest.raises(RefusedError, match="needs the extra"):
        sight.embed([data])


def test_a_bad_path_is_named(tmp_path):
    (tmp_path / "notes.txt").write_bytes(b"no picture")
    with pytest.raises(RefusedError, match=r"notes\.txt is not a"):
        likeness([tmp_path / "notes.txt"])
    with pytest.raises(RefusedError, match=r"gone\.png can't be read"):
        likeness([tmp_path / "gone.png"])


@needs_sight
def test_a_failed_download_is_named(tmp_path):
    offline = os.environ | {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path)}
    script = "from parlour.pictures import sight; sight._model()"
    run = subprocess.run([sys.executable, "-c", script], env=offline, capture_output=True, encoding="utf-8")
    assert f"RefusedError: The image model {sight.MODEL} (813 MB) could not be downloaded" in run.stderr


@pytest.mark.slow
@needs_sight
def test_the_embedding_is_that_of_transformers_and_is_cached(picture):
    (found,) = sight.embed([picture.read_bytes()])
    assert np.frombuffer(found, "<f2")[::64].tolist() == pytest.approx(REFERENCE, abs=2e-4)
    assert [file.read_bytes() for file in sight.cache_folder().iterdir()] == [found]


@pytest.mark.slow
@needs_sight
def test_like_shapes_suggest_each_other(tmp_path):
    paths = []
    for sides in (3, 60):
        for circle in ((100, 110, 80), (120, 100, 55)):
            image = Image.new("RGB", (224, 224), "white")
            ImageDraw.Draw(image).regular_polygon(circle, sides, fill="navy")
            paths.append(tmp_path / f"{len(paths)}.png")
            image.save(paths[-1])
    assert np.argsort(-likeness(paths))[:, 1].tolist() == [1, 0, 3, 2]
