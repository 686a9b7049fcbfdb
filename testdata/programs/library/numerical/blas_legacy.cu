// The interface of cublas.h, which has no handles.
#include "check.h"
#include <cublas.h>

static const Suite suite([] {
    OK(cublasInit());
    OK(cublasSetKernelStream(0));
    Array<double> a, b, c, x, y;
    a.dominant(5, columns(9));
    cublasDgemm('t', 'N', 5, 3, 7, 2, a, 9, b, 8, -0.5f, c, 11);
    EXPECT(c.holds(a.operand(1, 5, 7, columns(9)) * b.was(7, 3, columns(8)) * 2 + c.was(5, 3, columns(11)) * -0.5, columns(11)));
    cublasDtrsm('L', 'U', 'N', 'N', 5, 3, 1.0, a, 9, b, 8);
    EXPECT(near<double>(a.was(5, 5, columns(9)).triangle(true) * b.now(5, 3, columns(8)), b.was(5, 3, columns(8))));
    EXPECT(near<double>(cublasDdot(7, x, 2, y, 1), (x.was(1, 7, columns(2)) * y.was(7, 1, columns(1)))(0)));
    x.set(4, -9);
    EXPECT(cublasIdamax(7, x, 1) == 5);
    Array<cuComplex> z;
    cublasCscal(7, make_cuComplex(0, 2), z, 1);
    EXPECT(z.holds(z.was(7, 1, columns(1)) * Z(0, 2), columns(1)));
    OK(cublasGetError());
    cublasDgemm('?', 'N', 5, 3, 7, 2, a, 9, b, 8, 0, c, 11);
    cublasStatus status = cublasGetError();
    EXPECT(status == CUBLAS_STATUS_INVALID_VALUE && cublasGetError() == CUBLAS_STATUS_SUCCESS);
    void *memory = nullptr;
    EXPECT(cublasAlloc(7, 8, &memory) == 0 && memory && cublasFree(memory) == 0);
    OK(cublasShutdown());
});
