/* Rust's standard library imports this from a DLL that Windows 10 has and Wine 8 lacks. Arsis never
 * calls it. */

#include <stdlib.h>

__declspec(dllexport) int ProcessPrng(void *bytes, size_t count) {
    (void)bytes;
    (void)count;
    abort();
}
