#pragma once
#ifdef __HIPCC__
#define GPU(name) hip##name
#else
#define GPU(name) cuda##name
#endif
#define CALL(name, ...) GPU(name)(__VA_ARGS__)
#define JOIN(a, b) a##b
#define NAME_OF(x) #x
