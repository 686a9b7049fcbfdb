# Written by syclify for the CMake scripts of this tree, which include it before project().
#
#   cmake -DCMAKE_CXX_COMPILER=/path/to/icpx ...    chooses the compiler
#   cmake -DSYCL_FLAGS=... ...                      adds flags for migrated code
#   cmake -DSYCL_IMAGES=bindless ...                samples textures in hardware, on devices that have bindless images
if(CMAKE_VERSION VERSION_LESS 3.20)
  message(FATAL_ERROR "This tree needs CMake 3.20 or later.")
endif()
cmake_policy(VERSION 3.20)

if(NOT CMAKE_CXX_COMPILER AND "$ENV{CXX}" STREQUAL "")
  set(CMAKE_CXX_COMPILER icpx)
endif()

set(SYCL_DIR "${CMAKE_CURRENT_LIST_DIR}")
# Tests of the toolkit see the one whose behaviour the migration follows.
set(SYCL_CUDA_COMPILER_ID NVIDIA)
set(SYCL_CUDA_VERSION_MAJOR 12)
set(SYCL_CUDA_VERSION_MINOR 9)
set(SYCL_CUDA_VERSION ${SYCL_CUDA_VERSION_MAJOR}.${SYCL_CUDA_VERSION_MINOR})

# The meaning of migrated code depends on these.
set(SYCL_BASE_FLAGS "@FLAGS@")
set(SYCL_BASE_LIBS "@LIBS@")
set(SYCL_IMAGES portable CACHE STRING "How textures are sampled: portable or bindless")
if(SYCL_IMAGES STREQUAL "bindless")
  string(APPEND SYCL_BASE_FLAGS " -DSYCLIFY_BINDLESS_IMAGES")
elseif(NOT SYCL_IMAGES STREQUAL "portable")
  message(FATAL_ERROR "SYCL_IMAGES must be portable or bindless.")
endif()
# The same as a list, for custom commands.
separate_arguments(SYCL_ARGUMENTS UNIX_COMMAND "${SYCL_BASE_FLAGS}")
list(APPEND SYCL_ARGUMENTS "-I${SYCL_DIR}/include")

# icpx would otherwise reorder floating-point arithmetic, in code that was never CUDA too.
add_compile_options("$<$<COMPILE_LANG_AND_ID:CXX,IntelLLVM>:@PRECISE@>")

# Says that some sources, named from the top of the tree, are linked with libraries.
function(_syclify_link libraries)
  foreach(source IN LISTS ARGN)
    get_filename_component(source "${SYCL_DIR}/../${source}" REALPATH)
    set_property(GLOBAL PROPERTY "SYCL_LINK ${source}" "${libraries}")
  endforeach()
endfunction()

get_property(_syclify_linked GLOBAL PROPERTY "SYCL_LINKED ${SYCL_DIR}")
if(NOT _syclify_linked)
  set_property(GLOBAL PROPERTY "SYCL_LINKED ${SYCL_DIR}" TRUE)
@SOURCE_LIBS@endif()

# A target gets the libraries of its own sources. For one that was not migrated, it gets its directory's.
function(_syclify_libraries result target)
  get_target_property(sources ${target} SOURCES)
  get_filename_component(tree "${SYCL_DIR}/.." REALPATH)
  get_filename_component(build "${CMAKE_BINARY_DIR}" REALPATH)
  set(all "")
  foreach(source IN LISTS sources)
    get_filename_component(source "${source}" REALPATH)
    get_property(libraries GLOBAL PROPERTY "SYCL_LINK ${source}")
    cmake_path(IS_PREFIX tree "${source}" in_tree)
    cmake_path(IS_PREFIX build "${source}" in_build)
    list(APPEND all ${libraries})
    if(NOT EXISTS "${source}" OR NOT in_tree OR in_build)
      get_directory_property(libraries SYCL_LINK)
      list(APPEND all ${libraries})
    endif()
  endforeach()
  list(REMOVE_DUPLICATES all)
  list(JOIN all " " all)
  set(${result} "${all}" PARENT_SCOPE)
endfunction()

