#!/bin/bash
# Prints enclosure/frame.scad: what the game's mock display shows in level 3-4. build.sh runs it in hardware/.
set -euo pipefail
work=$1

echo '// Written by tools/frame.sh. Level 3-4 as the game draws it: # is bright, + is dim and . is dark.'
echo 'frame = ['
# The wait lets the level's introduction end.
echo 20000 tones |
  java -jar ../target/deadwater.jar ../src/main/resources/campaign/both-4.level \
    --display mock --config /dev/null --data-dir "$work/data" --walls dim |
  sed -n 's/.\+/  "&",/p'
echo '];'
