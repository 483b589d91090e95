from collections.abc import Callable

import numpy as np


def least_squares(u: np.ndarray, y: np.ndarray, degree: int) -> Callable[[np.ndarray], np.ndarray]:
    """Powers of u can lose every digit. Products (u - a)(u - b)... over far-apart training points keep them."""
    nodes, product = np.zeros(degree), np.ones_like(u)
    for k in range(min(degree, len(np.unique(u)))):
        nodes[k] = u[abs(product).argmax()]
        product = product * (u - nodes[k])

    def products(at: np.ndarray) -> np.ndarray:
        return np.cumprod(np.c_[np.ones_like(at), np.subtract.outer(at, nodes)], axis=1)

    size, c = abs(products(u)).max(axis=0), np.zeros(degree + 1)
    used = size > 0
    c[used] = np.linalg.lstsq(products(u)[:, used] / size[used], y, rcond=None)[0] / size[used]
    if not used.all():  # Many curves fit equally well: take the one with the smallest weights.
        expand = np.polynomial.polynomial.polyfromroots
        powers = np.array([np.r_[expand(nodes[:k]), np.zeros(degree - k)] for k in range(degree + 1)]).T[1:]
        c[~used] = np.linalg.lstsq(powers[:, ~used], -powers @ c, rcond=None)[0]
    return lambda at: products(at) @ c