# Builds the C++ targets of this directory as SYCL, with the flags of the libraries that they use.
function(syclify_directory)
  cmake_parse_arguments(PARSE_ARGV 0 library "" "COMPILE;LINK" "")
  set_directory_properties(PROPERTIES SYCL_COMPILE "${library_COMPILE}" SYCL_LINK "${library_LINK}")
  # By then every target exists, even one that a function of the project's has made.
  cmake_language(DEFER CALL _syclify_finish_directory)
endfunction()

function(_syclify_finish_directory)
  get_directory_property(targets BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    get_target_property(sources ${target} SOURCES)
    # A .c file may have been marked as C++.
    foreach(source IN LISTS sources)
      if(source MATCHES "\\.c$")
        get_source_file_property(language "${source}" LANGUAGE)
        list(APPEND sources "language.${language}")
      endif()
    endforeach()
    if(NOT type MATCHES "INTERFACE|UTILITY" AND sources MATCHES "\\.(cpp|cc|cxx|CXX|c\\+\\+|C)(;|>|$)|TARGET_OBJECTS")
      _syclify_target(${target} ${type})
    endif()
  endforeach()
endfunction()

# SYCL_FLAGS may be a list or a string, as the variables that it replaces were.
function(_syclify_add_flags target condition flags)
  string(REPLACE "SHELL:" "" flags "${flags}")
  string(REPLACE ";" " " flags "${flags}")
  if(flags MATCHES "[^ ]")
    set_property(TARGET ${target} APPEND PROPERTY COMPILE_OPTIONS "$<$<AND:$<COMPILE_LANGUAGE:CXX>,${condition}>:SHELL:${flags}>")
  endif()
endfunction()

# Kernels are finished when a target is linked, so the options for that step, such as -fsycl-targets, go there too.
function(_syclify_add_link_flags target flags)
  string(REPLACE "SHELL:" "" flags "${flags}")
  string(REPLACE ";" " " flags "${flags}")
  string(REGEX MATCHALL " (-fsycl[^ ]*|-Xs(ycl-target-[^ ]+)? +(\"[^\"]*\"|'[^']*'|[^ ]+))" options " ${flags}")
  list(TRANSFORM options PREPEND "SHELL:")
  set_property(TARGET ${target} APPEND PROPERTY LINK_OPTIONS ${options})
endfunction()

function(_syclify_target target type)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    message(FATAL_ERROR "${CMAKE_CXX_COMPILER} is not a SYCL compiler. Configure a new build directory with -DCMAKE_CXX_COMPILER=icpx.")
  endif()
  _syclify_add_flags(${target} 1 "${SYCL_FLAGS}")
  _syclify_add_link_flags(${target} "${SYCL_FLAGS}")
  foreach(configuration IN LISTS CMAKE_CONFIGURATION_TYPES CMAKE_BUILD_TYPE)
    string(TOUPPER "${configuration}" upper)
    _syclify_add_flags(${target} "$<CONFIG:${configuration}>" "${SYCL_FLAGS_${upper}}")
  endforeach()
  # Last, so that the target's -O0 does not reach device code. Its fast math still must.
  get_directory_property(compile SYCL_COMPILE)
  string(REPLACE " @PRECISE@" "" base "${SYCL_BASE_FLAGS}")
  _syclify_add_flags(${target} 1 "${base} ${compile}")
  set_property(TARGET ${target} APPEND PROPERTY INCLUDE_DIRECTORIES "${SYCL_DIR}/include")

  get_property(standard TARGET ${target} PROPERTY SYCL_STANDARD)
  foreach(year 17 ${SYCL_STANDARD} ${standard})
    set_property(TARGET ${target} APPEND PROPERTY COMPILE_FEATURES cxx_std_${year})
  endforeach()

  # As properties, because target_link_libraries() must be called in one style for a target.
  _syclify_libraries(link ${target})
  string(STRIP "${SYCL_BASE_FLAGS} ${compile} ${SYCL_BASE_LIBS} ${link}" link)
  set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES "${link}")
  if(type MATCHES "STATIC|OBJECT")
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES "${link}")
  endif()
endfunction()
