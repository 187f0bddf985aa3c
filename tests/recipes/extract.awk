# Prints the C blocks under one "## " heading of a page, with their line numbers for the compiler's messages.
# Usage: awk -v section=being_hit -f extract.awk PAGE
{ sub(/\r$/, "") }
/^## / {
    heading = tolower(substr($0, 4))
    gsub(/ /, "_", heading)
}
$0 == "```" { copying = 0 }
copying { print }
$0 == "```c" && heading == section {
    copying = 1
    printf "#line %d \"%s\"\n", NR + 1, FILENAME
}
