package csource

// library declares what the checker needs to know of the C library, in place of this machine's headers: the
// functions that give a `void *` or take a pointer to char. `_` stands for an operand that is left out.
const library = `
typedef unsigned long size_t;
typedef int wchar_t;
int _;
#define NULL 0
#define bool _Bool
#define offsetof(type, member) 0
#define va_arg(list, type) (*(type *)0)
#define static_assert(...) int static_assertion
#define alignas(n)
#define alignof _Alignof
#define complex _Complex
unsigned long strlen(const char *);
char *strcpy(char *, const char *), *strncpy(char *, const char *, size_t), *strcat(char *, const char *), *strdup(const char *);
int strcmp(const char *, const char *), strncmp(const char *, const char *, size_t), atoi(const char *);
int sprintf(char *, const char *, ...), snprintf(char *, size_t, const char *, ...), sscanf(const char *, const char *, ...);
char *fgets(char *, int, void *);
void free(void *);
void qsort(void *, size_t, size_t, int (*)(const void *, const void *));
int pthread_create(void *, const void *, void *(*)(void *), void *);
`

// builtinWords are the words that the checker knows and package syntax takes for names.
const builtinWords = `restrict _Bool _Noreturn _Atomic _Generic _Alignof __alignof__ _Thread_local __thread __const __signed__ __real__ __imag__
	_Float16 _Float32 _Float64 _Float128 __float128 __label__ __auto_type __FILE__ __LINE__ __DATE__ __TIME__ __COUNTER__ __STDC__
	__STDC_VERSION__ __VA_ARGS__ __VA_OPT__ __func__ __FUNCTION__ __PRETTY_FUNCTION__ defined`

// untypedResults are the library's functions that give a `void *`.
var untypedResults = []string{
	"malloc", "calloc", "realloc", "aligned_alloc", "memalign", "valloc", "alloca", "mmap", "shmat", "sbrk", "dlsym", "bsearch", "memcpy", "memmove",
	"memset", "memchr", "pthread_getspecific", "_mm_malloc", "_aligned_malloc", "mkl_malloc", "fftw_malloc", "fftwf_malloc", "omp_target_alloc",
}

// constantStrippers give a pointer that is never const in C, and in C++ is as const as their argument.
var constantStrippers = []string{"strchr", "strrchr", "strstr", "strpbrk"}

// doubleFunctions take doubles in C, and have overloads for float in C++.
var doubleFunctions = []string{
	"acos", "acosh", "asin", "asinh", "atan", "atan2", "atanh", "cbrt", "ceil", "copysign", "cos", "cosh", "erf", "erfc", "exp", "exp2", "expm1", "fabs",
	"fdim", "floor", "fma", "fmax", "fmin", "fmod", "hypot", "lgamma", "log", "log10", "log1p", "log2", "nearbyint", "nextafter", "pow", "remainder",
	"rint", "round", "sin", "sinh", "sqrt", "tan", "tanh", "tgamma", "trunc",
}
