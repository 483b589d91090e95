import numpy as np


def draws(seed: int, stream: int, count: int) -> np.ndarray:
    """The lab's own random 32-bit numbers (ChaCha with 8 rounds), so that the resamples are the same."""
    start: np.ndarray = np.zeros((16, count // 16 + 1), dtype=np.uint32)
    start[:6] = np.array([[0x61707865], [0x3320646E], [0x79622D32], [0x6B206574], [seed], [stream]])
    start[12] = np.arange(start.shape[1])
    a, b, c, d = start.copy().reshape(4, 4, -1)
    for turn in [1, -1] * 4:
        for first, second in (16, 12), (8, 7):
            a += b
            d = (d ^ a) << first | (d ^ a) >> (32 - first)
            c += d
            b = (b ^ c) << second | (b ^ c) >> (32 - second)
        b, c, d = (np.roll(row, -turn * shift, axis=0) for shift, row in enumerate([b, c, d], 1))
    words: np.ndarray = (np.concatenate([a, b, c, d]) + start).T.ravel()
    return words[:count]


def resamples(groups: list[np.ndarray], count: int, seed: int, stream: int) -> list[np.ndarray]:
    """The rows of so many bootstrap samples. The rows of a group are drawn together."""
    picks = draws(seed, stream, count * len(groups)).astype(np.int64) * len(groups) >> 32
    return [np.concatenate([groups[pick] for pick in sample]) for sample in picks.reshape(count, -1)]
