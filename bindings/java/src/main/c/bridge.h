/* What the native methods share. */
#ifndef ARSIS_BRIDGE_H
#define ARSIS_BRIDGE_H

#include <arsis.h>
#include <jni.h>

enum { OUT_OF_MEMORY = -1 };

/* Throws for any status but success. The offset is negative unless the fault has a place. */
void throw_status(JNIEnv *env, arsis_status_t status, jint offset);

/* The offset of the first ill-formed unit in some runs, counted through them all; or -1. */
jint fault_in(const arsis_text_t *runs, size_t count);

/* A byte array with these bytes. Without memory it throws, and returns NULL. */
jbyteArray new_bytes(JNIEnv *env, const void *bytes, size_t size);

/* The model in a direct buffer that has been checked; for null, the embedded one. */
arsis_status_t view_model(JNIEnv *env, jobject file, arsis_model_t *model);

#endif
