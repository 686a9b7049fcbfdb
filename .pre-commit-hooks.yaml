- id: syclify-lint
  name: syclify lint
  description: Fails when a change keeps CUDA code from migrating to SYCL.
  language: golang
  entry: syclify lint
  # What a name means depends on other files, so the whole tree is checked.
  args: [.]
  pass_filenames: false
  files: \.(cu|cuh|c|cc|cpp|cxx|h|hh|hpp|hxx|inc|inl|cmake|mk)$|(^|/)(syclify\.yaml|CMakeLists\.txt|Makefile)$
