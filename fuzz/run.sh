#!/bin/sh
# Runs libFuzzer on each reader, or on one. Usage: run.sh [SECONDS [READER]]. A failing input is saved in
# fuzz/artifacts/.
set -eu
cd "$(dirname "$0")"

RUSTFLAGS="-Cpasses=sancov-module"
for option in level=4 inline-8bit-counters pc-table trace-compares; do
  RUSTFLAGS="$RUSTFLAGS -Cllvm-args=-sanitizer-coverage-$option"
done
export RUSTFLAGS

for seeds in seeds/"${2:-}"*; do
  reader=${seeds#seeds/}
  mkdir -p artifacts "corpus/$reader"
  # Naming a target keeps the flags away from build scripts.
  cargo run --release --target host-tuple --example "$reader" -- \
    "corpus/$reader" "$seeds" -artifact_prefix=artifacts/ -max_total_time="${1:-120}"
done
