import jinja2
import pytest

from generator.press import templating, typeset
from generator.press.options import PrintOptions

TEXT = "floor from wall to wall. Drag marks end at a **chest** by the east wall."
PAGE = """{% for width in widths %}
<p id="w{{ loop.index }}" style="font: italic 9pt/10pt var(--body); width: {{ width }}pt">{{ text|prose }}</p>
{% endfor %}"""


@pytest.fixture
def template(monkeypatch):
    environment = templating.environment()
    loaders = [jinja2.DictLoader({"trial.html": PAGE}), environment.loader]
    monkeypatch.setattr(environment, "loader", jinja2.ChoiceLoader(loaders))
    return "trial.html"


def test_no_width_leaves_one_word_alone_on_a_line_before_a_bold_word(template):
    layout = typeset.Layout(
        template, PrintOptions(), text=TEXT, widths=[150 + step / 2 for step in range(40)]
    )
    heights = {round((bottom - top) * 0.75) for page in layout.anchors for _, top, _, bottom in page.values()}
    assert heights == {20}
