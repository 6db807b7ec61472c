#!/bin/sh
# For a double click. House rules are kept in this folder.
cd -- "$(dirname -- "$0")" && exec bin/automa play "$@"
