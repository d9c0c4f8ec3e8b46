"""Real kernels of the benchmark's programs, each with the launch that its own project gives it, and seeded inputs.

The cuRAND walks are not among them: their threads overwrite the rates that others read, so no two runs need agree.
"""

import math
import struct
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from bench.gpu.arguments import NULL, buffer, values, zeros
from bench.gpu.runner.plan import Argument, Launch

_Row = list[float]


class Kernel(NamedTuple):
    name: str
    build: str
    """The name of a `Build`."""
    symbol: str
    launch: Launch


def kernels() -> list[Kernel]:
    return [
        kernel for each in (_polygons, _boxes, _neighbours, _experts, _scattering, _eigen) for kernel in each(Random(1))
    ]


def _mmcv_blocks(items: int, threads: int = 512) -> int:
    """mmcv's GET_BLOCKS."""
    return min(math.ceil(items / threads), 4096)


def _objects(random: Random, count: int) -> list[_Row]:
    """Rotated boxes in an image of 1,024 pixels a side: centre, width, height and angle."""
    limits = (100, 924), (100, 924), (20, 160), (20, 160), (-math.pi / 2, math.pi / 2)
    return [[random.uniform(*each) for each in limits] for _ in range(count)]


def _near(random: Random, box: _Row) -> _Row:
    """A detector's guess at the box."""
    x, y, width, height, angle = box
    sides = (each * random.uniform(0.7, 1.3) for each in (width, height))
    return [random.gauss(x, width / 6), random.gauss(y, height / 6), *sides, random.gauss(angle, 0.2)]


def _placed(box: _Row, points: list[tuple[float, float]]) -> _Row:
    """Points of the square from -1 to 1, mapped onto the box."""
    x, y, width, height, angle = box
    turn = complex(math.cos(angle), math.sin(angle))
    moved = (complex(x, y) + turn * complex(across * width, down * height) / 2 for across, down in points)
    return [part for point in moved for part in (point.real, point.imag)]


