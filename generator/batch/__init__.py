"""Many kits from one catalogue, each made in one process. `run.py` reads as the whole pipeline."""
