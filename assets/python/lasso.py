import numpy as np
from numpy.polynomial import Polynomial


def lasso(u: np.ndarray, y: np.ndarray, degree: int, lam: float) -> Polynomial:
    """The exact lasso: lower the penalty from one corner of its path to the next."""
    X = np.vander(u, degree + 1, increasing=True)[:, 1:]
    A, b = X - X.mean(axis=0), y - y.mean()  # Centring leaves the intercept unpenalised.
    signs, w = np.zeros(degree), np.zeros(degree)
    for _ in range(2000 if degree else 0):
        on = signs != 0
        inverse = np.linalg.pinv(A[:, on])
        base, pull = inverse @ b, inverse.T @ signs[on]
        slope, correlation = inverse @ pull, A.T @ (b - A[:, on] @ base)
        distance, rate = abs(correlation), 1 - np.sign(correlation) * (A.T @ pull)
        distance[on], rate[on] = -signs[on] * base, -signs[on] * slope
        corners = np.divide(distance, rate, out=np.zeros(degree), where=rate > 1e-12)
        k = corners.argmax()
        if corners[k] <= lam / 2:
            w[on] = base - lam / 2 * slope
            break
        signs[k] = 0 if on[k] else np.sign(correlation[k])  # A weight leaves, or joins.
    return Polynomial(np.r_[y.mean() - X.mean(axis=0) @ w, w])
