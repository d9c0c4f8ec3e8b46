from random import Random

from promote_dl.facts.call_graph import recursive_calls


def reaches(calls, start, goal):
    found = [start]
    for name in found:
        found += {callee for _, callee, _ in calls[name]} - set(found)
    return goal in found


def test_a_call_is_recursive_if_its_callee_reaches_its_caller():
    random = Random(1)
    for _ in range(500):
        names = "abcdefgh"[: random.randint(1, 8)]
        calls = {name: [] for name in names}
        for number in range(random.randint(0, 12)):
            calls[random.choice(names)].append((number, random.choice(names), ""))
        expected = [(number,) for name in names for number, callee, _ in calls[name] if reaches(calls, callee, name)]
        assert sorted(recursive_calls(calls)) == sorted(expected)
