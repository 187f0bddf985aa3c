/* The page has no system for the C library to call, so these answer in its place. A leftover printf shows nothing.
 * The names are those by which wasi-libc imports WASI's functions. */
#include <stdint.h>

#define SYSTEM(name) __imported_wasi_snapshot_preview1_##name
enum { NO_SUCH_CALL = 52 }; /* WASI's ENOSYS */

int32_t SYSTEM(fd_write)(int32_t file, int32_t pieces, int32_t count, int32_t written) {
    (void)file, (void)pieces, (void)count, (void)written;
    return NO_SUCH_CALL;
}

int32_t SYSTEM(fd_seek)(int32_t file, int64_t offset, int32_t whence, int32_t place) {
    (void)file, (void)offset, (void)whence, (void)place;
    return NO_SUCH_CALL;
}

int32_t SYSTEM(fd_fdstat_get)(int32_t file, int32_t status) {
    (void)file, (void)status;
    return NO_SUCH_CALL;
}

int32_t SYSTEM(fd_close)(int32_t file) {
    (void)file;
    return NO_SUCH_CALL;
}

void SYSTEM(proc_exit)(int32_t status) {
    (void)status;
    __builtin_trap();
}
