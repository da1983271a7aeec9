#!/usr/bin/env bash
# Builds and runs the programs of this folder that start with $1 (default: objects), then CuPy's.
cd "$(dirname "$0")"
for source in "${1:-objects}"-*.cu; do echo "${source%.cu}"; done |
  xargs -P "$(nproc)" -I{} sh -c 'case {} in *kernel*) flags=-fmad=false ;; esac
    nvcc $flags {}.cu -o {}.out && ./{}.out --capture {}.jsonl > {}.txt'
grep -E '^(PASS|FAIL|INCOMPLETE|Textures)' ./*.txt
python3 run-cupy.py
