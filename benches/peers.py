"""Times NumPy and scikit-learn on the jobs of benches/stats.rs. Run by benches/compare."""

import json
import sys
import time
import warnings
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.interpolate import make_smoothing_spline  # type: ignore[import-untyped]
from sklearn import (  # type: ignore[import-untyped]
    dummy,
    ensemble,
    linear_model,
    model_selection,
    neighbors,
    neural_network,
    pipeline,
    preprocessing,
    tree,
)

Array = NDArray[np.float64]
TERMS = 13
LEADING = np.tri(TERMS)
BLOCK = 4096
RMSE = "neg_root_mean_squared_error"


@dataclass
class Job:
    """The data of one job, with the lab's time and answer. A set is a row of x and a row of y."""

    seconds: Array
    answer: Array
    train: Array
    validation: Array
    fold_of: Array
    lambdas: Array
    steps: Array
    penalties: Array
    bags: Array


def plain_sweep(job: Job) -> Array:
    (x, y), (new_x, new_y) = job.train, job.validation
    errors = []
    for terms in range(1, TERMS + 1):
        design = np.vander(x, terms)
        weights = np.linalg.solve(design.T @ design, design.T @ y)
        errors.append(np.sqrt(np.mean((design @ weights - y) ** 2)))
        errors.append(np.sqrt(np.mean((np.vander(new_x, terms) @ weights - new_y) ** 2)))
    return np.array(errors)


def fastest_small_sweep(job: Job) -> Array:
    """One Cholesky factor serves every degree, and both sets share each call."""
    x, y = np.concatenate((job.train, job.validation), axis=1)
    count = job.train.shape[1]
    powers = np.vander(x, TERMS, increasing=True)
    design = powers[:count]
    orthonormal = np.linalg.solve(np.linalg.cholesky(design.T @ design), powers.T)
    misses = (LEADING * (orthonormal[:, :count] @ y[:count])) @ orthonormal - y
    misses = misses.reshape(2 * TERMS, count)
    errors: Array = np.sqrt(np.einsum("ij,ij->i", misses, misses) / count)
    return errors


def moments(points: Array) -> tuple[Array, Array, float]:
    """XᵀX, Xᵀy and yᵀy from sums of powers, in blocks that stay in the cache."""
    rows = np.ones((TERMS + 1, BLOCK))
    sums = np.zeros((3, TERMS))
    for start in range(0, points.shape[1], BLOCK):
        x, y = points[:, start : start + BLOCK]
        block = rows[:, : len(x)]
        for k in range(1, TERMS):
            np.multiply(block[k - 1], x, out=block[k])
        block[TERMS] = y
        sums[0] += block[:TERMS] @ block[0]
        sums[1:] += block[TERMS - 1 :] @ block[:TERMS].T
    by_power = np.concatenate((sums[0], sums[1, 1:]))
    gram = by_power[np.add.outer(np.arange(TERMS), np.arange(TERMS))]
    return gram, sums[2], float(points[1] @ points[1])


def fastest_large_sweep(job: Job) -> Array:
    """The normal equations, with errors from moments: far less accurate than the lab, but quick."""
    sets = moments(job.train), moments(job.validation)
    inverse = np.linalg.inv(np.linalg.cholesky(sets[0][0]))
    weights = (LEADING * (inverse @ sets[0][1])) @ inverse
    squares = [yy + ((weights @ xx - 2 * xy) * weights).sum(axis=1) for xx, xy, yy in sets]
    errors: Array = np.sqrt(np.array(squares).T.ravel() / job.train.shape[1])
    return errors


def cross_validation(job: Job) -> Array:
    search = model_selection.GridSearchCV(
        pipeline.make_pipeline(preprocessing.PolynomialFeatures(), linear_model.Ridge()),
        {"polynomialfeatures__degree": range(TERMS), "ridge__alpha": job.lambdas},
        cv=model_selection.PredefinedSplit(job.fold_of),
        scoring=RMSE,
        refit=False,
    ).fit(job.train[0][:, None], job.train[1])
    best = search.best_params_
    return np.array([best["polynomialfeatures__degree"], best["ridge__alpha"], -search.best_score_])


def lasso_path(job: Job) -> Array:
    x, y = job.train
    powers = np.vander(x, TERMS, increasing=True)[:, 1:]
    per_lambda = 1 / (2 * len(x))
    alphas, _, weights = linear_model.lars_path(
        powers - powers.mean(axis=0),
        y - y.mean(),
        method="lasso",
        alpha_min=1e-6 * per_lambda,
    )
    return np.array([np.interp(-0.01 * per_lambda, -alphas, path) for path in weights])


def learning_curve(job: Job) -> Array:
    x, y = np.concatenate((job.train, job.validation), axis=1)
    count = job.train.shape[1]
    _, _, scores = model_selection.learning_curve(
        linear_model.Ridge(alpha=0.01),
        np.vander(x, TERMS, increasing=True)[:, 1:],
        y,
        train_sizes=np.arange(2, count + 1),
        cv=[(np.arange(count), np.arange(count, len(x)))],
        scoring=RMSE,
    )
    return np.array(-scores.ravel())


def network(job: Job) -> Array:
    """Starts from other weights than the lab, so only the number of epochs is compared."""
    model = neural_network.MLPRegressor(
        hidden_layer_sizes=(32,),
        activation="tanh",
        alpha=0,
        learning_rate_init=0.01,
        max_iter=3000,
        n_iter_no_change=3000,
        shuffle=False,
        random_state=0,
    ).fit(job.train[0][:, None], job.train[1])
    return np.array([model.n_iter_])


def both_errors(job: Job, models: Iterable[Callable[[Array], Array]]) -> Array:
    """Each model takes x as a column."""
    misses = [predict(x[:, None]) - y for predict in models for x, y in (job.train, job.validation)]
    errors: Array = np.sqrt(np.mean(np.square(misses), axis=1))
    return errors


def neighbours(job: Job) -> Array:
    x, y = job.train
    return both_errors(job, (neighbors.KNeighborsRegressor(int(k)).fit(x[:, None], y).predict for k in job.steps))


def grown(x: Array, y: Array, leaves: float) -> Callable[[Array], Array]:
    """scikit-learn takes no fewer than two leaves."""
    model = tree.DecisionTreeRegressor(max_leaf_nodes=int(leaves)) if leaves > 1 else dummy.DummyRegressor()
    predict: Callable[[Array], Array] = model.fit(x[:, None], y).predict
    return predict


def one_tree(job: Job) -> Array:
    return both_errors(job, (grown(job.train[0], job.train[1], leaves) for leaves in job.steps))


def forest(job: Job) -> Array:
    """On the lab's own samples, so that the answers can be compared."""
    x, y = job.train

    def mean_of_trees(leaves: float) -> Callable[[Array], Array]:
        trees = [grown(x[rows], y[rows], leaves) for rows in job.bags.astype(int)]
        return lambda at: np.mean([predict(at) for predict in trees], axis=0)

    return both_errors(job, map(mean_of_trees, job.steps))


def boosting(job: Job) -> Array:
    """One run serves every step."""
    model = ensemble.GradientBoostingRegressor(n_estimators=int(job.steps[-1]), learning_rate=0.3, max_depth=1)
    model.fit(job.train[0][:, None], job.train[1])
    sets = [
        [np.sqrt(np.mean((heights - y) ** 2)) for heights in model.staged_predict(x[:, None])]
        for x, y in (job.train, job.validation)
    ]
    errors: Array = np.array(sets).T[job.steps.astype(int) - 1].ravel()
    return errors


def spline(job: Job) -> Array:
    """SciPy is given each λ, which the lab has to search for. It cannot take the λ of a straight line."""
    x, y = job.train[:, np.argsort(job.train[0])]

    def smoothed(lam: float) -> Callable[[Array], Array]:
        if lam > 1e30:
            return lambda at: np.polyval(np.polyfit(x, y, 1), at[:, 0]).astype(np.float64)
        curve = make_smoothing_spline(x, y, lam=lam)
        slopes = curve(x[[0, -1]], 1)
        return lambda at: (
            curve(np.clip(at[:, 0], x[0], x[-1]))
            + slopes[0] * np.minimum(at[:, 0] - x[0], 0)
            + slopes[1] * np.maximum(at[:, 0] - x[-1], 0)
        )

    return both_errors(job, map(smoothed, job.penalties))


def fastest_neighbours(job: Job) -> Array:
    """In one input the neighbours are a window on the sorted points, and its sum is a difference of running sums."""
    sets = [points[:, np.argsort(points[0])] for points in (job.train, job.validation)]
    x, sums = sets[0][0], np.concatenate(([0], np.cumsum(sets[0][1])))
    errors = []
    for k in job.steps.astype(int):
        turns, means = (x[:-k] + x[k:]) / 2, (sums[k:] - sums[:-k]) / k
        for at, y in sets:
            misses = means[np.searchsorted(turns, at)] - y
            errors.append(np.sqrt(misses @ misses / len(y)))
    return np.array(errors)


PEERS: list[tuple[str, str, Callable[[Job], Array]]] = [
    ("sweep-14", "", plain_sweep),
    ("sweep-14", "-fastest-numpy", fastest_small_sweep),
    ("sweep-100000", "", plain_sweep),
    ("sweep-100000", "-fastest-numpy", fastest_large_sweep),
    ("cross-validation", "", cross_validation),
    ("lasso-path", "", lasso_path),
    ("learning-curve", "", learning_curve),
    ("network", "", network),
    ("neighbours-140", "", neighbours),
    ("neighbours-140", "-fastest-numpy", fastest_neighbours),
    ("neighbours-10000", "", neighbours),
    ("neighbours-100000", "-fastest-numpy", fastest_neighbours),
    *[
        (f"{name}-{points}", "", peer)
        for name, peer in [("spline", spline), ("tree", one_tree), ("forest", forest), ("boosting", boosting)]
        for points in (140, 10000)
    ],
]


def best_seconds(peer: Callable[[Job], Array], job: Job) -> float:
    """The best of many runs, in processor time, so that a busy machine does not slow the peer."""
    times: list[float] = []
    while len(times) < 3 or sum(times) < 1:
        start = time.process_time()
        peer(job)
        times.append(time.process_time() - start)
    return min(times)


def main() -> None:
    # scikit-learn warns of the singular fits and the fixed number of epochs that the jobs ask for.
    warnings.simplefilter("ignore")
    results = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
    for name, variant, peer in PEERS:
        job = Job(**{key: np.array(value) for key, value in results[name].items()})
        theirs, ours = peer(job), job.answer
        # Past 200 knots the two splines differ by design, and with no penalty SciPy's goes through every point.
        if name == "spline-10000":
            theirs, ours = theirs[:-4], ours[:-4]
        if not np.allclose(theirs, ours, rtol=1e-4):
            sys.exit(f"{name}{variant}: the peer's answer differs from the lab's")
        seconds = best_seconds(peer, job)
        print(f"{name}{variant} {job.seconds:.9f} {seconds:.9f} {seconds / job.seconds:.1f}", flush=True)


if __name__ == "__main__":
    main()
