/* What the native methods use of Android's header. */
#include <stddef.h>

size_t strlen(const char *string);
