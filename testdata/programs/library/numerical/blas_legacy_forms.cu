// Each routine of cublas.h does what its form with a handle does, which other files check against references.
#include "check.h"
#include <cublas.h>

namespace {

cublasHandle_t h;
constexpr auto N = CUBLAS_OP_N, T = CUBLAS_OP_T, H = CUBLAS_OP_C;
constexpr auto upper = CUBLAS_FILL_MODE_UPPER;
constexpr auto right = CUBLAS_SIDE_RIGHT;
constexpr auto unit = CUBLAS_DIAG_UNIT;

template <class E> struct Operands {
    Array<E> all{500};
    E *a = all, *b = a + 100, *c = a + 200, *x = a + 300, *y = a + 400, sum{};
    const E alpha = alphaOf<E>, beta = betaOf<E>;
    const Real<E> first = 0.5, second = -2, param[5] = {-1, 2, 3, 4, 5};
    Real<E> size = 0;
    int position = 0;

    Operands() { all.dominant(5, columns(9)); }
    // Gives all that a call could have written, and undoes it.
    Dense outcome() {
        Dense held = all.now(all.size, 1, columns(1));
        held.at.insert(held.at.end(), {value(std::exchange(sum, E())), std::exchange(size, 0), 1.0 * std::exchange(position, 0)});
        std::transform(all.before.begin(), all.before.end(), all.data, make<E>);
        return held;
    }
    void same(const Dense &legacy, cublasStatus_t status, int line) {
        expect(status == 0 && cublasGetError() == 0 && near<E>(legacy, outcome()), __FILE__, line, "a legacy form");
    }
    void check();
};
#define SAME(legacy, modern) { legacy; const Dense got = outcome(); same(got, modern, __LINE__); }

template <> void Operands<float>::check() {
    SAME(sum = cublasSnrm2(4, x, 2), cublasSnrm2_v2(h, 4, x, 2, &sum));
    SAME(sum = cublasSdot(4, x, 2, y, -3), cublasSdot_v2(h, 4, x, 2, y, -3, &sum));
    SAME(cublasSscal(4, alpha, x, 2), cublasSscal_v2(h, 4, &alpha, x, 2));
    SAME(cublasSaxpy(4, alpha, x, 2, y, -3), cublasSaxpy_v2(h, 4, &alpha, x, 2, y, -3));
    SAME(cublasScopy(4, x, 2, y, -3), cublasScopy_v2(h, 4, x, 2, y, -3));
    SAME(cublasSswap(4, x, 2, y, -3), cublasSswap_v2(h, 4, x, 2, y, -3));
    SAME(position = cublasIsamax(4, x, 2), cublasIsamax_v2(h, 4, x, 2, &position));
    SAME(position = cublasIsamin(4, x, 2), cublasIsamin_v2(h, 4, x, 2, &position));
    SAME(sum = cublasSasum(4, x, 2), cublasSasum_v2(h, 4, x, 2, &sum));
    SAME(cublasSrot(4, x, 2, y, -3, alpha, beta), cublasSrot_v2(h, 4, x, 2, y, -3, &alpha, &beta));
    SAME(cublasSrotm(4, x, 2, y, -3, param), cublasSrotm_v2(h, 4, x, 2, y, -3, param));
    SAME(cublasSgemv('T', 5, 4, alpha, a, 9, x, 2, beta, y, -3), cublasSgemv_v2(h, T, 5, 4, &alpha, a, 9, x, 2, &beta, y, -3));
    SAME(cublasSgbmv('T', 5, 4, 1, 2, alpha, a, 9, x, 2, beta, y, -3), cublasSgbmv_v2(h, T, 5, 4, 1, 2, &alpha, a, 9, x, 2, &beta, y, -3));
    SAME(cublasStrmv('U', 'T', 'U', 4, a, 9, x, 2), cublasStrmv_v2(h, upper, T, unit, 4, a, 9, x, 2));
    SAME(cublasStbmv('U', 'T', 'U', 4, 3, a, 9, x, 2), cublasStbmv_v2(h, upper, T, unit, 4, 3, a, 9, x, 2));
    SAME(cublasStpmv('U', 'T', 'U', 4, a, x, 2), cublasStpmv_v2(h, upper, T, unit, 4, a, x, 2));
    SAME(cublasStrsv('U', 'T', 'U', 4, a, 9, x, 2), cublasStrsv_v2(h, upper, T, unit, 4, a, 9, x, 2));
    SAME(cublasStpsv('U', 'T', 'U', 4, a, x, 2), cublasStpsv_v2(h, upper, T, unit, 4, a, x, 2));
    SAME(cublasStbsv('U', 'T', 'U', 4, 3, a, 9, x, 2), cublasStbsv_v2(h, upper, T, unit, 4, 3, a, 9, x, 2));
    SAME(cublasSsymv('U', 4, alpha, a, 9, x, 2, beta, y, -3), cublasSsymv_v2(h, upper, 4, &alpha, a, 9, x, 2, &beta, y, -3));
    SAME(cublasSsbmv('U', 4, 3, alpha, a, 9, x, 2, beta, y, -3), cublasSsbmv_v2(h, upper, 4, 3, &alpha, a, 9, x, 2, &beta, y, -3));
    SAME(cublasSspmv('U', 4, alpha, a, x, 2, beta, y, -3), cublasSspmv_v2(h, upper, 4, &alpha, a, x, 2, &beta, y, -3));
    SAME(cublasSger(5, 4, alpha, x, 2, y, -3, a, 9), cublasSger_v2(h, 5, 4, &alpha, x, 2, y, -3, a, 9));
    SAME(cublasSsyr('U', 4, alpha, x, 2, a, 9), cublasSsyr_v2(h, upper, 4, &alpha, x, 2, a, 9));
    SAME(cublasSspr('U', 4, alpha, x, 2, a), cublasSspr_v2(h, upper, 4, &alpha, x, 2, a));
    SAME(cublasSsyr2('U', 4, alpha, x, 2, y, -3, a, 9), cublasSsyr2_v2(h, upper, 4, &alpha, x, 2, y, -3, a, 9));
    SAME(cublasSspr2('U', 4, alpha, x, 2, y, -3, a), cublasSspr2_v2(h, upper, 4, &alpha, x, 2, y, -3, a));
    SAME(cublasSgemm('T', 'N', 5, 4, 3, alpha, a, 9, b, 8, beta, c, 7), cublasSgemm_v2(h, T, N, 5, 4, 3, &alpha, a, 9, b, 8, &beta, c, 7));
    SAME(cublasSsyrk('U', 'T', 4, 3, alpha, a, 9, beta, c, 7), cublasSsyrk_v2(h, upper, T, 4, 3, &alpha, a, 9, &beta, c, 7));
    SAME(cublasSsyr2k('U', 'T', 4, 3, alpha, a, 9, b, 8, beta, c, 7), cublasSsyr2k_v2(h, upper, T, 4, 3, &alpha, a, 9, b, 8, &beta, c, 7));
    SAME(cublasSsymm('R', 'U', 5, 4, alpha, a, 9, b, 8, beta, c, 7), cublasSsymm_v2(h, right, upper, 5, 4, &alpha, a, 9, b, 8, &beta, c, 7));
    SAME(cublasStrsm('R', 'U', 'T', 'U', 5, 4, alpha, a, 9, b, 8), cublasStrsm_v2(h, right, upper, T, unit, 5, 4, &alpha, a, 9, b, 8));
    SAME(cublasStrmm('R', 'U', 'T', 'U', 5, 4, alpha, a, 9, b, 8), cublasStrmm_v2(h, right, upper, T, unit, 5, 4, &alpha, a, 9, b, 8, b, 8));
    SAME(cublasSrotg(x, y, &size, &sum), cublasSrotg_v2(h, x, y, &size, &sum));
    SAME(cublasSrotmg(a, a + 10, x, y, b), cublasSrotmg_v2(h, a, a + 10, x, y, b));
}
template <> void Operands<double>::check() {
    SAME(sum = cublasDnrm2(4, x, 2), cublasDnrm2_v2(h, 4, x, 2, &sum));
    SAME(sum = cublasDdot(4, x, 2, y, -3), cublasDdot_v2(h, 4, x, 2, y, -3, &sum));
    SAME(cublasDscal(4, alpha, x, 2), cublasDscal_v2(h, 4, &alpha, x, 2));
    SAME(cublasDaxpy(4, alpha, x, 2, y, -3), cublasDaxpy_v2(h, 4, &alpha, x, 2, y, -3));
    SAME(cublasDcopy(4, x, 2, y, -3), cublasDcopy_v2(h, 4, x, 2, y, -3));
    SAME(cublasDswap(4, x, 2, y, -3), cublasDswap_v2(h, 4, x, 2, y, -3));
    SAME(position = cublasIdamax(4, x, 2), cublasIdamax_v2(h, 4, x, 2, &position));
    SAME(position = cublasIdamin(4, x, 2), cublasIdamin_v2(h, 4, x, 2, &position));
    SAME(sum = cublasDasum(4, x, 2), cublasDasum_v2(h, 4, x, 2, &sum));
    SAME(cublasDrot(4, x, 2, y, -3, alpha, beta), cublasDrot_v2(h, 4, x, 2, y, -3, &alpha, &beta));
    SAME(cublasDrotm(4, x, 2, y, -3, param), cublasDrotm_v2(h, 4, x, 2, y, -3, param));
    SAME(cublasDgemv('T', 5, 4, alpha, a, 9, x, 2, beta, y, -3), cublasDgemv_v2(h, T, 5, 4, &alpha, a, 9, x, 2, &beta, y, -3));
    SAME(cublasDgbmv('T', 5, 4, 1, 2, alpha, a, 9, x, 2, beta, y, -3), cublasDgbmv_v2(h, T, 5, 4, 1, 2, &alpha, a, 9, x, 2, &beta, y, -3));
    SAME(cublasDtrmv('U', 'T', 'U', 4, a, 9, x, 2), cublasDtrmv_v2(h, upper, T, unit, 4, a, 9, x, 2));
    SAME(cublasDtbmv('U', 'T', 'U', 4, 3, a, 9, x, 2), cublasDtbmv_v2(h, upper, T, unit, 4, 3, a, 9, x, 2));
    SAME(cublasDtpmv('U', 'T', 'U', 4, a, x, 2), cublasDtpmv_v2(h, upper, T, unit, 4, a, x, 2));
    SAME(cublasDtrsv('U', 'T', 'U', 4, a, 9, x, 2), cublasDtrsv_v2(h, upper, T, unit, 4, a, 9, x, 2));
    SAME(cublasDtpsv('U', 'T', 'U', 4, a, x, 2), cublasDtpsv_v2(h, upper, T, unit, 4, a, x, 2));
    SAME(cublasDtbsv('U', 'T', 'U', 4, 3, a, 9, x, 2), cublasDtbsv_v2(h, upper, T, unit, 4, 3, a, 9, x, 2));
    SAME(cublasDsymv('U', 4, alpha, a, 9, x, 2, beta, y, -3), cublasDsymv_v2(h, upper, 4, &alpha, a, 9, x, 2, &beta, y, -3));
    SAME(cublasDsbmv('U', 4, 3, alpha, a, 9, x, 2, beta, y, -3), cublasDsbmv_v2(h, upper, 4, 3, &alpha, a, 9, x, 2, &beta, y, -3));
    SAME(cublasDspmv('U', 4, alpha, a, x, 2, beta, y, -3), cublasDspmv_v2(h, upper, 4, &alpha, a, x, 2, &beta, y, -3));
    SAME(cublasDger(5, 4, alpha, x, 2, y, -3, a, 9), cublasDger_v2(h, 5, 4, &alpha, x, 2, y, -3, a, 9));
    SAME(cublasDsyr('U', 4, alpha, x, 2, a, 9), cublasDsyr_v2(h, upper, 4, &alpha, x, 2, a, 9));
    SAME(cublasDspr('U', 4, alpha, x, 2, a), cublasDspr_v2(h, upper, 4, &alpha, x, 2, a));
    SAME(cublasDsyr2('U', 4, alpha, x, 2, y, -3, a, 9), cublasDsyr2_v2(h, upper, 4, &alpha, x, 2, y, -3, a, 9));
    SAME(cublasDspr2('U', 4, alpha, x, 2, y, -3, a), cublasDspr2_v2(h, upper, 4, &alpha, x, 2, y, -3, a));
    SAME(cublasDgemm('T', 'N', 5, 4, 3, alpha, a, 9, b, 8, beta, c, 7), cublasDgemm_v2(h, T, N, 5, 4, 3, &alpha, a, 9, b, 8, &beta, c, 7));
    SAME(cublasDsyrk('U', 'T', 4, 3, alpha, a, 9, beta, c, 7), cublasDsyrk_v2(h, upper, T, 4, 3, &alpha, a, 9, &beta, c, 7));
    SAME(cublasDsyr2k('U', 'T', 4, 3, alpha, a, 9, b, 8, beta, c, 7), cublasDsyr2k_v2(h, upper, T, 4, 3, &alpha, a, 9, b, 8, &beta, c, 7));
    SAME(cublasDsymm('R', 'U', 5, 4, alpha, a, 9, b, 8, beta, c, 7), cublasDsymm_v2(h, right, upper, 5, 4, &alpha, a, 9, b, 8, &beta, c, 7));
    SAME(cublasDtrsm('R', 'U', 'T', 'U', 5, 4, alpha, a, 9, b, 8), cublasDtrsm_v2(h, right, upper, T, unit, 5, 4, &alpha, a, 9, b, 8));
    SAME(cublasDtrmm('R', 'U', 'T', 'U', 5, 4, alpha, a, 9, b, 8), cublasDtrmm_v2(h, right, upper, T, unit, 5, 4, &alpha, a, 9, b, 8, b, 8));
    SAME(cublasDrotg(x, y, &size, &sum), cublasDrotg_v2(h, x, y, &size, &sum));
    SAME(cublasDrotmg(a, a + 10, x, y, b), cublasDrotmg_v2(h, a, a + 10, x, y, b));
}
template <> void Operands<cuComplex>::check() {
    SAME(size = cublasScnrm2(4, x, 2), cublasScnrm2_v2(h, 4, x, 2, &size));
    SAME(sum = cublasCdotu(4, x, 2, y, -3), cublasCdotu_v2(h, 4, x, 2, y, -3, &sum));
    SAME(sum = cublasCdotc(4, x, 2, y, -3), cublasCdotc_v2(h, 4, x, 2, y, -3, &sum));
    SAME(cublasCscal(4, alpha, x, 2), cublasCscal_v2(h, 4, &alpha, x, 2));
    SAME(cublasCsscal(4, first, x, 2), cublasCsscal_v2(h, 4, &first, x, 2));
    SAME(cublasCaxpy(4, alpha, x, 2, y, -3), cublasCaxpy_v2(h, 4, &alpha, x, 2, y, -3));
    SAME(cublasCcopy(4, x, 2, y, -3), cublasCcopy_v2(h, 4, x, 2, y, -3));
    SAME(cublasCswap(4, x, 2, y, -3), cublasCswap_v2(h, 4, x, 2, y, -3));
    SAME(position = cublasIcamax(4, x, 2), cublasIcamax_v2(h, 4, x, 2, &position));
    SAME(position = cublasIcamin(4, x, 2), cublasIcamin_v2(h, 4, x, 2, &position));
    SAME(size = cublasScasum(4, x, 2), cublasScasum_v2(h, 4, x, 2, &size));
    SAME(cublasCrot(4, x, 2, y, -3, first, beta), cublasCrot_v2(h, 4, x, 2, y, -3, &first, &beta));
    SAME(cublasCsrot(4, x, 2, y, -3, first, second), cublasCsrot_v2(h, 4, x, 2, y, -3, &first, &second));
    SAME(cublasCgemv('T', 5, 4, alpha, a, 9, x, 2, beta, y, -3), cublasCgemv_v2(h, T, 5, 4, &alpha, a, 9, x, 2, &beta, y, -3));
    SAME(cublasCgbmv('T', 5, 4, 1, 2, alpha, a, 9, x, 2, beta, y, -3), cublasCgbmv_v2(h, T, 5, 4, 1, 2, &alpha, a, 9, x, 2, &beta, y, -3));
    SAME(cublasCtrmv('U', 'T', 'U', 4, a, 9, x, 2), cublasCtrmv_v2(h, upper, T, unit, 4, a, 9, x, 2));
    SAME(cublasCtbmv('U', 'T', 'U', 4, 3, a, 9, x, 2), cublasCtbmv_v2(h, upper, T, unit, 4, 3, a, 9, x, 2));
    SAME(cublasCtpmv('U', 'T', 'U', 4, a, x, 2), cublasCtpmv_v2(h, upper, T, unit, 4, a, x, 2));
    SAME(cublasCtrsv('U', 'T', 'U', 4, a, 9, x, 2), cublasCtrsv_v2(h, upper, T, unit, 4, a, 9, x, 2));
    SAME(cublasCtpsv('U', 'T', 'U', 4, a, x, 2), cublasCtpsv_v2(h, upper, T, unit, 4, a, x, 2));
    SAME(cublasCtbsv('U', 'T', 'U', 4, 3, a, 9, x, 2), cublasCtbsv_v2(h, upper, T, unit, 4, 3, a, 9, x, 2));
    SAME(cublasChemv('U', 4, alpha, a, 9, x, 2, beta, y, -3), cublasChemv_v2(h, upper, 4, &alpha, a, 9, x, 2, &beta, y, -3));
    SAME(cublasChbmv('U', 4, 3, alpha, a, 9, x, 2, beta, y, -3), cublasChbmv_v2(h, upper, 4, 3, &alpha, a, 9, x, 2, &beta, y, -3));
    SAME(cublasChpmv('U', 4, alpha, a, x, 2, beta, y, -3), cublasChpmv_v2(h, upper, 4, &alpha, a, x, 2, &beta, y, -3));
    SAME(cublasCgeru(5, 4, alpha, x, 2, y, -3, a, 9), cublasCgeru_v2(h, 5, 4, &alpha, x, 2, y, -3, a, 9));
    SAME(cublasCgerc(5, 4, alpha, x, 2, y, -3, a, 9), cublasCgerc_v2(h, 5, 4, &alpha, x, 2, y, -3, a, 9));
    SAME(cublasCher('U', 4, first, x, 2, a, 9), cublasCher_v2(h, upper, 4, &first, x, 2, a, 9));
    SAME(cublasChpr('U', 4, first, x, 2, a), cublasChpr_v2(h, upper, 4, &first, x, 2, a));
    SAME(cublasCher2('U', 4, alpha, x, 2, y, -3, a, 9), cublasCher2_v2(h, upper, 4, &alpha, x, 2, y, -3, a, 9));
    SAME(cublasChpr2('U', 4, alpha, x, 2, y, -3, a), cublasChpr2_v2(h, upper, 4, &alpha, x, 2, y, -3, a));
    SAME(cublasCgemm('T', 'N', 5, 4, 3, alpha, a, 9, b, 8, beta, c, 7), cublasCgemm_v2(h, T, N, 5, 4, 3, &alpha, a, 9, b, 8, &beta, c, 7));
    SAME(cublasCsyrk('U', 'T', 4, 3, alpha, a, 9, beta, c, 7), cublasCsyrk_v2(h, upper, T, 4, 3, &alpha, a, 9, &beta, c, 7));
    SAME(cublasCherk('U', 'C', 4, 3, first, a, 9, second, c, 7), cublasCherk_v2(h, upper, H, 4, 3, &first, a, 9, &second, c, 7));
    SAME(cublasCsyr2k('U', 'T', 4, 3, alpha, a, 9, b, 8, beta, c, 7), cublasCsyr2k_v2(h, upper, T, 4, 3, &alpha, a, 9, b, 8, &beta, c, 7));
    SAME(cublasCher2k('U', 'C', 4, 3, alpha, a, 9, b, 8, second, c, 7), cublasCher2k_v2(h, upper, H, 4, 3, &alpha, a, 9, b, 8, &second, c, 7));
    SAME(cublasCsymm('R', 'U', 5, 4, alpha, a, 9, b, 8, beta, c, 7), cublasCsymm_v2(h, right, upper, 5, 4, &alpha, a, 9, b, 8, &beta, c, 7));
    SAME(cublasChemm('R', 'U', 5, 4, alpha, a, 9, b, 8, beta, c, 7), cublasChemm_v2(h, right, upper, 5, 4, &alpha, a, 9, b, 8, &beta, c, 7));
    SAME(cublasCtrsm('R', 'U', 'T', 'U', 5, 4, alpha, a, 9, b, 8), cublasCtrsm_v2(h, right, upper, T, unit, 5, 4, &alpha, a, 9, b, 8));
    SAME(cublasCtrmm('R', 'U', 'T', 'U', 5, 4, alpha, a, 9, b, 8), cublasCtrmm_v2(h, right, upper, T, unit, 5, 4, &alpha, a, 9, b, 8, b, 8));
    SAME(cublasCrotg(x, y[0], &size, &sum), cublasCrotg_v2(h, x, std::vector(1, y[0]).data(), &size, &sum));
}
template <> void Operands<cuDoubleComplex>::check() {
    SAME(size = cublasDznrm2(4, x, 2), cublasDznrm2_v2(h, 4, x, 2, &size));
    SAME(sum = cublasZdotu(4, x, 2, y, -3), cublasZdotu_v2(h, 4, x, 2, y, -3, &sum));
    SAME(sum = cublasZdotc(4, x, 2, y, -3), cublasZdotc_v2(h, 4, x, 2, y, -3, &sum));
    SAME(cublasZscal(4, alpha, x, 2), cublasZscal_v2(h, 4, &alpha, x, 2));
    SAME(cublasZdscal(4, first, x, 2), cublasZdscal_v2(h, 4, &first, x, 2));
    SAME(cublasZaxpy(4, alpha, x, 2, y, -3), cublasZaxpy_v2(h, 4, &alpha, x, 2, y, -3));
    SAME(cublasZcopy(4, x, 2, y, -3), cublasZcopy_v2(h, 4, x, 2, y, -3));
    SAME(cublasZswap(4, x, 2, y, -3), cublasZswap_v2(h, 4, x, 2, y, -3));
    SAME(position = cublasIzamax(4, x, 2), cublasIzamax_v2(h, 4, x, 2, &position));
    SAME(position = cublasIzamin(4, x, 2), cublasIzamin_v2(h, 4, x, 2, &position));
    SAME(size = cublasDzasum(4, x, 2), cublasDzasum_v2(h, 4, x, 2, &size));
    SAME(cublasZrot(4, x, 2, y, -3, first, beta), cublasZrot_v2(h, 4, x, 2, y, -3, &first, &beta));
    SAME(cublasZdrot(4, x, 2, y, -3, first, second), cublasZdrot_v2(h, 4, x, 2, y, -3, &first, &second));
    SAME(cublasZgemv('T', 5, 4, alpha, a, 9, x, 2, beta, y, -3), cublasZgemv_v2(h, T, 5, 4, &alpha, a, 9, x, 2, &beta, y, -3));
    SAME(cublasZgbmv('T', 5, 4, 1, 2, alpha, a, 9, x, 2, beta, y, -3), cublasZgbmv_v2(h, T, 5, 4, 1, 2, &alpha, a, 9, x, 2, &beta, y, -3));
    SAME(cublasZtrmv('U', 'T', 'U', 4, a, 9, x, 2), cublasZtrmv_v2(h, upper, T, unit, 4, a, 9, x, 2));
    SAME(cublasZtbmv('U', 'T', 'U', 4, 3, a, 9, x, 2), cublasZtbmv_v2(h, upper, T, unit, 4, 3, a, 9, x, 2));
    SAME(cublasZtpmv('U', 'T', 'U', 4, a, x, 2), cublasZtpmv_v2(h, upper, T, unit, 4, a, x, 2));
    SAME(cublasZtrsv('U', 'T', 'U', 4, a, 9, x, 2), cublasZtrsv_v2(h, upper, T, unit, 4, a, 9, x, 2));
    SAME(cublasZtpsv('U', 'T', 'U', 4, a, x, 2), cublasZtpsv_v2(h, upper, T, unit, 4, a, x, 2));
    SAME(cublasZtbsv('U', 'T', 'U', 4, 3, a, 9, x, 2), cublasZtbsv_v2(h, upper, T, unit, 4, 3, a, 9, x, 2));
    SAME(cublasZhemv('U', 4, alpha, a, 9, x, 2, beta, y, -3), cublasZhemv_v2(h, upper, 4, &alpha, a, 9, x, 2, &beta, y, -3));
    SAME(cublasZhbmv('U', 4, 3, alpha, a, 9, x, 2, beta, y, -3), cublasZhbmv_v2(h, upper, 4, 3, &alpha, a, 9, x, 2, &beta, y, -3));
    SAME(cublasZhpmv('U', 4, alpha, a, x, 2, beta, y, -3), cublasZhpmv_v2(h, upper, 4, &alpha, a, x, 2, &beta, y, -3));
    SAME(cublasZgeru(5, 4, alpha, x, 2, y, -3, a, 9), cublasZgeru_v2(h, 5, 4, &alpha, x, 2, y, -3, a, 9));
    SAME(cublasZgerc(5, 4, alpha, x, 2, y, -3, a, 9), cublasZgerc_v2(h, 5, 4, &alpha, x, 2, y, -3, a, 9));
    SAME(cublasZher('U', 4, first, x, 2, a, 9), cublasZher_v2(h, upper, 4, &first, x, 2, a, 9));
    SAME(cublasZhpr('U', 4, first, x, 2, a), cublasZhpr_v2(h, upper, 4, &first, x, 2, a));
    SAME(cublasZher2('U', 4, alpha, x, 2, y, -3, a, 9), cublasZher2_v2(h, upper, 4, &alpha, x, 2, y, -3, a, 9));
    SAME(cublasZhpr2('U', 4, alpha, x, 2, y, -3, a), cublasZhpr2_v2(h, upper, 4, &alpha, x, 2, y, -3, a));
    SAME(cublasZgemm('T', 'N', 5, 4, 3, alpha, a, 9, b, 8, beta, c, 7), cublasZgemm_v2(h, T, N, 5, 4, 3, &alpha, a, 9, b, 8, &beta, c, 7));
    SAME(cublasZsyrk('U', 'T', 4, 3, alpha, a, 9, beta, c, 7), cublasZsyrk_v2(h, upper, T, 4, 3, &alpha, a, 9, &beta, c, 7));
    SAME(cublasZherk('U', 'C', 4, 3, first, a, 9, second, c, 7), cublasZherk_v2(h, upper, H, 4, 3, &first, a, 9, &second, c, 7));
    SAME(cublasZsyr2k('U', 'T', 4, 3, alpha, a, 9, b, 8, beta, c, 7), cublasZsyr2k_v2(h, upper, T, 4, 3, &alpha, a, 9, b, 8, &beta, c, 7));
    SAME(cublasZher2k('U', 'C', 4, 3, alpha, a, 9, b, 8, second, c, 7), cublasZher2k_v2(h, upper, H, 4, 3, &alpha, a, 9, b, 8, &second, c, 7));
    SAME(cublasZsymm('R', 'U', 5, 4, alpha, a, 9, b, 8, beta, c, 7), cublasZsymm_v2(h, right, upper, 5, 4, &alpha, a, 9, b, 8, &beta, c, 7));
    SAME(cublasZhemm('R', 'U', 5, 4, alpha, a, 9, b, 8, beta, c, 7), cublasZhemm_v2(h, right, upper, 5, 4, &alpha, a, 9, b, 8, &beta, c, 7));
    SAME(cublasZtrsm('R', 'U', 'T', 'U', 5, 4, alpha, a, 9, b, 8), cublasZtrsm_v2(h, right, upper, T, unit, 5, 4, &alpha, a, 9, b, 8));
    SAME(cublasZtrmm('R', 'U', 'T', 'U', 5, 4, alpha, a, 9, b, 8), cublasZtrmm_v2(h, right, upper, T, unit, 5, 4, &alpha, a, 9, b, 8, b, 8));
    SAME(cublasZrotg(x, y[0], &size, &sum), cublasZrotg_v2(h, x, std::vector(1, y[0]).data(), &size, &sum));
}

const Suite suite([] {
    int version, wanted;
    OK(cublasInit()), OK(cublasCreate_v2(&h));
    EXPECT(cublasGetVersion(&version) == 0 && cublasGetVersion_v2(h, &wanted) == 0 && version == wanted);
    Operands<float>().check(), Operands<double>().check(), Operands<cuComplex>().check(), Operands<cuDoubleComplex>().check();
    OK(cublasDestroy_v2(h)), OK(cublasShutdown());
});

} // namespace
