"""Run each from the top of the checkout: python -m benchmarks.NAME --help"""

import os

# As the `crowdsense` command does, before numpy is loaded.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
