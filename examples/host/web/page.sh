#!/bin/sh
# page.sh GAME.wasm >GAME.html: writes a page that plays one game. It holds all that it needs, so it works as a file.
set -eu
here=$(dirname "$0")
module=$(base64 <"${1:?usage: page.sh GAME.wasm >GAME.html}")

cat <<PAGE
<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Platformer physics</title>
<body style="margin: 0; background: #14182b">
<canvas width="1280" height="720" style="display: block; margin: auto; max-width: 100vw; max-height: 100vh"></canvas>
<script type="module">
$(cat "$here/machine.js" "$here/controls.js" "$here/speaker.js" "$here/shell.js")
new Shell(document.querySelector("canvas"), await Machine.load(\`$module\`));
</script>
PAGE
