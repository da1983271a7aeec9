"""Runs each CuPy export of this folder, and compares its bits with the playground's."""
import base64
import json
import pathlib
import runpy

import numpy as np

textures = agreed = differed = 0
for path in sorted(pathlib.Path(__file__).parent.glob("cupy-*.py")):
    functions = runpy.run_path(str(path))
    for case in json.loads(path.with_suffix(".json").read_text()):
        texels = np.frombuffer(base64.b64decode(case["texels"]), case["type"])
        at = case["at"]
        try:
            rows = functions[case["function"]](texels, at).get()
            same = sum(row.tobytes() == base64.b64decode(bits) for row, bits in zip(rows, case["expected"]))
        except Exception as error:
            print(repr(error)[:200])
            same = 0
        if same < len(at):
            print(f"{path.name}: {case['function']}: {len(at) - same} differ")
        textures, agreed, differed = textures + 1, agreed + same, differed + len(at) - same
print(f"CuPy: {agreed} fetches agree and {differed} differ, in {textures} textures")
for path in sorted(pathlib.Path(__file__).parent.glob("kernel-*.py")):
    case = json.loads(path.with_suffix(".json").read_text())
    texels = [np.frombuffer(base64.b64decode(data), dtype) for data, dtype in case["texels"]]
    pixels = runpy.run_path(str(path))["render"](*texels, *case["returned"]).get()
    is_same = pixels.tobytes() == base64.b64decode(case["expected"])
    print(f"{path.name}: {'PASS' if is_same else 'FAIL'}")
    differed += not is_same
raise SystemExit(differed > 0)
