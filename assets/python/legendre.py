import numpy as np
from numpy.polynomial.legendre import Legendre, legvander


def fit(u: np.ndarray, y: np.ndarray, degree: int, lam: float) -> Legendre:
    """Where many curves fit, least squares takes the smallest Legendre coefficients."""
    penalty = np.sqrt(lam) * np.eye(degree + 1)[1:]  # The constant goes unpenalised.
    stacked = np.vstack([legvander(u, degree), penalty])
    return Legendre(np.linalg.lstsq(stacked, np.r_[y, np.zeros(degree)], rcond=None)[0])
