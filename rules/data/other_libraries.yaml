area: cudnn
defaults:
  blocker: cuDNN's counterpart is oneDNN. Build its primitives on a stream from dnnl::sycl_interop::make_stream.
rules:
  "<cudnn*>":
  "cudnn*":
  "CUDNN_*":
---
area: cudnn
defaults:
  blocker: oneDNN has dnnl::convolution_forward, convolution_backward_data and convolution_backward_weights.
rules:
  "cudnnConvolution*":
  "cudnnGetConvolution*":
  "cudnnFindConvolution*":
  "cudnnSetConvolution*":
  "cudnnCreateConvolution*":
---
area: cudnn
defaults:
  blocker: oneDNN describes tensors and filters with dnnl::memory::desc.
rules:
  "cudnnTensor*":
  "cudnnFilter*":
  "cudnnCreateTensor*":
  "cudnnSetTensor*":
  "cudnnCreateFilter*":
  "cudnnSetFilter*":
---
area: cudnn
defaults:
  blocker: oneDNN has dnnl::pooling_forward and pooling_backward.
rules:
  "cudnnPooling*":
  "cudnnSetPooling*":
  "cudnnCreatePooling*":
---
area: cudnn
defaults:
  blocker: oneDNN has dnnl::eltwise_forward and eltwise_backward.
rules:
  "cudnnActivation*":
  "cudnnSetActivation*":
  "cudnnCreateActivation*":
---
area: cudnn
defaults:
  blocker: oneDNN has dnnl::softmax_forward and softmax_backward.
rules:
  "cudnnSoftmax*":
---
area: cudnn
defaults:
  blocker: oneDNN has dnnl::batch_normalization_forward, lrn_forward and their backward primitives.
rules:
  "cudnnBatchNorm*":
  "cudnnLRN*":
---
area: cudnn
defaults:
  blocker: oneDNN has dnnl::vanilla_rnn_forward, lstm_forward, gru_forward and their backward primitives.
rules:
  "cudnnRNN*":
---
area: nccl
defaults:
  blocker: NCCL's counterpart is oneCCL. Use ccl::create_communicator, and give its collectives a stream from ccl::create_stream.
rules:
  <nccl.h>:
  "nccl*":
  "NCCL_*":
---
area: nccl
defaults:
  blocker: oneCCL has ccl::allreduce.
rules:
  ncclAllReduce:
---
area: nccl
defaults:
  blocker: oneCCL has ccl::allgather.
rules:
  ncclAllGather:
---
area: nccl
defaults:
  blocker: oneCCL has ccl::broadcast.
rules:
  ncclBroadcast:
---
area: nccl
defaults:
  blocker: oneCCL has ccl::broadcast.
rules:
  ncclBcast:
---
area: nccl
defaults:
  blocker: oneCCL has ccl::reduce.
rules:
  ncclReduce:
---
area: nccl
defaults:
  blocker: oneCCL has ccl::reduce_scatter.
rules:
  ncclReduceScatter:
---
area: nccl
defaults:
  blocker: oneCCL has ccl::send.
rules:
  ncclSend:
---
area: nccl
defaults:
  blocker: oneCCL has ccl::recv.
rules:
  ncclRecv:
---
area: nccl
defaults:
  blocker: oneCCL has ccl::group_start.
rules:
  ncclGroupStart:
---
area: nccl
defaults:
  blocker: oneCCL has ccl::group_end.
rules:
  ncclGroupEnd:
---
area: libraries
defaults:
  blocker: NPP has no SYCL counterpart. Use Intel IPP on the host or OpenCV's UMat on a device, or write the kernel.
rules:
  "<npp*>":
  "nppi*":
  "npps*":
  "nppGet*":
  nppSetStream:
  "Nppi*":
  "Npp8*":
  "Npp16*":
  "Npp32*":
  "Npp64*":
  NppStatus:
  NppStreamContext:
  NppLibraryVersion:
  "NPP_*":
  "NPPI_*":
---
# The header that would define this does not migrate.
area: libraries
rules:
  NV_NPPIDEFS_H: {undefined: true}
---
area: libraries
defaults:
  blocker: nvJPEG has no SYCL counterpart. Use Intel VPL on a device, or libjpeg-turbo on the host.
rules:
  <nvjpeg.h>:
  "nvjpeg*":
  "NVJPEG_*":
---
# The header that would define this does not migrate.
area: libraries
rules:
  NVJPEGAPI: {undefined: true}
---
area: libraries
defaults:
  blocker: cuTENSOR has no SYCL counterpart. Write a contraction as a batched GEMM, which migrates, or use oneDNN's reorder and reduction.
rules:
  "<cutensor*>":
  "cutensor*":
  "CUTENSOR_*":
---
area: libraries
defaults:
  blocker: CUTLASS's counterpart is SYCL*TLA, Intel's port of it. A plain GEMM can be a cuBLAS call, which migrates.
rules:
  "<cutlass/*>":
  "<cute/*>":
---
area: libraries
defaults:
  blocker: NVSHMEM's counterpart is Intel SHMEM (ishmem.h).
rules:
  "<nvshmem*>":
  "nvshmem_*":
  "nvshmemx_*":
  "NVSHMEM_*":
---
area: libraries
defaults:
  blocker: TensorRT's counterpart is OpenVINO.
rules:
  "<NvInfer*>":
---
area: libraries
defaults:
  blocker: OptiX's counterpart is Embree, which runs on SYCL devices.
rules:
  "<optix*>":
---
area: libraries
defaults:
  blocker: cuSPARSELt has no SYCL counterpart. Use a dense GEMM or cusparseSpMM, which migrate.
rules:
  <cusparseLt.h>:
  "cusparseLt*":
  "CUSPARSELT_*":
---
area: libraries
defaults:
  blocker: cuDSS has no SYCL counterpart. Use oneMKL's PARDISO on the host.
rules:
  <cudss.h>:
  "cudss*":
  "CUDSS_*":
---
area: libraries
defaults:
  blocker: cuFile has no SYCL counterpart. Read into host memory, and copy it to the device.
rules:
  <cufile.h>:
  "cuFile*":
  "CUfile*":
  "CU_FILE_*":
---
area: libraries
defaults:
  blocker: nvCOMP has no SYCL counterpart. Compress on the host.
rules:
  "<nvcomp*>":
  "nvcomp*":
---
area: libraries
defaults:
  blocker: nvGRAPH has no SYCL counterpart. oneDAL has some graph algorithms, and many others are sparse products, which migrate.
rules:
  <nvgraph.h>:
  "nvgraph*":
  "NVGRAPH_*":
