from collections.abc import Callable

import numpy as np


def steps(places: np.ndarray, heights: np.ndarray) -> Callable[[np.ndarray], np.ndarray]:
    """Each height holds up to midway to the next place.

    scikit-learn rounds its inputs to 32 bits, which would merge close x. So it is given their ranks instead.
    """
    cuts = (places[:-1] + places[1:]) / 2 + 1e-12
    return lambda at: heights[np.searchsorted(cuts, at)]
