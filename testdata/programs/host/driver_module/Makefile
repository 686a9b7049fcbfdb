app: main.cpp kernels.fatbin
	nvcc main.cpp -o app -lcuda

kernels.fatbin: kernels.cu
	nvcc -arch=sm_80 -fatbin kernels.cu -o kernels.fatbin
