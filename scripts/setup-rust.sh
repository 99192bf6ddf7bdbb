#!/usr/bin/env bash
# Finds or installs a Rust that can build for WebAssembly: an installed target first, then rustup,
# then micromamba into the tool folder, whose bin/ the Makefile puts first on PATH.
set -euo pipefail
tools=$1
target=wasm32-unknown-unknown

has_target() {
  command -v rustc >/dev/null && [ -d "$(rustc --print target-libdir --target $target 2>/dev/null)" ]
}

if has_target; then
  exit 0
elif command -v rustup >/dev/null && rustup target add $target 2>/dev/null && has_target; then
  rustup component add clippy rustfmt
elif command -v micromamba >/dev/null; then
  echo "Installing Rust with the $target target into $tools/rust"
  micromamba create --quiet --yes --prefix "$tools/rust" --channel conda-forge \
    rust=1.96.0 rust-std-$target=1.96.0
else
  echo "Rust with the $target target is needed." >&2
  echo "Install rustup (https://rustup.rs) or micromamba, then run this again." >&2
  exit 1
fi
