# Reads gcov's listing, in which a line starts with how often it ran, or with ##### if it never did.
$1 ~ /[0-9]/ { ran++ }
$1 ~ /#####/ { missed++ }
END {
    percent = ran ? 100 * ran / (ran + missed) : 0
    printf "The suites run %d of the header's %d lines: %.1f%%. At least %d%% are needed.\n", ran, ran + missed, percent, least
    exit percent < least
}
