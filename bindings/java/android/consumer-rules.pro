# The native library finds these by name.
-keep class arsis.Call { *; }
-keep class arsis.CompiledList { *; }
-keep class arsis.Detector { *; }
-keep class arsis.ArsisException { <init>(...); }
