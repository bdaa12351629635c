/* The functions of Android's libc.so that Arsis may call, all in API 21. Only the linker sees this.
 */
void calloc(void) {}
void free(void) {}
void getauxval(void) {}
void malloc(void) {}
void memcmp(void) {}
void memcpy(void) {}
void memmove(void) {}
void memset(void) {}
void strlen(void) {}
