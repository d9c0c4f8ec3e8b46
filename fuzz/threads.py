"""Statements by which a GPU's threads meet. After each, another thread may have changed whatever it can reach."""

from fuzz.builder import I32
from fuzz.frame import Frame
from fuzz.memory import Lifetime, Place
from fuzz.platforms import GLOBAL, SHARED

_SYNCHRONISE = "define internal void @NAME() convergent noinline {{\n  {}\n  ret void\n}}"


def barrier(frame: Frame) -> None:
    """With the fences that `__syncthreads` has on AMDGPU or without; in plain sight, or inside a call."""
    program, platform = frame.program, frame.program.platform
    program.declare(f"void @{platform.barrier}()")
    lines = [f"call void @{platform.barrier}()"]
    if program.chance(0.5):
        fence = f'fence syncscope("{platform.workgroup_scope}")'
        lines = [f"{fence} release", *lines, f"{fence} acquire"]
    if program.chance(0.3):
        lines = ["call void " + program.helper(_SYNCHRONISE.format("\n  ".join(lines))) + "()"]
    for line in lines:
        frame.code.emit(line)


def atomic(frame: Frame) -> None:
    code, random, program = frame.code, frame.random, frame.program
    place = frame.find("dddd", 4, lambda place: place.pointer.writable and place.pointer.lifetime > Lifetime.FRAME)
    if not place or place.pointer.space not in (0, GLOBAL, SHARED):
        place = Place(program.variable("dddd", 4, space=random.choice((GLOBAL, SHARED))))
    address, value = frame.operand(place), code.draw(I32)
    scope = random.choice(("", f'syncscope("{program.platform.workgroup_scope}") '))

    def ordered(*strong: str) -> str:
        return scope + random.choice(("monotonic", *strong))

    match random.randrange(4):
        case 0:
            code.emit(f"store atomic i32 {value}, {address} {ordered('release')}, align 4")
        case 1:
            code.absorb(code.value(f"load atomic i32, {address} {ordered('acquire')}, align 4"), I32)
        case 2:
            pair = code.value(f"cmpxchg {address}, i32 0, i32 {value} {ordered('acq_rel')} monotonic, align 4")
            code.absorb(code.value(f"extractvalue {{ i32, i1 }} {pair}, 0"), I32)
        case _:
            operation = random.choice(("add", "xchg", "umax"))
            code.absorb(code.value(f"atomicrmw {operation} {address}, i32 {value} {ordered('seq_cst')}, align 4"), I32)
