area: synchronisation
defaults: {include: barrier.hpp}
rules:
  __syncthreads: {to: syclify::barrier, effects: [barrier]}
