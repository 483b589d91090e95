from collections.abc import Callable

import numpy as np
from scipy.interpolate import CubicSpline  # type: ignore[import-untyped]
from scipy.optimize import brentq  # type: ignore[import-untyped]


def knots_for(u: np.ndarray) -> np.ndarray:
    """Every different x, or 200 of them that are evenly spaced in the roots of the gaps."""
    places = np.unique(u)
    if len(places) <= 200:
        return places
    gaps, cap = np.sqrt(np.diff(places)), np.inf
    for _ in range(8):
        cap = np.minimum(gaps, cap).sum() / 199
    knots, left, gone = [places[0]], np.minimum(gaps, cap).sum(), 0.0
    for passed, gap in enumerate(np.minimum(gaps, cap)):
        wanted, gone = 200 - len(knots), gone + gap
        if len(gaps) - passed == wanted or (wanted > 1 and gone >= left / wanted):
            knots.append(places[passed + 1])
            left, gone = left - gone, 0.0
    return np.array(knots)


def fit_spline(u: np.ndarray, y: np.ndarray, freedom: float) -> Callable[[np.ndarray], np.ndarray]:
    """The natural smoothing spline, as make_smoothing_spline gives it, at the penalty that leaves this freedom."""
    knots, level = knots_for(u), y.mean()
    if len(knots) == 1:
        return lambda at: np.full(len(at), level)
    if min(freedom, len(knots)) <= 2:
        return lambda at: level + np.polyval(np.polyfit(u, y - level, 1), at)
    basis = CubicSpline(knots, np.eye(len(knots)), bc_type="natural")
    q, r = np.linalg.qr(basis(u))
    bends, gaps = basis(knots, 2), np.diff(knots)[:, None]
    # The squares of these rows add up to the integral of the squared second derivative.
    bending = np.r_[np.sqrt(gaps / 4) * (bends[1:] + bends[:-1]), np.sqrt(gaps / 12) * np.diff(bends, axis=0)]
    _, stiffness, modes = np.linalg.svd(np.linalg.solve(r.T, bending.T).T, full_matrices=False)
    stiffness[-2:] = 0  # Straight lines are free.

    def kept(power: float) -> np.ndarray:
        shares: np.ndarray = 1 / (1 + np.exp(power) * stiffness**2)
        return shares

    power = brentq(lambda power: kept(power).sum() - freedom, -200, 100) if freedom < len(knots) else -np.inf
    heights = np.linalg.solve(r, modes.T @ (kept(power) * (modes @ (q.T @ (y - level)))))
    curve = CubicSpline(knots, level + heights, bc_type="natural")

    def predict(at: np.ndarray) -> np.ndarray:
        inside = np.clip(at, knots[0], knots[-1])
        heights: np.ndarray = curve(inside) + curve(inside, 1) * (at - inside)
        return heights

    return predict
