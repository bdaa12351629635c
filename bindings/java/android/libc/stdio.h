/* The JDK's jni.h includes this, but uses nothing of it. */