def _polygons(random: Random) -> Iterator[Kernel]:
    """As in Oriented RepPoints: nine points at each place of a feature pyramid, against the image's objects."""
    places, positives, objects = sum((1024 // stride) ** 2 for stride in (8, 16, 32, 64, 128)), 4096, 16
    boxes = _objects(random, objects)
    corners = [_placed(box, [(-1, -1), (1, -1), (1, 1), (-1, 1)]) for box in boxes]
    points = []
    for place in range(places):
        grid = [(random.gauss(x, 0.25), random.gauss(y, 0.25)) for x in (-0.8, 0, 0.8) for y in (-0.8, 0, 0.8)]
        points.append(_placed(_near(random, boxes[place % objects]), grid))
    sets = buffer("f", points)

    arguments = *values("ii", places, objects), sets, buffer("f", corners), zeros("f", places * objects)
    launch = Launch((_mmcv_blocks(places * objects), 1), (256, 1), arguments)
    yield Kernel("mmcv convex_iou", "mmcv_convex.cuda", "_Z22convex_iou_cuda_kernelIfEviiPKT_S2_PS0_", launch)

    pairs = buffer("f", points[:positives]), buffer("f", corners, positives // objects)
    arguments = *values("ii", positives, positives), *pairs, zeros("f", positives * 19)
    launch = Launch((_mmcv_blocks(positives * 19), 1), (256, 1), arguments)
    yield Kernel("mmcv convex_giou", "mmcv_convex.cuda", "_Z23convex_giou_cuda_kernelIfEviiPKT_S2_PS0_", launch)

    launch = Launch((_mmcv_blocks(places * 8), 1), (512, 1), (*values("i", places), sets, zeros("f", places * 8)))
    yield Kernel(
        "mmcv min_area_polygons", "mmcv_minarea.cuda", "_Z29min_area_polygons_cuda_kernelIfEviPKT_PS0_", launch
    )


def _boxes(random: Random) -> Iterator[Kernel]:
    """Proposals crowd round a few objects, so some pairs overlap and most do not."""
    objects, side, count = _objects(random, 32), 1024, 4096
    flat = [_near(random, random.choice(objects)) for _ in range(count)]
    arguments = *values("ii", side, side), buffer("f", flat[:side]), buffer("f", flat[-side:]), zeros("f", side * side)
    launch = Launch((_mmcv_blocks(side * side), 1), (512, 1), (*arguments, *values("i?", 0, False)))
    yield Kernel(
        "mmcv box_iou_rotated", "mmcv_rotated.cuda", "_Z27box_iou_rotated_cuda_kernelIfEviiPKT_S2_PS0_ib", launch
    )

    # The same scene in metres, as a lidar's detector has it: x, y, z, three sides and the heading.
    solid = [[x / 16, y / 16, -1, width / 16, height / 16, 1.6, angle] for x, y, width, height, angle in flat]
    first, second = ((*values("i", side), buffer("f", each)) for each in (solid[:side], solid[-side:]))
    launch = Launch((side // 16, side // 16), (16, 16), (*first, *second, zeros("f", side * side)))
    symbol = "_Z43iou3d_boxes_overlap_bev_forward_cuda_kerneliPKfiS0_Pf"
    yield Kernel("mmcv boxes_overlap_bev", "mmcv_iou3d.cuda", symbol, launch)

    words = count // 64
    launch = Launch((words, words), (64, 1), (*values("if", count, 0.5), buffer("f", solid), zeros("Q", count * words)))
    yield Kernel("mmcv nms3d", "mmcv_iou3d.cuda", "_Z31iou3d_nms3d_forward_cuda_kernelifPKfPy", launch)


def _neighbours(random: Random) -> Iterator[Kernel]:
    clouds, points, centres, nearest = 16, 4096, 1024, 16
    cloud = [[random.uniform(-1, 1) for _ in "xyz"] for _ in range(points)]
    inputs = buffer("f", cloud, clouds), buffer("f", random.sample(cloud, centres), clouds)
    outputs = (zeros(element, clouds * centres * nearest) for element in "if")
    arguments = *values("iiii", clouds, points, centres, nearest), *inputs, *outputs
    launch = Launch((_mmcv_blocks(centres), clouds), (512, 1), arguments)
    yield Kernel("mmcv knn", "mmcv_knn.cuda", "_Z23knn_forward_cuda_kernelIfEviiiiPKT_S2_PiPS0_", launch)


def _experts(random: Random) -> Iterator[Kernel]:
    """A language model routes each token of a long prompt to its best experts. A warp takes a token."""
    tokens, distinct, tokens_per_block = 8192, 256, 8
    # Models with a bias score by a sigmoid, and the others by softmax. Some first choose half of their groups.
    routers = (128, 8, False, 0), (256, 8, True, 8), (512, 10, False, 0), (512, 8, True, 0), (576, 8, False, 0)
    for experts, used, has_bias, groups in routers:
        logits = buffer("f", ([random.gauss(0, 2)] for _ in range(distinct * experts)), tokens // distinct)
        bias: Argument = buffer("f", ([random.gauss(0, 0.05)] for _ in range(experts))) if has_bias else NULL
        # topk_moe_config: use_sigmoid, use_sqrt_softplus, with_norm, delayed_softmax, n_groups, n_group_used.
        config = struct.pack("4?2i", has_bias, False, True, False, groups, groups // 2)
        outputs = zeros("f", tokens * used), zeros("i", tokens * experts)
        arguments = logits, *outputs, bias, *values("iiff", tokens, used, 2**-14, 1), config
        yield Kernel(
            f"ggml topk_moe<{experts}, {str(has_bias).lower()}>",
            "ggml_topk_moe.cuda",
            f"_Z13topk_moe_cudaILi{experts}ELb{has_bias:d}EEvPKfPfPiS2_iiff15topk_moe_config",
            Launch((tokens // tokens_per_block, 1), (32, tokens_per_block), arguments),
        )


def _scattering(_: Random) -> Iterator[Kernel]:
    """A model's intensity at each pixel of a detector. Neither model has a parameter that is averaged over."""
    side = 192
    axis = [0.4 * (pixel + 0.5) / side - 0.2 for pixel in range(side)]
    pixels = buffer("d", ([x, y] for x in axis for y in axis))
    # hayter_msa has its defaults. rpa is a copolymer of four blocks, whose scattering lengths differ.
    models: dict[str, _Row] = {
        "hayter_msa": [20.75, 0.0192, 19, 318.16, 0, 71.08],
        "rpa": [9, *[1000] * 4, *[0.25] * 4, *[100] * 4, 10, 6, 2, -3, *[5] * 4, *[-0.0004] * 6],
    }
    for model, parameters in models.items():
        details = buffer("i", [[1, len(parameters), 0, -1]])  # num_eval, num_weights, num_active, theta_par
        table = buffer("d", [[1, 0], parameters, parameters, [1] * len(parameters)])  # After the scale and background.
        results = zeros("d", side * side + 4)
        arguments = *values("iii", side * side, 0, 1), details, table, pixels, results, *values("di", 1e-5, 0)
        launch = Launch((side * side // 32, 1), (32, 1), arguments)
        yield Kernel(f"sasmodels {model}", f"sas_{model}.cuda", f"{model}_Iqxy", launch)


def _eigen(random: Random) -> Iterator[Kernel]:
    """These check no bound, so there is a thread for each matrix and no more."""
    threads, distinct, block = 1 << 17, 512, 128

    def each(element: str, rows: Iterator[_Row]) -> Argument:
        return buffer(element, (next(rows) for _ in range(distinct)), threads // distinct)

    def kernel(symbol: str, *arguments: Argument) -> Kernel:
        return Kernel(f"Eigen {symbol}", "eigen.cuda", symbol, Launch((threads // block, 1), (block, 1), arguments))

    yield kernel("eig3", each("f", _covariances(random, 3)), zeros("f", threads * 9), zeros("f", threads * 3))
    yield kernel("inverse4", each("d", _near_identities(random, 4)))
    rotations = each("f", map(_rotation, _quaternions(random)))
    yield kernel("quat", rotations, each("f", _quaternions(random)), *values("f", 0.3))
    yield kernel("cov6", each("d", _near_identities(random, 6)), each("d", _covariances(random, 6)))


def _near_identities(random: Random, size: int) -> Iterator[_Row]:
    while True:
        yield [random.gauss(row == column, 0.1) for column in range(size) for row in range(size)]


def _covariances(random: Random, size: int) -> Iterator[_Row]:
    while True:
        samples = [[random.gauss(0, 1) for _ in range(size)] for _ in range(2 * size)]
        yield [sum(each[row] * each[column] for each in samples) for column in range(size) for row in range(size)]


def _quaternions(random: Random) -> Iterator[_Row]:
    while True:
        parts = [random.gauss(0, 1) for _ in "xyzw"]
        yield [part / math.hypot(*parts) for part in parts]


def _rotation(quaternion: _Row) -> _Row:
    """Column by column, as Eigen stores it."""
    x, y, z, w = quaternion
    return [
        *(1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)),
        *(2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)),
        *(2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)),
    ]
