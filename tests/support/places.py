"""Files of the checkout that tests read."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]
CHARNEL = ROOT / "tests" / "rerolling" / "charnel.yaml"  # a saved adventure of fifteen rooms
FROZEN = ROOT / "tests" / "model" / "format-1"  # a saved file of each kind
