/* The arguments, memory and results of a native method of arsis.Call. */
#ifndef ARSIS_CALL_H
#define ARSIS_CALL_H

#include "bridge.h"

/* An arsis.Call in the C ABI's terms. */
typedef struct {
    JNIEnv *env;
    arsis_status_t status;
    arsis_scanner_t scanner;
    arsis_metre_t metre;
    arsis_style_t style;
    arsis_words_t words;
    arsis_corrections_t corrections;
    char metre_name[64];
    arsis_verse_t *verses;
    size_t count, units, unit_size;
    /* Where Beta Code has its first character that is not ASCII; else `units`. */
    size_t not_ascii;
    void *blocks[12];
    size_t block_count;
} call_t;

/* Room for `head` bytes and then `count` results of `size` bytes each. */
typedef struct {
    size_t head, size, count;
    char *bytes;
    int tries;
} results_t;

/* For `begin`: how many lines to have scratch memory for, if not a number. */
#define EACH_VERSE 0
#define WHOLE_TEXT SIZE_MAX

/* Reads the arguments, and returns whether all is well. Whatever it returns, `end` must follow. */
int begin(call_t *call, JNIEnv *env, jobject self, size_t lines);

/* The length of all of a verse's runs. */
size_t units_of(const arsis_verse_t *verse);

/* Memory that `end` frees. Without any, the call has failed. */
void *allocate(call_t *call, size_t count, size_t size);

/* Frees all but the first blocks. */
void free_blocks(call_t *call, size_t kept);

/* Makes room for a first try, or for a second if the first had too little. */
int must_try(call_t *call, results_t *results);

/* Unless the call has failed, puts the results in an array of byte arrays. */
void store(call_t *call, const results_t *results, jobjectArray arrays, size_t index);

/* Frees the call's memory, and throws if it has failed. */
void end(call_t *call);

/* Ends the call, and returns the results as a byte array. */
jbyteArray end_with(call_t *call, const results_t *results);

#endif
