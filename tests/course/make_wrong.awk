# awk -v solutions=FOLDER -v out=FOLDER -f make_wrong.awk wrong/*.txt
# Writes each wrong solution to OUT/NUMBER.c, and prints "NUMBER CHECKPOINT MISTAKE" for it.

function replace(new,    at, rest) {
    at = index(code, old)
    rest = substr(code, at + length(old))
    if (at == 0 || index(rest, old)) {
        print FILENAME ", near line " FNR ": \"" old "\" must stand exactly once in the solution" >"/dev/stderr"
        exit 1
    }
    code = substr(code, 1, at - 1) new rest
    old = ""
}

function finish(    file) {
    if (old != "") replace("")
    if (number == 0) return
    file = out "/" number ".c"
    printf "%s", code >file
    close(file)
}

$1 == "==" {
    finish()
    print ++number, $2, $3
    solution = solutions "/" $2 ".c"
    for (code = ""; (getline line <solution) > 0;) code = code line "\n"
    close(solution)
}
$1 == "-" {
    if (old != "") replace("")
    old = substr($0, 3)
}
$1 == "+" { replace(substr($0, 3)) }
END { finish() }
