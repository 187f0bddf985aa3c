/* The browser has no C library. These are the parts of math.h that WebAssembly has instructions for. */
#define sqrt __builtin_sqrt
#define sqrtf __builtin_sqrtf
#define fabs __builtin_fabs
#define fabsf __builtin_fabsf
#define floorf __builtin_floorf
#define ceilf __builtin_ceilf
#define fminf __builtin_wasm_min_f32
#define fmaxf __builtin_wasm_max_f32
#define hypotf(x, y) sqrtf((x) * (x) + (y) * (y))
