#!/bin/sh
# Files that would unpack, nest or multiply without bound are refused by name, within 10 s of processor time and a cap on
# memory. Usage: limits.sh REACH
set -eu
. tests/reach/expect.sh
reach=$1

# refused MEGABYTES TEXT FILE
refused() { expect 3 "$2" sh -c 'ulimit -t 10 && ulimit -v $(($0 * 1024)) && exec "$@"' "$1" "$reach" "$work/$3" --list; }
repeat() { yes "$2" | head -n "$1"; }
map() { echo "<map tilewidth='8' tileheight='8'><tileset firstgid='1' tilewidth='8' tileheight='8'/>" && cat && echo '</map>'; }

{
    echo '<!DOCTYPE map [<!ENTITY e0 "aaaaaaaaaa">'
    for n in 1 2 3 4 5 6 7 8 9; do echo "<!ENTITY e$n \"$(repeat 10 "&e$((n - 1));" | tr -d '\n')\">"; done
    echo ']><map name="&e9;"/>'
} >"$work/entities.tmx"
refused 64 'entities' entities.tmx

for packer in gzip zstd; do
    {
        echo "<layer width='8' height='8'><data encoding='base64' compression='$packer'>"
        head -c 100000000 /dev/zero | $packer -1 | base64
        echo '</data></layer>'
    } | map >"$work/packed.tmx"
    refused 64 'more tiles than its size allows' packed.tmx
done

echo "<layer width='30000' height='30000'><data>1</data></layer>" | map >"$work/wide.tmx"
refused 64 'past the limit' wide.tmx
repeat 500000 '<group>' | map >"$work/deep.tmx"
refused 64 'nests deeper than the limit of 256' deep.tmx
repeat 500000 '<unknown>' | map >"$work/deep.tmx"
refused 64 'nests deeper than the limit of 256' deep.tmx
repeat 500000 '{"layers":[' >"$work/deep.json"
refused 64 'nests deeper than the limit of 256' deep.json
{ echo '{"layers":[' && repeat 22000 "$(repeat 1000 0, | tr -d '\n')" && echo '0]}'; } >"$work/many.json"
refused 128 'more values than the limit' many.json
{ echo '<objectgroup>' && repeat 4300000 '<object/>' && echo '</objectgroup>'; } | map >"$work/many.tmx"
refused 640 'more elements and attributes than the limit' many.tmx

echo "<template><object><polyline points='$(seq -f '%g,0' 20000 | tr '\n' ' ')'/></object></template>" >"$work/long.tx"
{ echo '<objectgroup>' && repeat 90000 "<object template='long.tx'/>" && echo '</objectgroup>'; } | map >"$work/copies.tmx"
refused 1280 'more memory than the limit' copies.tmx
map </dev/null >"$work/empty.tmx"
{ echo '{"maps":[' && repeat 5000 '{"fileName":"empty.tmx"},' && echo '{}]}'; } >"$work/many.world"
refused 64 'more than 4096 files' many.world
echo "Files past the limits are refused."
