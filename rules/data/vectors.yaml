area: vectors
defaults: {drop: true, include: vector_types.hpp}
rules:
  <vector_types.h>:
  <vector_functions.h>:
  <vector_functions.hpp>:
