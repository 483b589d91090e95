from collections.abc import Callable

import numpy as np


def network(p: np.ndarray, u: np.ndarray, dropout: float = 0) -> tuple[np.ndarray, np.ndarray]:
    """The predictions, and how each moves with each parameter: input weights, output weights, biases, constant."""
    inputs, outputs, biases = p[:-1].reshape(3, -1)
    hidden = np.tanh(np.outer(u, inputs) + biases)
    kept = (np.random.random(hidden.shape) >= dropout) / (1 - dropout)
    back = outputs * kept * (1 - hidden**2)
    return hidden * kept @ outputs + p[-1], np.c_[back * u[:, None], hidden * kept, back, np.ones_like(u)]


def polynomial(p: np.ndarray, u: np.ndarray, dropout: float = 0) -> tuple[np.ndarray, np.ndarray]:
    powers = np.vander(u, len(p), increasing=True)
    return powers @ p, powers


def descend(
    learner: Callable[[np.ndarray, np.ndarray, float], tuple[np.ndarray, np.ndarray]],
    p: np.ndarray,
    points: tuple[np.ndarray, np.ndarray],
    epochs: int,
    *,
    adam: bool,
    rate: float,
    weights: slice,
    decay: float,
    l2: float,
    dropout: float,
    jitter: float,
) -> list[np.ndarray]:
    """The parameters after each epoch. Dropout and jitter draw from NumPy, so such a run is not the lab's own."""
    (u, y), history, mean, square = points, [p], np.zeros_like(p), np.zeros_like(p)
    is_weight = np.zeros_like(p)
    is_weight[weights] = 1
    np.random.seed(0)
    for epoch in range(1, epochs + 1):
        predicted, slopes = learner(p, np.random.normal(u, jitter), dropout)
        step = 2 * (predicted - y) @ slopes / len(y) + l2 * is_weight * p
        if adam:
            mean, square = 0.9 * mean + 0.1 * step, 0.999 * square + 0.001 * step**2
            step = mean / (1 - 0.9**epoch) / (np.sqrt(square / (1 - 0.999**epoch)) + 1e-8)
        p = p * (1 - rate * decay * is_weight) - rate * step
        history.append(p)
    return history
