/* Prints the digests of that many batches. Usage: print_frozen BATCHES */
#include "frozen.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    const long batches = argc > 1 ? strtol(argv[1], NULL, 10) : 1;
    for (int batch = 0; batch < batches; batch++) printf("%016" PRIx64 "\n", frozen_digest(batch));
    return 0;
}
