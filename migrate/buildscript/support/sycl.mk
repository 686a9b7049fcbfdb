# Written by syclify for the makefiles of this tree, which include it first.
#
#   make SYCL_COMPILER=/path/to/icpx    chooses the compiler
#   make SYCL_EXTRA_FLAGS=...           adds flags to every SYCL command
#   make SYCL_IMAGES=bindless           samples textures in hardware, on devices that have bindless images
SYCL_COMPILER ?= icpx
ifneq ($(filter-out portable bindless,$(SYCL_IMAGES)),)
$(error SYCL_IMAGES must be portable or bindless)
endif

# Absolute and quoted for the shell, because recipes may change directory.
SYCL_DIR := '$(subst ','\'',$(abspath $(dir $(lastword $(MAKEFILE_LIST)))))'
# The includer may be about to find its own directory in the same way.
MAKEFILE_LIST := $(filter-out %syclify/sycl.mk,$(MAKEFILE_LIST))

# The meaning and the speed of migrated code depend on these.
SYCL_FLAGS = @FLAGS@ -I$(SYCL_DIR)/include$(if $(filter bindless,$(SYCL_IMAGES)), -DSYCLIFY_BINDLESS_IMAGES)
SYCL_BASE_LIBS = @LIBS@

# A makefile sets SYCL_LIBRARY_FLAGS and SYCL_LIBS to what its own sources need,
# and SYCL_COMPILES_C if it gives C to this compiler too.
SYCL_ARGUMENTS = $(strip $(SYCL_FLAGS) $(SYCL_LIBRARY_FLAGS) $(SYCL_EXTRA_FLAGS) \
  --start-no-unused-arguments $(SYCL_BASE_LIBS) $(SYCL_LIBS) --end-no-unused-arguments)
SYCL_CXX = $(if $(SYCL_COMPILES_C),sh $(SYCL_DIR)/with-c.sh )$(SYCL_COMPILER) $(SYCL_ARGUMENTS)

# $(call SYCL_MPI,mpicxx) has an MPI wrapper run the SYCL compiler.
SYCL_MPI = $(foreach v,OMPI_CC OMPI_CXX MPICH_CC MPICH_CXX,$v=$(SYCL_COMPILER)) $1 $(SYCL_ARGUMENTS)
# $(call SYCL_FLAGS_OF_MPI,mpicxx) is what the wrapper added as nvcc's host compiler. Any other compiler gives nothing.
SYCL_FLAGS_OF_MPI = --start-no-unused-arguments $(filter-out -flto% -ffat-lto%,$(call SYCL_ARGUMENTS_OF,$(subst ",,$(shell $1 -show 2>/dev/null)))) --end-no-unused-arguments
# $(call SYCL_ARGUMENTS_OF,g++ -O2) is -O2.
SYCL_ARGUMENTS_OF = $(filter-out %++ %cc %clang,$(wordlist 2,$(words $1),$1))
# $(call SYCL_SPREAD,LIST) cuts up a list that was written for -Xcompiler.
SYCL_COMMA = ,
SYCL_SPREAD = $(subst ",,$(subst $(SYCL_COMMA)-, -,$1))
# Ends a command whose host code has fast math, which nvcc kept from kernels. It undoes some of the flags before it, so they are repeated.
SYCL_PRECISE_KERNELS = @PRECISE_KERNELS@ $(SYCL_LIBRARY_FLAGS)
# Follows a command that compiles sources without -o, and renames each x.sycl.o to x.o.
SYCL_NAME_OBJECTS = $(foreach s,$(notdir $(filter %.sycl.cpp,$(wildcard $1))),&& mv $(s:.cpp=.o) $(s:.sycl.cpp=.o))
# Stands in for a separate link of device code.
SYCL_EMPTY_OBJECT = $(SYCL_COMPILER) -x c++ -c /dev/null

# Tests of the toolkit find the SYCL compiler, and see the version whose behaviour the migration follows.
SYCL_COMPILER_PATH = $(shell command -v $(SYCL_COMPILER))
SYCL_PRINT_CUDA_VERSION = echo '@VERSION_LINE@'

# Make's own rules compile and link C++ with the SYCL compiler.
COMPILE.cc = $(SYCL_CXX) $(CXXFLAGS) $(CPPFLAGS) $(TARGET_ARCH) -c
LINK.cc = $(SYCL_CXX) $(CXXFLAGS) $(CPPFLAGS) $(LDFLAGS) $(TARGET_ARCH)
LINK.o = $(SYCL_CXX) $(LDFLAGS) $(TARGET_ARCH)
