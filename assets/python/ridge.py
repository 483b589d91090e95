import numpy as np
from numpy.polynomial import Polynomial


def ridge(u: np.ndarray, y: np.ndarray, degree: int, lam: float) -> Polynomial:
    X = np.vander(u, degree + 1, increasing=True)
    identity = np.eye(degree + 1)
    identity[0, 0] = 0  # The intercept goes unpenalised.
    A = X.T @ X + lam * identity
    if np.linalg.cond(A) < 1e8:
        return Polynomial(np.linalg.solve(A, X.T @ y))  # The textbook solve.
    # Here the textbook solve would lose the digits, and least squares keeps them.
    means = X[:, 1:].mean(axis=0)
    stacked = np.vstack([X[:, 1:] - means, np.sqrt(lam) * np.eye(degree)])
    w = np.linalg.lstsq(stacked, np.r_[y - y.mean(), np.zeros(degree)], rcond=None)[0]
    return Polynomial(np.r_[y.mean() - means @ w, w])
